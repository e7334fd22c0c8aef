"""Which columns of a table hold what: from its header, or else from what is in them."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from madgab_voice.cards.cells import cell_text, split_marker
from madgab_voice.cards.drafts import AnswerSide, Row
from madgab_voice.cards.likeness import ALIKE, is_wordplay, likeness, mean_likeness
from madgab_voice.cards.names import DETAILS, SIDES, columns_by_role, difficulty_named, role_of

SAMPLE_ROWS = 60

_MOST_COMPARED = 12


@dataclass(frozen=True, slots=True)
class Layout:
    """The two sides' columns, left one first, and the details' columns."""

    first: int
    second: int
    answer_side: AnswerSide | None
    details: dict[str, int]


def cell_at(cells: Sequence[str], column: int) -> str:
    return cell_text(cells[column]) if column < len(cells) else ""


def is_header(cells: Sequence[str]) -> bool:
    """Two known names, one of them a side's; or one, where the rest cannot be a card."""
    names = [cell for cell in cells if cell.strip()]
    roles = [role for cell in names if (role := role_of(cell))]
    if len(names) < 2 or not any(role in SIDES for role in roles) or _is_card(cells):
        return False
    if len(names) == 2:
        return len(roles) == 2 or likeness(*names) < ALIKE
    return len(roles) > 1 or not _has_alike_pair(names)


def names_both_sides(cells: Sequence[str]) -> bool:
    return columns_by_role(cells).keys() >= set(SIDES) and not _is_card(cells)


def _is_card(cells: Sequence[str]) -> bool:
    """A card's words may happen to be names: "Sake Watt, Say what, Sayings"."""
    pairs = itertools.permutations(cells[:_MOST_COMPARED], 2)
    return any(" " in one.strip() and not role_of(one) and is_wordplay(one, other) for one, other in pairs)


def missing_side(header: Sequence[str]) -> str:
    """The side that is absent from a header that names the other side and some details."""
    roles = columns_by_role(header)
    absent = [side for side in SIDES if side not in roles]
    return absent[0] if len(absent) == 1 and len(roles) > 1 and not _is_card(header) else ""


def _has_alike_pair(cells: Sequence[str]) -> bool:
    return any(likeness(*pair) >= ALIKE for pair in itertools.combinations(cells[:_MOST_COMPARED], 2))


def layouts_from_header(header: Sequence[str], sample: Sequence[Row]) -> list[Layout]:
    """One layout, or several where the header repeats across the page. None if a side is missing."""
    roles = columns_by_role(header)
    named = [roles[side] for side in SIDES if side in roles]
    if len(named) == 2:
        opening = header[min(named)].strip().lower()
        starts = [column for column, cell in enumerate(header) if cell.strip().lower() == opening]
        spans = itertools.pairwise([0, *starts[1:], len(header)])
        repeats = [
            {r: start + c for r, c in columns_by_role(header[start:end]).items()} for start, end in spans
        ]
        return [_named(each) for each in repeats if "puzzle" in each and "answer" in each] or [_named(roles)]
    free = [c for c in _text_columns(sample) if c >= len(header) or role_of(header[c]) in ("", *SIDES)]
    pairs = [(min(named[0], c), max(named[0], c)) for c in free if c != named[0]] if named else []
    if not pairs:
        return []
    # One name is weak evidence ("Phrase" may be either side), so the words decide.
    return [Layout(*_best_pair(pairs, sample), None, _details(roles))]


def _named(roles: dict[str, int]) -> Layout:
    first, second = sorted(roles[side] for side in SIDES)
    return Layout(first, second, "first" if first == roles["answer"] else "second", _details(roles))


def _details(roles: dict[str, int]) -> dict[str, int]:
    return {role: roles[role] for role in DETAILS if role in roles}


def layout_from_contents(sample: Sequence[Row]) -> Layout | None:
    """The sides are the two columns that sound most alike."""
    columns = _text_columns(sample)
    if len(columns) < 2:
        return None
    sides = _best_pair(list(itertools.combinations(columns, 2)), sample)
    details: dict[str, int] = {}
    for column in columns:
        values = [value for row in sample if len(row.cells) > 2 and (value := cell_at(row.cells, column))]
        if column in sides or not values:
            continue
        if all(difficulty_named(value) or value.lower() == "medium" for value in values):
            details.setdefault("difficulty", column)
        elif 1 < len(set(values)) < len(values) and all(len(value.split()) <= 3 for value in values):
            details.setdefault("category", column)
    return Layout(*sides, None, details)


def _text_columns(sample: Sequence[Row]) -> list[int]:
    """Columns that hold more than row numbers, in a fair share of the rows."""
    rows = [row.cells for row in sample if sum(bool(cell.strip()) for cell in row.cells) > 1]
    counts: dict[int, int] = {}
    for cells in rows:
        for column, cell in enumerate(cells):
            if any(character.isalpha() for character in cell[:20]):
                counts[column] = counts.get(column, 0) + 1
    return sorted(column for column, count in counts.items() if 3 * count >= len(rows))[:_MOST_COMPARED]


def _best_pair(pairs: Sequence[tuple[int, int]], sample: Sequence[Row]) -> tuple[int, int]:
    def score(pair: tuple[int, int]) -> float:
        texts = ([split_marker(cell_at(row.cells, column))[1] for column in pair] for row in sample)
        return mean_likeness((one, other) for one, other in texts if one != other)

    return pairs[0] if len(pairs) == 1 else max(pairs, key=score)
