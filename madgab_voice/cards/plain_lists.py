"""Cards from a list as people type one: a card to a line, or to a few lines."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from madgab_voice.cards.answer_keys import read_with_key
from madgab_voice.cards.cells import split_marker
from madgab_voice.cards.columns import names_both_sides
from madgab_voice.cards.drafts import MOST_LINES, AnswerSide, Draft, Place, Reading, quoted, require_few
from madgab_voice.cards.likeness import ALIKE, likeness
from madgab_voice.cards.lines import (
    LONGEST_LINE,
    SURE,
    Line,
    best_split,
    heading_name,
    parse_lines,
    side_text,
    take_asides,
    usual_separator,
    without_remark,
)
from madgab_voice.cards.names import DETAILS, SIDES, role_of, side_announced

_SAMPLE = 60
_BARE_NUMBER = re.compile(r"(\d{1,6})[ \t,;]+(?=\S)")
_LONGEST_HEADING = 5  # words
_GAP_PENALTY = 0.1
_WEAKEST_PAIR = 0.15


def read_list(texts: Iterable[tuple[Place, str]]) -> Reading:
    lines = list(_joined_labels(_one_card_each(parse_lines(texts))))
    _find_bare_numbers(lines)
    return read_with_key(lines) or _ListReader(lines).read()


def _one_card_each(lines: Sequence[Line]) -> list[Line]:
    """With lines such as "a,b;c,d;e,f" cut into their cards."""
    result: list[Line] = []
    for line in lines:
        for mark in ";|," if len(line.text) > 20 else "":
            if _runs_on(line.text.split(mark, 4)[:4]):
                require_few(len(result) + line.text.count(mark), MOST_LINES, "lines")
                result += parse_lines((line.place, part) for part in line.text.split(mark))
                break
        else:
            result.append(line)
    return result


def _runs_on(parts: Sequence[str]) -> bool:
    """Whether the first parts of a line are whole cards, or the sides of two cards."""
    if len(parts) == 4 and min(likeness(*parts[:2]), likeness(*parts[2:])) >= ALIKE + 0.15:
        return True
    return len(parts) > 1 and 2 * sum(bool(best_split(part, None)) for part in parts) > len(parts)


def _joined_labels(lines: Sequence[Line]) -> Iterator[Line]:
    """Where every card has a line that says only "Answer:", that is the next line's label."""
    roles = [side_announced(heading_name(line.text)) if line.heading else "" for line in lines]
    if 6 * roles.count("answer") < len(lines) or roles.count("answer") < 2:
        yield from lines
        return
    label = ""
    for line, role in zip(lines, roles, strict=True):
        if not role:
            yield replace(line, label=label) if label else line
        label = role


def _find_bare_numbers(lines: Sequence[Line]) -> None:
    """ "7 Up" keeps its number, unless the lines count up."""
    found = [(line, match) for line in lines if not line.number and (match := _BARE_NUMBER.match(line.text))]
    steps = sum(int(b[1]) == int(a[1]) + 1 for (_, a), (_, b) in itertools.pairwise(found))
    if 2 * steps >= len(found) > len(lines) // 4:
        for line, match in found:
            line.number, line.text, line.listed = str(int(match[1])), line.text[match.end() :], True
            line.text = line.text.lstrip("-–— ")


class _ListReader:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._reading = Reading()
        self._loose: list[Line] = []  # lines since the last card that are not cards by themselves
        self._early: dict[str, str] = {}  # details that came before their card was whole
        self._answer_side: AnswerSide | None = None
        sample = [line.text for line in lines[:_SAMPLE] if not line.heading and line.label not in DETAILS]
        self._usual = usual_separator(sample)
        neighbours = sum(likeness(*pair) >= ALIKE for pair in itertools.pairwise(sample))
        whole = sum(best_split(text, None) is not None for text in sample)
        labels = [line.label for line in lines[:_SAMPLE] if line.label in SIDES]
        labelled = labels.count("answer")
        self._two_lines = max(neighbours, labelled) > whole and (self._usual not in SURE or labelled > 0)
        self._labels_puzzles = "puzzle" in labels
        self._answers_lead = labels[:2] == ["answer", "puzzle"]
        if self._two_lines:
            self._usual = None

    def read(self) -> Reading:
        for line in self._lines:
            if line.label in DETAILS:
                self._detail(line)
            elif line.heading:
                self._settle_loose()
                self._reading.headings.append((line.place, line.text))
            elif not (self._completes_pair(line) or self._is_whole(line)):
                self._loose.append(line)
        self._settle_loose()
        return self._reading

    def _detail(self, line: Line) -> None:
        drafts = self._reading.drafts
        if line.label == "category" and line.after_gap and not self._loose:
            self._early["category"] = side_text(line.text)
        else:
            self._settle_loose(keep_odd=True)
            details = drafts[-1].details if drafts and not self._loose and not line.after_gap else self._early
            details[line.label] = side_text(line.text)

    def _add(self, line: Line, sides: tuple[str, str], answer_side: AnswerSide | None) -> Draft:
        draft = Draft(line.place, *sides, answer_side or self._answer_side, self._early, line.listed)
        self._early = {key: value for key, value in self._early.items() if key == "category"}
        self._reading.add(draft)
        return draft

    def _add_pair(self, one: Line, other: Line, answer_side: AnswerSide | None = None) -> None:
        (first, details), (second, more) = take_asides(one.text), take_asides(other.text)
        self._add(one, (side_text(first), side_text(second)), answer_side).details |= details | more

    def _completes_pair(self, line: Line) -> bool:
        """A labelled side joins the line before it."""
        if not self._loose or line.label not in SIDES:
            return False
        before = self._loose[-1]
        closing = "puzzle" if self._answers_lead else "answer"
        if line.label != closing or before.label == closing:
            return False
        self._loose.pop()
        self._settle_loose()
        self._add_pair(before, line, "second" if line.label == "answer" else "first")
        return True

    def _is_whole(self, line: Line) -> bool:
        text, details = take_asides(line.text)
        if self._two_lines and not any(separator.search(text[:LONGEST_LINE]) for separator in SURE):
            return False
        split = best_split(text, self._usual)
        if split is None:
            return False
        self._settle_loose()
        if not line.label and names_both_sides([split.first, split.second]):
            self._answer_side = "second" if role_of(split.second) == "answer" else "first"
            return True
        split = without_remark(split)
        draft = self._add(line, (split.first, split_marker(split.second)[1]), None)
        draft.details |= details
        if split.rest:
            self._reading.notes.append(f"{line.place}: took {quoted(split.rest)} as the hint.")
            draft.details.setdefault("hint", split.rest)
        return True

    def _settle_loose(self, keep_odd: bool = False) -> None:
        """Pair off the loose lines, and account for those left over."""
        loose, self._loose = self._loose, []
        starts = _pair_starts(loose, _WEAKEST_PAIR if self._two_lines else ALIKE)
        index = 0
        while index < len(loose):
            line = loose[index]
            if index in starts:
                self._add_pair(line, loose[index + 1], "second" if line.label == "puzzle" else None)
                index += 1
            elif keep_odd and index == len(loose) - 1:
                self._loose = [line]
            elif self._looks_like_heading(line):
                self._reading.headings.append((line.place, line.text))
            else:
                self._reading.refuse(line.place, f"{quoted(line.text)} is not a puzzle with its answer.")
            index += 1

    def _looks_like_heading(self, line: Line) -> bool:
        if line.listed or line.label:
            return False
        if not self._reading.drafts:
            return True
        short = len(line.text.split()) <= _LONGEST_HEADING
        could_be_a_side = self._two_lines and not self._labels_puzzles
        return short and line.after_gap and not could_be_a_side and line is not self._lines[-1]


def _pair_starts(lines: Sequence[Line], weakest: float) -> set[int]:
    """The pairing of neighbours that sounds most alike overall, so that one odd line shifts no others."""
    totals = [0.0] * (len(lines) + 1)
    for end in range(2, len(lines) + 1):
        one, other = lines[end - 2 : end]
        gain = likeness(one.text, other.text) - weakest - _GAP_PENALTY * other.after_gap
        allowed = not other.number or other.number == one.number
        totals[end] = max(totals[end - 1], totals[end - 2] + gain if allowed and not other.label else 0.0)
    starts = set()
    end = len(lines)
    while end > 1:
        if totals[end] > totals[end - 1]:
            starts.add(end - 2)
            end -= 1
        end -= 1
    return starts
