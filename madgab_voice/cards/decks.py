"""Decks: the built-in one, and any list that a user brings."""

import functools
import importlib.resources
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from madgab_voice.cards.card import Card, Difficulty
from madgab_voice.cards.delimited import split_rows
from madgab_voice.cards.drafts import AnswerSide, FileError, Place, Problem, Reading, Row
from madgab_voice.cards.finishing import apply_headings, card_from, make_cards, set_titles_aside, settle_sides
from madgab_voice.cards.json_decks import read_json_deck
from madgab_voice.cards.json_values import BrokenJsonError
from madgab_voice.cards.tables import read_table
from madgab_voice.cards.text_decks import read_text_deck
from madgab_voice.cards.text_files import decode_text, read_bytes, require_small
from madgab_voice.cards.workbooks import is_workbook, read_workbook
from madgab_voice.errors import InputError

_MOST_SHOWN = 5
_ADVICE = (
    'Each needs a puzzle and its answer, such as "high dance seek - hide and seek". '
    "For a list of phrases alone, `madgab cards make --batch` writes the puzzles."
)
_CODE_FENCE = re.compile(r"(?m)^```\w*$")
_MARKUP = re.compile(r"(?i)<(?:\?xml|!doctype|html|table)")
_SURELY_JSON = re.compile(r"""\{|\[\s*(?:[\[{"']|$)""")


@dataclass(frozen=True, slots=True)
class Deck:
    """`places` says where each card stands. `notes` tell what the reader decided for itself."""

    name: str
    cards: tuple[Card, ...]
    places: tuple[Place, ...]
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()


def read_deck(path: Path, answer_side: AnswerSide | None = None) -> Deck:
    """At least one card, or an `InputError`."""
    return parse_deck(read_bytes(path), str(path), answer_side)


def parse_deck(data: bytes, name: str, answer_side: AnswerSide | None = None) -> Deck:
    """At least one card, or an `InputError`. The contents decide the format; `name` is for messages."""
    require_small(data, name)
    try:
        reading = _read(data, name)
        set_titles_aside(reading)
        apply_headings(reading)
        settle_sides(reading, name, answer_side)
        found = list(make_cards(reading))
    except FileError as error:
        raise InputError(f"{name} {error}") from None
    problems = tuple(sorted(reading.problems, key=lambda problem: (problem.place.sheet, problem.line)))
    if not found:
        raise InputError("\n".join([f"{name} has no cards. {_ADVICE}", *map(str, problems[:_MOST_SHOWN])]))
    cards, places = zip(*found, strict=True)
    return Deck(name, cards, places, problems, tuple(reading.notes))


def _read(data: bytes, name: str) -> Reading:
    if is_workbook(data):
        return read_workbook(data)
    text = _CODE_FENCE.sub("", decode_text(data, name))
    opening = text.lstrip()[:200]
    if _MARKUP.match(opening):
        raise FileError("is a web page or XML. Save it as plain text, CSV or xlsx.")
    if opening.startswith(("{", "[", "//", "/*")) or name.lower().endswith((".json", ".jsonl", ".jsonc")):
        try:
            return read_json_deck(text)
        except BrokenJsonError:
            if _SURELY_JSON.match(opening):
                raise
    return read_text_deck(text)


@functools.cache
def builtin_deck() -> Deck:
    """Every built-in card. Each place's `sheet` is the name of the card's file."""
    reading = Reading()
    files = importlib.resources.files("madgab_voice.builtin_cards").iterdir()
    for file in sorted(files, key=lambda file: file.name):
        if file.name.endswith(".tsv") and file.name != "board.tsv":
            rows = split_rows(file.read_text(encoding="utf-8").splitlines(), "\t")
            table = read_table([Row(Place(row.place.line, file.name), row.cells) for row in rows])
            reading.extend(table or Reading())
    places = tuple(draft.place for draft in reading.drafts)
    return Deck("the built-in deck", tuple(map(card_from, reading.drafts)), places, tuple(reading.problems))


def choose(
    cards: Iterable[Card], categories: Iterable[str] = (), difficulty: Difficulty | None = None
) -> tuple[Card, ...]:
    """The cards in any of the categories (none: all) and of the difficulty. Case does not matter."""
    cards = tuple(cards)
    known = {card.category.casefold(): card.category for card in cards if card.category}
    wanted = {key for category in categories for key in _category_keys(category, known)}
    chosen = tuple(
        card
        for card in cards
        if (not wanted or card.category.casefold() in wanted) and difficulty in (None, card.difficulty)
    )
    if cards and not chosen:
        where = " in " + ", ".join(sorted(known[key] for key in wanted)) if wanted else ""
        raise InputError(f"The deck has no {difficulty} cards{where}.")
    return chosen


def _category_keys(category: str, known: dict[str, str]) -> list[str]:
    """One category, or several with commas between."""
    names = [category] if category.strip().casefold() in known else category.split(",")
    for name in names:
        if name.strip().casefold() not in known:
            listed = ", ".join(sorted(known.values(), key=str.casefold)[:50])
            offer = f"The categories are: {listed}." if known else "This deck has no categories."
            raise InputError(f'There is no category "{name.strip()}". {offer}')
    return [name.strip().casefold() for name in names]
