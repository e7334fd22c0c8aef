"""One line of a plain list: its number, its label, whether it is a heading, and where it divides."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from madgab_voice.cards.card import MOST_CHARACTERS
from madgab_voice.cards.cells import split_marker, squeeze, unwrap
from madgab_voice.cards.drafts import Place
from madgab_voice.cards.likeness import ALIKE, is_wordplay, likeness
from madgab_voice.cards.names import DETAILS, SIDES, role_of, side_announced

LONGEST_LINE = 4 * MOST_CHARACTERS

# The surest first.
SEPARATORS = [
    re.compile(pattern)
    for pattern in (
        r"\t",
        r"(?i)[-–—(\[|,;/] ?\b(?:answer|ans|solution|a) ?[:=]|\b(?:answer|solution|(?-i:A)) ?[:=]",
        r"<?[-=]{1,3}>|[→⇒➔➜➡⟶]\ufe0f?",
        r"={1,3}",
        r"\|{1,2}",
        r" [-~]{1,3} |[–—]|-{2,3}",
        r":{1,3}",
        r";",
        r"[(\[]",
        r"/{1,2}",
        r"\.{3,40}|…{1,20}|_{3,40}",
        r"(?<=\S) {2}",
        r",",
        r"(?<=[\"”»]) (?:means |is )?|(?<=\*\*) | (?=[\"“«*])",
        r"-",
        r"(?i) (?:means|is|sounds like|>) |(?<=[?.!]) ",
    )
]
SURE = SEPARATORS[:6]
_DOUBTFUL = SEPARATORS[-4:]  # also found inside phrases, so they must prove themselves
_MOST_CUTS = 6
_WHOLE_LINE_BONUS = 0.12  # when in doubt, keep the end of a phrase
RULE = re.compile(r"[-=_*~#+|:—─═\s]{3,}|```\w*")
_LABEL = re.compile(r"[*_(\[]{0,2}(?P<name>[A-Za-z][A-Za-z ]{0,24}?) ?#?(?P<number>\d{0,6})[*_]{0,2} ?"
                    r"(?P<mark>[:=.)]|[-–—] )[*_]{0,2}")  # fmt: skip
_ASIDE = re.compile(r"(?i)[(\[](hint|category|difficulty|level) ?: ?([^()\[\]]*)[)\]]")
_LONE_NUMBER = re.compile(r"(\d{1,6})[.)]")
_LEADING_SEPARATOR = re.compile(r"(?:[-=]{1,2}>|[=→⇒]) ?")


@dataclass(slots=True)
class Line:
    place: Place
    text: str
    number: str = ""
    listed: bool = False  # has a number or a bullet
    label: str = ""  # the role named before a colon
    heading: bool = False
    after_gap: bool = False


@dataclass(frozen=True, slots=True)
class Split:
    first: str
    second: str
    rest: str
    likeness: float


def is_marked_heading(text: str) -> bool:
    if text.startswith("#"):
        return not text[1:2].isdigit()
    if text[:2] == "--" == text[-2:] or (text[:1] + text[-1:] == "[]" and text.count("[") == 1):
        return True
    return text.endswith(":") or text.startswith(("// ", "=="))


def heading_name(text: str) -> str:
    return unwrap(unwrap(text.strip("#=-/: ")).strip("[]: ").removeprefix("Category:"))


def parse_lines(texts: Iterable[tuple[Place, str]]) -> list[Line]:
    """The lines that hold text."""
    lines: list[Line] = []
    gap = True
    for place, raw in texts:
        text = raw.strip()
        if not text or RULE.fullmatch(text):
            if text and text[0] in "=-" and not gap and lines[-1].after_gap and not lines[-1].listed:
                lines[-1].heading = not any(separator.search(lines[-1].text) for separator in SURE)
            gap = True
            continue
        line = _parse(place, text)
        line.after_gap, gap = gap, False
        if lines and (number := _LONE_NUMBER.fullmatch(lines[-1].text)) and not line.listed:
            line.number, line.listed, line.after_gap = number[1], True, lines.pop().after_gap
        elif lines and lines[-1].heading and _is_echoed(heading_name(lines[-1].text), line):
            lines[-1].heading, lines[-1].text = False, heading_name(lines[-1].text)
        lines.append(line)
    return lines


def _is_echoed(heading: str, line: Line) -> bool:
    """A heading that sounds like the next line is one side of a card."""
    return is_wordplay(heading, line.text) and not side_announced(heading)


def _parse(place: Place, text: str) -> Line:
    if len(text) > LONGEST_LINE:
        return Line(place, text)
    bold = "**" if text.startswith("**") and text[2:3].isdigit() else ""
    number, rest = split_marker(text.removeprefix(bold))
    rest = bold + rest
    line = Line(place, rest, number, listed=rest != text)
    label = _LABEL.match(rest)
    role = role_of(label["name"]) if label else ""
    if label and role in (*SIDES, *DETAILS) and _is_label(label, rest[label.end() :]):
        line.label, line.number = role, number or label["number"].lstrip("0")
        line.text = rest[label.end() :].strip()
        if rest[0] in "([":
            line.text = line.text.rstrip(")]")
        if not line.text:
            line.heading, line.label, line.text = True, "", rest
    elif arrow := _LEADING_SEPARATOR.match(rest) if not rest.startswith("==") else None:
        line.label, line.text = "answer", rest[arrow.end() :]
    else:
        line.heading = not line.listed and is_marked_heading(text)
    return line


def _is_label(label: re.Match[str], rest: str) -> bool:
    """ "Answer - " and "Q." are labels, but "Say - " and "Back." may begin a card."""
    name = label["name"].lower()
    if side_announced(rest):  # a header: "Puzzle - Answer"
        return False
    if name in ("q", "a"):
        return label["mark"][0] in ":.)"
    return label["mark"] == ":" or name in ("puzzle", "answer", "ans", "solution", "question", "hint")


def take_asides(text: str) -> tuple[str, dict[str, str]]:
    """A line without its "(hint: ...)" and the like, and what those said."""
    if ":" not in text or len(text) > LONGEST_LINE:
        return text, {}
    return _ASIDE.sub("", text).strip(), {role_of(name): value for name, value in _ASIDE.findall(text)}


def split_at(text: str, separator: re.Pattern[str]) -> Split | None:
    """The best way to divide a line at one kind of separator. A third part is the `rest`."""
    if len(text) > LONGEST_LINE:
        return None
    cuts = list(itertools.islice(separator.finditer(text), _MOST_CUTS))
    splits = [split for split in _splits(text, cuts) if split.first and split.second]
    return max(splits, key=lambda split: split.likeness + _WHOLE_LINE_BONUS * (not split.rest), default=None)


def _splits(text: str, cuts: Sequence[re.Match[str]]) -> Iterator[Split]:
    for index, cut in enumerate(cuts):
        first = side_text(text[: cut.start()])
        closing = {"(": ")", "[": "]"}.get(cut[0][0], "")
        for end in (None, *cuts[index + 1 :]):
            second = text[cut.end() : end.start() if end else None].strip()
            second = side_text(second.removesuffix(".").removesuffix(closing) if closing else second)
            rest = side_text(text[end.end() :].removesuffix(closing)) if end else ""
            alike = likeness(first, second)
            if not rest or alike >= ALIKE:
                yield Split(first, second, rest, alike)


def without_remark(split: Split) -> Split:
    """With a bracketed remark after the second side as the `rest`, if the sides then sound more alike."""
    second, bracket, remark = split.second.rpartition(" (")
    if split.rest or not bracket or not remark.endswith(")"):
        return split
    alike = likeness(split.first, second)
    return Split(split.first, side_text(second), remark[:-1], alike) if alike > split.likeness else split


def side_text(text: str) -> str:
    text = squeeze(text.rstrip("_ ") if text.endswith("___") else text).strip("-–—=:,; ")
    if text[-2:] in ('".', "”."):
        text = text[:-1]
    if text[:1] + text[-1:] in ("()", "[]") and text.count(text[0]) == 1:
        text = text[1:-1]
    if text.count("**") == 1:  # the emphasis ran over the separator
        text = text.replace("**", "")
    return unwrap(text)


def best_split(text: str, usual: re.Pattern[str] | None) -> Split | None:
    """Divide at the list's usual separator, or at another if that makes the sides sound alike."""
    if len(text) > LONGEST_LINE:
        return None
    expected = split_at(text, usual) if usual else None
    if expected and expected.likeness >= ALIKE:
        return expected
    for separator in SEPARATORS:
        split = split_at(text, separator) if separator is not usual and separator.search(text) else None
        if (
            split
            and split.likeness >= ALIKE
            and (separator in SURE or is_wordplay(split.first, split.second))
        ):
            return split
    return expected


def usual_separator(texts: Sequence[str]) -> re.Pattern[str] | None:
    """The separator that divides at least half of some lines, and does it best."""
    best, best_score = None, 0.0
    for separator in SEPARATORS:
        splits = [split for text in texts if (split := split_at(text, separator))]
        score = sum(split.likeness + 0.25 for split in splits)
        doubtful = separator in _DOUBTFUL and 2 * sum(is_wordplay(s.first, s.second) for s in splits) < len(
            splits
        )
        if 2 * len(splits) >= len(texts) and score > best_score and not doubtful:
            best, best_score = separator, score
    return best
