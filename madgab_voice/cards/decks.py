"""Decks: the built-in one, and any list that a user brings."""

import functools
import importlib.resources
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from madgab_voice.cards.card import Card, Difficulty
from madgab_voice.cards.cells import cell_text
from madgab_voice.cards.drafts import AnswerSide, Place, Problem
from madgab_voice.cards.text_files import decode_text, read_bytes
from madgab_voice.errors import InputError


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
    import csv

    text = decode_text(data, name)
    rows = csv.DictReader(text.splitlines(), delimiter="\t" if "\t" in text else ",")
    found = [(_card({k: cell_text(v or "") for k, v in row.items()}), Place(rows.line_num)) for row in rows]
    return Deck(name, tuple(c for c, _ in found), tuple(p for _, p in found))


def _card(row: dict[str, str]) -> Card:
    return Card(
        puzzle=row["puzzle"],
        answer=row["answer"],
        category=row.get("category", ""),
        difficulty="hard" if row.get("difficulty") == "hard" else "easy",
        hint=row.get("hint", ""),
        also=tuple(filter(None, row.get("also", "").split("|"))),
    )


@functools.cache
def builtin_deck() -> Deck:
    """Every built-in card. Each place's `sheet` is the name of the card's file."""
    files = importlib.resources.files("madgab_voice.builtin_cards").iterdir()
    decks = [
        parse_deck(file.read_bytes(), file.name)
        for file in sorted(files, key=lambda file: file.name)
        if file.name.endswith(".tsv") and file.name != "board.tsv"
    ]
    return Deck(
        "the built-in deck",
        tuple(card for deck in decks for card in deck.cards),
        tuple(Place(place.line, deck.name) for deck in decks for place in deck.places),
    )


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
