"""`madgab cards`, with `list` and `print`."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from madgab_voice.cli import cards_check, cards_make
from madgab_voice.cli.deck_options import (
    AnswerSideOption,
    CategoryOption,
    DeckArgument,
    DifficultyOption,
    load_cards,
)
from madgab_voice.cli.output import JsonOption, print_json, print_line, tell
from madgab_voice.errors import InputError

if TYPE_CHECKING:
    from madgab_voice.cards.card import Card

_WIDEST_COLUMN = 45

app = typer.Typer(help="List, check, make and print cards.", no_args_is_help=True)
app.add_typer(cards_check.app)
app.add_typer(cards_make.app)


@app.command("list")
def list_cards(
    deck: DeckArgument = None,
    answer_side: AnswerSideOption = None,
    category: CategoryOption = None,
    difficulty: DifficultyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a deck's cards, answers and all."""
    from madgab_voice.cards.writing import card_fields

    cards = load_cards(deck, answer_side, category, difficulty)
    if as_json:
        for card in cards:
            print_json(card_fields(card))
    else:
        _print_table(cards)


def _print_table(cards: "Sequence[Card]") -> None:
    """Leaves out columns that say nothing, and the last ones if a terminal is too narrow for them."""
    columns = [
        ["Puzzle", *(card.puzzle for card in cards)],
        ["Answer", *(" / ".join((card.answer, *card.also)) for card in cards)],
        ["Category", *(card.category for card in cards)],
        ["Difficulty", *(card.difficulty for card in cards)],
        ["Hint", *(card.hint for card in cards)],
    ]
    columns[2:] = [column for column in columns[2:] if set(column[1:]) - {"", "easy"}]
    widths = [min(_WIDEST_COLUMN, max(map(len, column))) for column in columns]
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    while len(widths) > 2 and sum(widths) + 2 * (len(widths) - 1) > room:
        widths.pop()
    for row in zip(*columns, strict=True):
        print_line("  ".join(map(str.ljust, row, widths)).rstrip())
    tell(_count(len(cards), "card") + ".")


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


@app.command("print")
def print_deck(
    deck: DeckArgument = None,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")] = Path(
        "cards.pdf"
    ),
    paper: Annotated[
        Literal["a4", "letter"] | None,
        typer.Option(case_sensitive=False, help="The paper size. Default: your region's."),
    ] = None,
    answer_side: AnswerSideOption = None,
    category: CategoryOption = None,
    difficulty: DifficultyOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the PDF if it exists.")] = False,
) -> None:
    """Make a PDF of cards to cut out, with the answers on the back."""
    from madgab_voice.cards.printing import local_paper, print_cards
    from madgab_voice.cards.writing import require_free, write_file

    if output.suffix.lower() != ".pdf":
        raise InputError(f"Cannot save a PDF as {output}: end the name with .pdf.")
    require_free(output, force)
    cards = load_cards(deck, answer_side, category, difficulty)
    paper = paper or local_paper()
    printout = print_cards(cards, paper)
    write_file(printout.pdf, output, force)
    if printout.replaced:
        tell(f"No font here has these characters, so plainer ones stand in: {printout.replaced[:60]}")
    sheets = _count(printout.sheets, f"{paper.title()} sheet")
    print_line(f"Wrote {output}: {_count(len(cards), 'card')} on {sheets}.")
    print_line("Print on both sides at actual size, flipping on the long edge, and cut along the dashes.")
