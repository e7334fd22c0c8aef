"""`madgab solve`."""

from pathlib import Path
from typing import Annotated

import typer

from madgab_voice.cli.output import JsonOption
from madgab_voice.cli.phrases import CountOption, require_all_used, results, show

app = typer.Typer()


@app.command()
def solve(
    puzzle: Annotated[
        list[str] | None, typer.Argument(help="The puzzle's words.", show_default=False)
    ] = None,
    batch: Annotated[Path | None, typer.Option(metavar="FILE", help="A file with one puzzle a line.")] = None,
    count: CountOption = 5,
    as_json: JsonOption = False,
) -> None:
    """Find the phrases that a puzzle may hide, the likeliest first."""
    from madgab_voice.wordplay import solver

    found = []
    for result in results(puzzle, batch, lambda text: solver.solve(text, count), "puzzle"):
        show(result, ("puzzle", "answers"), as_json)
        found.append(result)
    require_all_used(found)
