"""Choosing how to read a text: as a table with one of the usual delimiters, or as a typed list."""

import itertools
import re

from madgab_voice.cards.columns import missing_side, names_both_sides
from madgab_voice.cards.delimited import DELIMITERS, split_rows
from madgab_voice.cards.drafts import MOST_CARDS, MOST_LINES, Place, Reading, Row, require_few
from madgab_voice.cards.likeness import likeness
from madgab_voice.cards.lines import LONGEST_LINE
from madgab_voice.cards.plain_lists import read_list
from madgab_voice.cards.tables import read_table, row_text

_SEP_LINE = re.compile(r'(?i)"?sep=(.)"?[,;\t]*')
_QUOTED_ROW = re.compile(r'"(?:[^"]++|"")*+"')
_SAMPLE_LINES = 80
_OPENING_LINES = 1000
_MARGIN = 1.5
_MOST_CELLS = 5_000_000
_ANY_CARD = 0.25  # what a pair is worth even if its sides do not sound alike
_TABLE_ADVANTAGE = 1.05  # a list can read a table's lines too, but loses its quoting and other columns


def read_text_deck(text: str) -> Reading:
    require_few(text.count("\n"), 2 * MOST_LINES, "lines")
    lines = text.split("\n")
    require_few(len(lines) - lines.count(""), MOST_LINES, "lines")
    if len(lines) > MOST_CARDS:
        _refuse_if_far_too_many(lines)
    if declared := _SEP_LINE.fullmatch(lines[0].strip(" ")):
        lines[0] = ""
    lines = _unquoted(lines)
    delimiter = declared[1] if declared and declared[1] != '"' else _find_delimiter(lines)
    if not delimiter:
        return _as_list(lines)
    require_few(text.count(delimiter), _MOST_CELLS, "cells")
    rows = split_rows(lines, delimiter)
    return read_table(rows, delimiter) or read_rows_as_list(rows)


def _refuse_if_far_too_many(lines: list[str]) -> None:
    """Judge by the opening lines, so as not to read a whole file only to refuse it."""
    opening = "\n".join(lines[:_OPENING_LINES])
    share = max(_OPENING_LINES / len(lines), len(opening) / sum(map(len, lines), len(lines)))
    if share < 0.1:
        expected = len(read_text_deck(opening).drafts) / share
        require_few(int(expected / _MARGIN), MOST_CARDS, "cards")


def read_rows_as_list(rows: list[Row]) -> Reading:
    """For a typed list that was pasted into one column of a sheet."""
    texts = []
    for before, row in zip([None, *rows], rows, strict=False):
        if before and (row.place.sheet, row.place.line - 1) != (before.place.sheet, before.place.line):
            texts.append((row.place, ""))
        texts.append((row.place, row_text(row)))
    return read_list(texts)


def _unquoted(lines: list[str]) -> list[str]:
    """A spreadsheet that opened a CSV in one column saves each whole row in quotes."""
    sample = list(itertools.islice(filter(None, lines), _SAMPLE_LINES))
    if not all(_QUOTED_ROW.fullmatch(line) for line in sample):
        return lines
    return [line[1:-1].replace('""', '"') if _QUOTED_ROW.fullmatch(line) else line for line in lines]


def _as_list(lines: list[str]) -> Reading:
    return read_list((Place(number), line) for number, line in enumerate(lines, 1))


def _find_delimiter(lines: list[str]) -> str:
    """The delimiter that reveals a header, or else gives the most card-like pairs. Empty for a list."""
    filled = (line for line in lines if line.strip(" " + DELIMITERS))
    sample = [line[: 4 * LONGEST_LINE] for line in itertools.islice(filled, _SAMPLE_LINES)]
    scores = {}
    for delimiter in DELIMITERS:
        rows = split_rows(sample, delimiter)
        wide = sum(len(row.cells) > 1 for row in rows)
        headers = (i for i, row in enumerate(rows) if names_both_sides(row.cells) or missing_side(row.cells))
        header = next(headers, None)
        if header is not None and 2 * wide >= len(rows) - header and len(rows) > 1:
            return delimiter
        if wide and (reading := read_table(rows, delimiter)):
            scores[delimiter] = _score(reading) * _TABLE_ADVANTAGE
    if not scores:
        padded = (d for d in DELIMITERS if all(line.endswith(d) or line.startswith(d) for line in sample))
        return next(padded, "")
    scores[""] = _score(_as_list(sample))
    return max(scores, key=scores.__getitem__)


def _score(reading: Reading) -> float:
    return sum(_ANY_CARD + likeness(draft.first, draft.second) for draft in reading.drafts)
