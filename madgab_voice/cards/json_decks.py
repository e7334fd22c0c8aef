"""Cards from JSON: objects, maps and pairs, at the top or nested, grouped or not."""

import itertools
from collections.abc import Sequence

from madgab_voice.cards.columns import SAMPLE_ROWS, names_both_sides
from madgab_voice.cards.drafts import MOST_LINES, Draft, FileError, Place, Reading, Row, quoted, require_few
from madgab_voice.cards.json_values import Array, Object, Scalar, Value, parse_json
from madgab_voice.cards.likeness import ALIKE, likeness
from madgab_voice.cards.names import DETAILS, SIDES, columns_by_role, role_of
from madgab_voice.cards.plain_lists import read_list
from madgab_voice.cards.tables import read_table, row_text

_GROUP_NAMES = ("category", "name", "title", "topic", "theme")
_CONTAINER_NAMES = ("cards", "data", "items", "deck", "decks", "list", "rows", "entries", "categories")
_MOST_COLUMNS = 50


def read_json_deck(text: str) -> Reading:
    reading = Reading()
    values = parse_json(text, reading)
    reading.extend(_read(values[0] if len(values) == 1 else Array(Place(1), values)))
    return reading


def _read(value: Value) -> Reading:
    if isinstance(value, Array):
        return _read_array(value)
    if isinstance(value, Object):
        return _read_object(value)
    return read_list([(value.place, value.text)])


def _texts(value: Value) -> list[str]:
    """A value as texts: itself, or the plain values inside it."""
    if isinstance(value, Scalar):
        return [value.text]
    inner = value.items if isinstance(value, Array) else [item for _, item in value.members]
    return [item.text for item in inner if isinstance(item, Scalar)]


def _is_flat(value: Value) -> bool:
    return isinstance(value, Scalar) or (isinstance(value, Array) and len(_texts(value)) == len(value.items))


def _roles(record: Object) -> dict[str, int]:
    return columns_by_role([key.text for key, _ in record.members[:_MOST_COLUMNS]])


def _is_card(value: Value) -> bool:
    """An object with a side that is a plain value under a known name."""
    if not isinstance(value, Object) or len(value.members) > _MOST_COLUMNS:
        return False
    roles = _roles(value)
    return any(isinstance(value.members[roles[side]][1], Scalar) for side in SIDES if side in roles)


def _add_card(record: Object, key: str, into: Reading) -> None:
    """`key` is the name that the object was stored under, which may be its missing side."""
    roles = _roles(record)
    texts = {role: _texts(record.members[column][1]) for role, column in roles.items()}
    sides = {side: next(iter(texts.get(side, [key])), "").strip() for side in SIDES}
    for side, other in (SIDES, SIDES[::-1]):
        if side not in roles and (not key or key.isdigit()):
            unnamed = [text for k, v in record.members if not role_of(k.text) for text in _texts(v)[:1]]
            best = max(unnamed, key=lambda text: likeness(text, sides[other]), default="")
            sides[side] = best if likeness(best, sides[other]) >= ALIKE else ""
    if missing := [side for side in SIDES if not sides[side]]:
        into.refuse(record.place, f"{quoted(sides['puzzle'] or sides['answer'])} has no {missing[0]}.")
        return
    details = {role: texts[role][0] for role in DETAILS if texts.get(role)}
    details["also"] = "|".join(texts.get("also", []) + texts.get("answer", [])[1:])
    if len(roles.keys() & SIDES) == 2 and roles["answer"] < roles["puzzle"]:
        into.add(Draft(record.place, sides["answer"], sides["puzzle"], "first", details))
    else:
        side_known = len(roles.keys() & SIDES) == 2
        into.add(
            Draft(record.place, sides["puzzle"], sides["answer"], "second" if side_known else None, details)
        )


def _read_array(array: Array) -> Reading:
    items = array.items
    require_few(len(items), MOST_LINES, "items")
    if all(isinstance(item, Scalar) for item in items):
        return read_list((item.place, item.text) for item in items if isinstance(item, Scalar))
    if not any(_is_card(item) for item in items[:SAMPLE_ROWS]) and (rows := _as_rows(items)):
        return _read_rows(rows)
    reading = Reading()
    for item in items:
        if isinstance(item, Object) and _is_card(item):
            _add_card(item, "", reading)
            continue
        inner = _read_rows(_as_rows([item])) if isinstance(item, Array) and _is_flat(item) else _read(item)
        if _holds_cards(inner) or (inner.problems and not _is_flat(item)):
            _name_group(item, inner, len(items))
            reading.extend(inner)
        else:
            reading.refuse(item.place, f"{quoted(' '.join(_texts(item)))} is not a puzzle with its answer.")
    return reading


def _name_group(item: Value, group: Reading, siblings: int) -> None:
    """In a list of groups, the name stored beside each one's cards is their category."""
    members = item.members if isinstance(item, Object) and siblings > 1 else []
    names = (
        value.text for key, value in members if key.text.lower() in _GROUP_NAMES and isinstance(value, Scalar)
    )
    _fill(group, "category", next(names, ""))


def _fill(group: Reading, detail: str, text: str) -> None:
    for draft in group.drafts:
        draft.details[detail] = draft.details.get(detail) or text


def _as_rows(items: Sequence[Value]) -> list[Row]:
    """Pairs, rows, or objects whose keys mean nothing to us. Empty if the items hold more than that."""
    rows = []
    keys: dict[str, None] = {}
    for item in items:
        if isinstance(item, Object) and all(isinstance(value, Scalar) for _, value in item.members):
            fields = {key.text: _texts(value)[0] for key, value in item.members}
            if len(fields) == 1:
                rows.append(Row(item.place, list(*fields.items())))
                continue
            keys |= dict.fromkeys(fields)
            if len(keys) > _MOST_COLUMNS or len(keys) > 2 * len(fields) + 2:
                return []
            rows.append(Row(item.place, [fields.get(key, "") for key in keys]))
        elif _is_flat(item):
            rows.append(Row(item.place, _texts(item)))
        else:
            return []
    return rows


def _read_rows(rows: Sequence[Row]) -> Reading:
    if reading := read_table(rows):
        return reading
    return read_list((row.place, row_text(row)) for row in rows)


def _read_object(record: Object) -> Reading:
    reading = Reading()
    if _is_card(record) and names_both_sides([key.text for key, _ in record.members]):
        _add_card(record, "", reading)
        return reading
    if rows := _from_columns(record):
        return _read_rows(rows)
    groups: list[tuple[Scalar, Reading]] = []
    plain: list[tuple[Scalar, list[str]]] = []
    for key, value in record.members:
        texts = _texts(value)
        if isinstance(value, Object) and _is_card(value):
            _add_card(value, key.text, reading)
        elif isinstance(value, Scalar) or (
            _is_flat(value) and texts and likeness(key.text, texts[0]) >= ALIKE
        ):
            plain.append((key, texts))
        else:
            groups.append((key, _read(value)))
    _add_groups(groups, plain, reading)
    _add_map(plain, reading)
    return reading


def _from_columns(record: Object) -> list[Row]:
    """A table kept as a list for each column, or as "columns" and "data"."""
    members = {key.text: value for key, value in record.members[:_MOST_COLUMNS]}
    header, data = members.get("columns"), members.get("data")
    if header and _is_flat(header) and isinstance(data, Array):
        return [Row(header.place, _texts(header)), *_as_rows(data.items)]
    columns = {name: value for name, value in members.items() if not isinstance(value, Scalar)}
    roles = columns_by_role(list(columns))
    if not all(side in roles for side in SIDES):
        return []
    texts = [_texts(value) for value in columns.values()]
    if len(texts[roles["puzzle"]]) != len(texts[roles["answer"]]):
        raise FileError("has lists of puzzles and answers that are not the same length.")
    puzzles = list(columns.values())[roles["puzzle"]]
    places = [
        item.place
        for item in (puzzles.items if isinstance(puzzles, Array) else [k for k, _ in puzzles.members])
    ]
    cells = itertools.zip_longest(*texts, fillvalue="")
    return [Row(record.place, list(columns)), *map(Row, places, map(list, cells))]


def _add_groups(
    groups: Sequence[tuple[Scalar, Reading]], plain: Sequence[tuple[Scalar, list[str]]], into: Reading
) -> None:
    """A group's category is its key among other groups, or else the "category" stored beside it."""
    decks = [(key, group) for key, group in groups if _holds_cards(group)] or list(groups)
    beside = next((texts[0] for key, texts in plain if key.text.lower() == "category"), "")
    for key, group in decks:
        if key.text.lower() in ("easy", "hard"):
            _fill(group, "difficulty", key.text)
        elif len(decks) > 1 and key.text.lower() not in _CONTAINER_NAMES:
            _fill(group, "category", key.text)
        _fill(group, "category", beside)
        into.extend(group)
    kept = {id(key) for key, _ in decks}
    into.headings += [(key.place, key.text) for key, group in groups if id(key) not in kept and group.drafts]


def _holds_cards(group: Reading) -> bool:
    """As against a file's settings or credits."""
    return any(d.answer_side or likeness(d.first, d.second) >= ALIKE for d in group.drafts[:SAMPLE_ROWS])


def _add_map(plain: Sequence[tuple[Scalar, list[str]]], into: Reading) -> None:
    """Keys and values are the two sides. Beside a list of cards they are the file's title and the like."""
    beside_cards = bool(into.drafts)
    if plain and not beside_cards and all(key.text.isdigit() for key, _ in plain):
        into.extend(read_list((key.place, texts[0]) for key, texts in plain))
        return
    for key, texts in plain:
        if beside_cards and likeness(key.text, texts[0]) < ALIKE:
            if len(key.text.split()) > 1:  # no field's name, so perhaps a loose puzzle
                into.refuse(key.place, f"{quoted(key.text)} does not sound like {quoted(texts[0])}.")
        elif texts[0].strip():
            into.add(Draft(key.place, key.text, texts[0], None, {"also": "|".join(texts[1:])}))
        else:
            into.refuse(key.place, f"{quoted(key.text)} has no second side.")
