"""`madgab cards make`."""

from pathlib import Path
from typing import Annotated

import typer

from madgab_voice.cli.output import JsonOption, tell
from madgab_voice.cli.phrases import CountOption, Result, require_all_used, results, show
from madgab_voice.errors import InputError

app = typer.Typer()


@app.command()
def make(
    phrase: Annotated[
        list[str] | None, typer.Argument(help="The phrase to hide.", show_default=False)
    ] = None,
    batch: Annotated[Path | None, typer.Option(metavar="FILE", help="A file with one phrase a line.")] = None,
    count: CountOption = 5,
    save: Annotated[
        Path | None, typer.Option(metavar="DECK", help="Save each first offer in a .csv, .tsv or .json deck.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the deck if it exists.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Make puzzles for a phrase, the best first."""
    from madgab_voice.cards.writing import require_deck_path
    from madgab_voice.wordplay.maker import make_puzzles

    if save:
        require_deck_path(save, force)
    found = []
    for result in results(phrase, batch, lambda answer: make_puzzles(answer, count), "phrase"):
        show(result, ("answer", "puzzles"), as_json)
        _warn_if_unfair(result)
        found.append(result)
    if save:
        _save(found, save, force)
    require_all_used(found)


def _warn_if_unfair(result: Result) -> None:
    """The maker answers for its own words, but the phrase may have one that no dictionary lists."""
    from madgab_voice.cards.card import Card
    from madgab_voice.cards.fairness import faults

    if result.offers:
        for fault in faults(Card(answer=result.phrase, puzzle=result.offers[0])):
            tell(f"{result.phrase}: {fault.message}, so the judge may not hear it.")


def _save(found: list[Result], path: Path, overwrite: bool) -> None:
    from madgab_voice.cards.card import Card
    from madgab_voice.cards.writing import write_deck

    cards = [Card(answer=result.phrase, puzzle=result.offers[0]) for result in found if result.offers]
    if not cards:
        raise InputError(f"No puzzle was found, so {path} was not saved.")
    write_deck(cards, path, overwrite)
    for result in found:
        if not result.offers:
            tell(f'"{result.phrase}" has no puzzle, and is not in the deck.')
    tell(f"Saved {len(cards)} card{'s' * (len(cards) != 1)}. To play: madgab practice --deck {path}")
