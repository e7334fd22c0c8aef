"""Lines of CSV, TSV or a Markdown table to rows of cells."""

import csv
import re
from collections.abc import Sequence

from madgab_voice.cards.drafts import Place, Row

DELIMITERS = "\t;,|"

_MOST_LINES_IN_A_ROW = 30
_RULE = re.compile(r"[-=:+|\s]+")
_PIPE = re.compile(r"(?<!\\)\|")


def split_rows(lines: Sequence[str], delimiter: str) -> list[Row]:
    rows = []
    index = 0
    while index < len(lines):
        line, used = lines[index], 1
        if delimiter == "|" and (line.lstrip().startswith("|") or " | " in line or _RULE.fullmatch(line)):
            cells = _markdown_cells(line)
        elif '"' in line:
            cells, used = _quoted_cells(lines[index : index + _MOST_LINES_IN_A_ROW], delimiter)
        else:
            cells = line.split(delimiter)
        if line:
            rows.append(Row(Place(index + 1), cells))
        index += used
    return rows


def _markdown_cells(line: str) -> list[str]:
    if _RULE.fullmatch(line):
        return []
    cells = _PIPE.split(line.strip().removeprefix("|").removesuffix("|"))
    return [cell.replace("\\|", "|").replace("<br>", " ").strip() for cell in cells]


def _quoted_cells(lines: Sequence[str], delimiter: str) -> tuple[list[str], int]:
    """The first row and the lines that it takes. A stray quote spoils no line but its own."""
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:
        pass
    # Quotes that do not follow the rules still hide delimiters if they come in pairs.
    pieces = lines[0].split('"')
    if len(pieces) % 2 == 0:
        return [cell.strip().strip('"') for cell in lines[0].split(delimiter)], 1
    pieces[::2] = [piece.replace(delimiter, "\n") for piece in pieces[::2]]
    return '"'.join(pieces).split("\n"), 1
