"""Cards from every sheet of an Excel or OpenDocument workbook."""

import io
import json
import re
import subprocess
import sys
import zipfile

from madgab_voice.cards.columns import SAMPLE_ROWS
from madgab_voice.cards.drafts import MOST_LINES, FileError, Place, Reading, Row, require_few
from madgab_voice.cards.likeness import is_wordplay
from madgab_voice.cards.names import role_of
from madgab_voice.cards.tables import read_table
from madgab_voice.cards.text_decks import read_rows_as_list

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED_MB = 100
_MOST_SECONDS = 60
_UNNAMED_SHEET = re.compile(r"(?i)(?:sheet|tabelle|feuil|hoja|blad|table) ?\d*")
_OUT_OF_ROOM = re.compile(b"memory alloc|MemoryError|limit exceeded")
_LEFT_OUT = 'Left out the sheet "{}", which holds no cards.'
_DAMAGED = "is damaged, or is not a workbook. Save it again as xlsx or CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes) -> Reading:
    """Where several sheets hold cards, their names are the categories."""
    if data.startswith(_ZIP):
        _check_zip(data)
    sheets = [sheet for sheet in _load(data) if sheet[2]]
    require_few(sum(len(rows) for _, _, rows in sheets), MOST_LINES, "rows")
    reading = Reading()
    tables: dict[str, Reading] = {}
    loose: list[Row] = []
    for name, visible, numbered in sheets:
        rows = [Row(Place(number, name if len(sheets) > 1 else ""), cells) for number, cells in numbered]
        if not visible:
            reading.notes.append(f'Left out the hidden sheet "{name}".')
        elif (table := read_table(rows)) is None:
            loose += [Row(Place(0, name), [name + ":"]), *rows] if role_of(name) else rows
        else:
            tables[name] = table
    decks = {name: table for name, table in tables.items() if _holds_cards(table)} or tables
    reading.notes += [_LEFT_OUT.format(name) for name in tables if name not in decks]
    for name, table in decks.items():
        if len(decks) > 1 and not _UNNAMED_SHEET.fullmatch(name):
            for draft in table.drafts:
                draft.details["category"] = draft.details.get("category") or name
        reading.extend(table)
    listed = read_rows_as_list(loose)
    if _holds_cards(listed) or not decks:
        reading.extend(listed)
    else:
        reading.notes += map(_LEFT_OUT.format, dict.fromkeys(row.place.sheet for row in loose))
    return reading


def _holds_cards(table: Reading) -> bool:
    """As against a sheet of scores or instructions."""
    sample = table.drafts[:SAMPLE_ROWS]
    named = any(draft.answer_side for draft in sample)
    return named or 3 * sum(is_wordplay(draft.first, draft.second) for draft in sample) > len(sample)


def _check_zip(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
        raise FileError(_DAMAGED) from None
    require_few(sum(member.file_size for member in members) // 1_000_000, _MOST_UNPACKED_MB, "MB unpacked")
    if any(member.filename.startswith(("word/", "ppt/", "Index/")) for member in members):
        raise FileError("is a kind of document that cannot be read. Save it as plain text, CSV or xlsx.")


def _load(data: bytes) -> list[tuple[str, bool, list[tuple[int, list[str]]]]]:
    from madgab_voice.cards import workbook_process

    command = [sys.executable, "-P", workbook_process.__file__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise FileError(f"is too big: it was still opening after {_MOST_SECONDS} seconds.") from None
    if done.returncode == workbook_process.TOO_BIG or _OUT_OF_ROOM.search(done.stderr):
        raise FileError(
            f"is too big: the most is {workbook_process.MOST_CELLS:,} cells, counting empty ones. "
            "Look for a stray cell far below or to the right."
        )
    if done.returncode == workbook_process.LOCKED:
        raise FileError("is locked with a password. Save a copy without one.")
    if done.returncode:
        raise FileError(_DAMAGED)
    return [(name, visible, rows) for name, visible, rows in json.loads(done.stdout)]
