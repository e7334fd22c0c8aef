"""Saving cards as a deck."""

import csv
import io
import json
import secrets
from collections.abc import Iterable
from pathlib import Path

from madgab_voice.cards.card import Card
from madgab_voice.cards.cells import guard_cell
from madgab_voice.errors import InputError

FIELDS = ("puzzle", "answer", "category", "difficulty", "hint", "also")

_DELIMITERS = {".csv": ",", ".tsv": "\t"}


def card_fields(card: Card) -> dict[str, object]:
    """A card as a JSON object."""
    return {name: getattr(card, name) for name in FIELDS}


def require_deck_path(path: Path, overwrite: bool = False) -> None:
    """Raise now what `write_deck` would raise about the path, before the work of making cards."""
    if path.suffix.lower() not in (*_DELIMITERS, ".json"):
        raise InputError(f"Cannot save a deck as {path}: end the name with .csv, .tsv or .json.")
    require_free(path, overwrite)


def write_deck(cards: Iterable[Card], path: Path, overwrite: bool = False) -> None:
    """Save as CSV, TSV or JSON, by the path's ending."""
    require_deck_path(path, overwrite)
    if delimiter := _DELIMITERS.get(path.suffix.lower()):
        data = _table(cards, delimiter).encode("utf-8-sig", "replace")  # Excel needs the mark to see UTF-8
    else:
        text = json.dumps([card_fields(card) for card in cards], indent=2, ensure_ascii=False)
        data = (text + "\n").encode("utf-8", "replace")
    write_file(data, path, overwrite)


def _table(cards: Iterable[Card], delimiter: str) -> str:
    text = io.StringIO()
    # Quoting every cell stops a spreadsheet that splits at semicolons from finding a formula inside one.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    text.write(delimiter.join(FIELDS) + "\r\n")
    for card in cards:
        cells = (card.puzzle, card.answer, card.category, card.difficulty, card.hint, "|".join(card.also))
        writer.writerow(map(guard_cell, cells))
    return text.getvalue()


def require_free(path: Path, overwrite: bool) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder, not a file.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
    if path.exists() and not overwrite:
        raise InputError(f"{path} already exists. Choose another name, or add --force to replace it.")


def write_file(data: bytes, path: Path, overwrite: bool) -> None:
    """Write all of it or nothing: a full disk leaves any earlier file as it was."""
    require_free(path, overwrite)
    partial = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
