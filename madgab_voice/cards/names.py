"""What people call the parts of a card, in headers, keys, labels and headings."""

import functools
import re
from collections.abc import Sequence

from madgab_voice.cards.card import Difficulty

SIDES = ("puzzle", "answer")
DETAILS = ("category", "difficulty", "hint", "also")

# Each role's names, the surest first. "Clue" is the puzzle, or the hint where a surer name is the puzzle.
_NAMES = {
    "answer": "answer, solution, gab value, real, actual, decoded, translation, meaning, mean, back, side 2, "
    "side b, reveal, ans, a, hear, original, english, target, hidden, definition, phrase, saying, value",
    "puzzle": "puzzle, gibberish, gab, gab key, madgab, nonsense, question, riddle, front, side 1, side a, "
    "garbled, scrambled, fake, read, q, prompt, clue, term, say, phrase",
    "also": "also, alternate, alternative, alt, alias, accept, accepted, variant, other wording",
    "category": "category, categorie, topic, theme, subject, genre, group, type, tag",
    "difficulty": "difficulty, level",
    "hint": "hint, tip, clue",
    "other": "id, no, nr, num, number, index, note, comment, source, author, date, point, score, round, used",
}
_RANKS = {role: {name: rank for rank, name in enumerate(names.split(", "))} for role, names in _NAMES.items()}
_FILLER = re.compile("the|mad|text|correct|right|what|you|it|they|to|aloud|card|word|list|our|my|of|name")
_TRAILING = frozenset({"phrase", "key", "answer", "value", "side", "level", "sheet", "saying", "puzzle"})
_LONGEST_NAME = 60
_KEY_HEADING = re.compile(
    r"(?i)(?:(?:here|are|the|mad|gabs?|puzzle|quiz|round|part|week|one|two|three|\d+)\W+)*"
    r"(?:answers|answer key|solutions|key)(?:\W+(?:for|to|below|round)\b.*| ?\(.*|\W*)"
)
_LEVELS: dict[str, Difficulty] = {
    **dict.fromkeys(("", "easy", "e", "1", "simple", "beginner", "low"), "easy"),
    **dict.fromkeys(("hard", "h", "3", "4", "5", "difficult", "advanced", "expert", "tough", "high"), "hard"),
}


def difficulty_named(text: str) -> Difficulty | None:
    return _LEVELS.get(text.lower().removeprefix("very "))


@functools.lru_cache(maxsize=1024)
def _plain_name(text: str) -> str:
    """ "Correct_Answers (required)" gives "answer". Empty for anything that is no known name."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"(?<=\w) ?\([^()]*\)", "", text)).lower()
    words = [
        w.removesuffix("s") if len(w) > 3 and w != "alias" else w for w in re.findall(r"[^\W_]+", spaced)
    ]
    words = [word for word in words if not _FILLER.fullmatch(word)]
    if len(words) > 1 and words[0] in ("gab", "madgab") and words[1] in ("answer", "solution"):
        words = words[1:]
    while words:
        name = " ".join(words)
        if any(name in ranks for ranks in _RANKS.values()):
            return name
        if name in ("gabvalue", "gabkey"):
            return "gab " + name[3:]
        if words[-1] not in _TRAILING and not words[-1].isdigit():
            break
        words.pop()
    return ""


def role_of(text: str) -> str:
    """What a name on its own stands for: a side, a detail, "other", or nothing."""
    name = _plain_name(text) if len(text) <= _LONGEST_NAME else ""
    return next((role for role, ranks in _RANKS.items() if name in ranks), "")


def side_announced(heading: str) -> str:
    """The side that stands under a heading. Stricter than `role_of`, since "Sayings" is a category."""
    if len(heading) > _LONGEST_NAME:
        return ""
    if _KEY_HEADING.fullmatch(heading) or _plain_name(heading) in ("answer", "solution"):
        return "answer"
    return "puzzle" if _plain_name(heading) in ("puzzle", "gibberish", "gab", "question", "clue") else ""


def columns_by_role(header: Sequence[str]) -> dict[str, int]:
    """The column of each side and detail that a header names."""
    names = {
        column: name
        for column, cell in enumerate(header)
        if len(cell) <= _LONGEST_NAME and (name := _plain_name(cell))
    }
    found: dict[str, int] = {}
    for role in (*SIDES, *DETAILS):
        ranked = [(_RANKS[role][name], column) for column, name in names.items() if name in _RANKS[role]]
        if ranked:
            found[role] = min(ranked)[1]
            del names[found[role]]
    return found
