"""The options that choose a deck and its cards, for every command that deals them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from madgab_voice.cli.output import tell

if TYPE_CHECKING:
    from madgab_voice.cards.card import Card
    from madgab_voice.cards.decks import Deck

_DECK_HELP = "Your own list: CSV, TSV, a workbook, JSON, Markdown or plain text. Default: the built-in deck."
_MOST_PROBLEMS_TOLD = 100

Side = Literal["first", "second"] | None
Level = Literal["easy", "hard"] | None

DeckOption = Annotated[Path | None, typer.Option("--deck", metavar="FILE", help=_DECK_HELP)]
DeckArgument = Annotated[Path | None, typer.Argument(metavar="[DECK]", help=_DECK_HELP, show_default=False)]
AnswerSideOption = Annotated[
    Side, typer.Option("--answer-side", help="Which side of each pair in your list is the answer.")
]
CategoryOption = Annotated[
    list[str] | None,
    typer.Option("--category", metavar="NAME", help="Only cards in this category. Repeat it for more."),
]
DifficultyOption = Annotated[Level, typer.Option("--difficulty", help="Only easy cards, or only hard ones.")]


def load_deck(path: Path | None, answer_side: Side = None) -> "Deck":
    """A user's deck, or the built-in one. Its notes and unreadable rows go to standard error."""
    from madgab_voice.cards.decks import builtin_deck, read_deck

    deck = builtin_deck() if path is None else read_deck(path, answer_side)
    for note in deck.notes:
        tell(f"{deck.name}: {note}")
    for problem in deck.problems[:_MOST_PROBLEMS_TOLD]:
        tell(f"{deck.name}, {problem}")
    if rest := deck.problems[_MOST_PROBLEMS_TOLD:]:
        tell(f"{deck.name}: also unreadable: " + "; ".join(str(problem.place) for problem in rest))
    if deck.problems:
        tell(f"{deck.name}: cards read: {len(deck.cards):,}; rows left out: {len(deck.problems):,}.")
    return deck


def load_cards(
    path: Path | None,
    answer_side: Side = None,
    categories: Sequence[str] | None = None,
    difficulty: Level = None,
) -> "tuple[Card, ...]":
    """The cards that the four options choose, in the order written."""
    from madgab_voice.cards.decks import choose

    return choose(load_deck(path, answer_side).cards, categories or (), difficulty)
