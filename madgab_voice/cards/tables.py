"""Cards from rows of cells, whether a text file, a sheet or JSON held them."""

import itertools
from collections.abc import Iterator, Sequence

from madgab_voice.cards.cells import is_guarded, split_marker
from madgab_voice.cards.columns import (
    SAMPLE_ROWS,
    Layout,
    cell_at,
    is_header,
    layout_from_contents,
    layouts_from_header,
    missing_side,
    names_both_sides,
)
from madgab_voice.cards.drafts import Draft, Reading, Row, quoted
from madgab_voice.cards.likeness import ALIKE, likeness
from madgab_voice.cards.lines import RULE, is_marked_heading
from madgab_voice.cards.names import SIDES, columns_by_role, role_of

_MOST_SPARE_CELLS = 6
_JOINING_BONUS = 0.1  # when in doubt, keep the end of a phrase


def read_table(rows: Sequence[Row], delimiter: str = "") -> Reading | None:
    """None if no two columns hold text. `delimiter` mends phrases that were cut for want of quotes."""
    rows = _upright([row for row in rows if (text := row_text(row)) and not RULE.fullmatch(text)])
    reading = Reading()
    found = False
    for header, body in _sections(rows):
        sample = body[:SAMPLE_ROWS]
        if header:
            layouts = layouts_from_header(header.cells, sample)
        else:
            layouts = [layout] if (layout := layout_from_contents(sample)) else []
            reading.notes += _unused_columns(layouts, sample)
        if layouts:
            found = True
            width = len(header.cells) if header else _usual_width(sample)
            _read_body(body, layouts, width, delimiter, reading)
        elif header and (side := missing_side(header.cells)):
            found = True
            reading.refuse(header.place, f"this header has no {side} column, so no row under it is read.")
        else:
            for row in [header, *body] if header else body:
                _pass_over(row, reading)
    return reading if found else None


def row_text(row: Row) -> str:
    return " ".join(cell.strip() for cell in row.cells if cell.strip())


def _upright(rows: list[Row]) -> list[Row]:
    """A table with its names down the side and a card in each column, turned the usual way."""
    if not 2 <= len(rows) <= 8 or any(names_both_sides(row.cells) for row in rows):
        return rows
    if not names_both_sides([row.cells[0] for row in rows]):
        return rows
    columns = itertools.zip_longest(*(row.cells for row in rows), fillvalue="")
    return [Row(rows[0].place, list(cells)) for cells in columns if any(cells)]


def _sections(rows: Sequence[Row]) -> Iterator[tuple[Row | None, list[Row]]]:
    """Each header with the rows under it. Rows above the first have no header."""
    starts = [
        index
        for index, row in enumerate(rows)
        if any(role_of(cell) in SIDES for cell in row.cells) and names_both_sides(row.cells)
    ]
    if not starts:  # a title or a card may hold one known name too, so take the row that has most
        opening = [index for index, row in enumerate(rows[:5]) if is_header(row.cells)]
        starts = sorted(opening, key=lambda index: len(columns_by_role(rows[index].cells)))[-1:]
    for start, end in itertools.pairwise([-1, *starts, len(rows)]):
        header = rows[start] if start >= 0 else None
        yield header, list(rows[start + 1 : end])


def _usual_width(sample: Sequence[Row]) -> int:
    return min((len(row.cells) for row in sample if len(row.cells) > 1), default=2)


def _unused_columns(layouts: Sequence[Layout], sample: Sequence[Row]) -> list[str]:
    if not layouts or not any(_is_card(row, layouts[0]) for row in sample):
        return []
    used = {layouts[0].first, layouts[0].second, *layouts[0].details.values()}
    spare = {
        column + 1
        for row in sample
        for column, cell in enumerate(row.cells[: _usual_width(sample)])
        if column not in used and any(character.isalpha() for character in cell[:20])
    }
    listed = ", ".join(map(str, sorted(spare)[:20]))
    return [f"No header names column {listed}, so it is not used."] if spare else []


def _is_card(row: Row, layout: Layout) -> bool:
    return likeness(cell_at(row.cells, layout.first), cell_at(row.cells, layout.second)) >= ALIKE


def _pass_over(row: Row, reading: Reading) -> None:
    reading.headings.append((row.place, row_text(row)))


def _read_body(body: Sequence[Row], layouts: list[Layout], width: int, delimiter: str, into: Reading) -> None:
    listed = _listed_columns(body[:SAMPLE_ROWS])
    for before, row in zip([None, *body], body, strict=False):
        after_gap = before is not None and row.place.line > before.place.line + 1 and row is not body[-1]
        filled = [cell for cell in row.cells if cell.strip()]
        if len(filled) == 1 and (filled[0].strip().isdigit() or is_marked_heading(filled[0].strip())):
            _pass_over(row, into)
            continue
        cells = [_without_marker(cell) if column in listed else cell for column, cell in enumerate(row.cells)]
        if delimiter and len(layouts) == 1 and any(cell.strip() for cell in cells[width:]):
            cells = _mended(Row(row.place, cells), layouts[0], width, delimiter, into)
        drafts = [_draft(Row(row.place, cells), layout) for layout in layouts]
        for draft in [draft for draft in drafts if draft.first or draft.second] or drafts[:1]:
            if draft.first and draft.second:
                into.add(draft)
            elif layouts[0].answer_side is None and (after_gap or not into.drafts) and len(filled) == 1:
                _pass_over(row, into)
            else:
                into.refuse(row.place, _lacking(draft, row))


def _lacking(draft: Draft, row: Row) -> str:
    if not (present := draft.first or draft.second):
        return f"{quoted(row_text(row))} has no puzzle and no answer."
    if draft.answer_side is None:
        return f"{quoted(present)} has no second side."
    has_answer = bool(draft.first) == (draft.answer_side == "first")
    return f"{quoted(present)} has no {'puzzle' if has_answer else 'answer'}."


def _listed_columns(sample: Sequence[Row]) -> set[int]:
    """Columns where most cells begin with a number or a bullet, which is then not part of the text."""
    balance: dict[int, int] = {}
    for row in sample:
        for column, cell in enumerate(row.cells):
            if text := cell.strip():
                balance[column] = balance.get(column, 0) + (1 if split_marker(text)[1] != text else -1)
    return {column for column, lead in balance.items() if lead > 0}


def _without_marker(cell: str) -> str:
    return cell if is_guarded(cell) else split_marker(cell.strip())[1]


def _draft(row: Row, layout: Layout) -> Draft:
    details = {role: cell_at(row.cells, column) for role, column in layout.details.items()}
    sides = cell_at(row.cells, layout.first), cell_at(row.cells, layout.second)
    return Draft(row.place, *sides, layout.answer_side, details)


def _mended(row: Row, layout: Layout, width: int, delimiter: str, reading: Reading) -> list[str]:
    """A row with too many cells, with the spare ones joined to the sides if those then sound more alike."""
    cells = row.cells
    while not cells[-1].strip():
        cells = cells[:-1]
    spare = min(len(cells) - width, _MOST_SPARE_CELLS) if delimiter in ",;" else 0

    def joined(extras: tuple[int, int]) -> list[str]:
        result = list(cells)
        for column, extra in zip((layout.first, layout.second), extras, strict=True):
            span = slice(column, column + extra + 1)
            result[span] = [f"{delimiter} ".join(cell.strip() for cell in result[span])]
        return result

    def score(extras: tuple[int, int]) -> float:
        draft = _draft(Row(row.place, joined(extras)), layout)
        return likeness(draft.first, draft.second) + _JOINING_BONUS * (sum(extras) == spare)

    best = joined(max(((a, b) for a in range(spare + 1) for b in range(spare - a + 1)), key=score))
    draft = _draft(Row(row.place, best), layout)
    reading.notes.append(
        f"{row.place} has extra cells; read as {quoted(draft.first)} and {quoted(draft.second)}."
    )
    return best
