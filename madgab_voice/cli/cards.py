"""`madgab cards`, with `list` and `print`."""

import typer

from madgab_voice.cli import cards_make
from madgab_voice.cli.deck_options import (
    AnswerSideOption,
    CategoryOption,
    DeckArgument,
    DifficultyOption,
    load_cards,
)
from madgab_voice.cli.output import JsonOption, print_json

app = typer.Typer(help="List, check, make and print cards.", no_args_is_help=True)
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

    for card in load_cards(deck, answer_side, category, difficulty):
        print_json(card_fields(card))
