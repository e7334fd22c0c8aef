"""Reading a table of recordings to judge."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path

from madgab_voice.cards.card import Card
from madgab_voice.cards.cells import is_guarded
from madgab_voice.cards.text_files import read_text
from madgab_voice.errors import InputError

_SEPARATORS = "\t,;|"


@dataclass(frozen=True, slots=True)
class BatchRow:
    line: int
    audio: str
    """As the table has it."""
    folder: Path
    card: Card
    cells: dict[str, str]

    def path(self) -> Path:
        if not self.audio:
            raise InputError("The row names no audio file.")
        written = self.folder / self.audio
        return written if written.exists() else self.folder / self.audio.replace("\\", "/")


def read_batch(path: Path) -> list[BatchRow]:
    """The header may follow a title, in any order and case, and with any usual separator."""
    lines = io.StringIO(read_text(path), newline=None).readlines()
    for number, line in enumerate(lines, 1):
        for separator in _SEPARATORS:
            header = [cell.strip().strip('"').strip().lower() for cell in line.split(separator)]
            if {"audio", "answer"} <= set(header):
                return _rows(path, lines[number:], number, header, separator)
    raise InputError(f'{path} has no header row with the columns "audio" and "answer".')


def _rows(path: Path, lines: list[str], above: int, header: list[str], separator: str) -> list[BatchRow]:
    rows = []
    for number, texts in _records(lines, separator):
        cells = {name: _text(cell) for name, cell in zip(header, texts, strict=False)}
        if any(cells.values()) and [cell.lower() for cell in cells.values()] != list(cells):
            also = tuple(filter(None, map(str.strip, cells.get("also", "").split("|"))))
            card = Card(answer=cells.get("answer", ""), puzzle=cells.get("puzzle", ""), also=also)
            rows.append(BatchRow(above + number, cells.get("audio", ""), path.parent, card, cells))
    if not rows:
        raise InputError(f"{path} has no rows under its header.")
    return rows


def _records(lines: list[str], separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=separator, strict=True)
    try:
        return [(reader.line_num, record) for record in reader]
    except csv.Error:  # the quotes are part of the text, as they are in a table written by hand
        return [(number, line.split(separator)) for number, line in enumerate(lines, 1)]


def _text(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if is_guarded(cell) else cell
