"""One phrase or a file of them, as `cards make` and `solve` take it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from madgab_voice.cli.output import print_json, print_line, tell
from madgab_voice.errors import InputError

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")  # its digits would be read as a number

CountOption = Annotated[int, typer.Option("--count", "-n", min=1, max=20, help="How many to offer.")]


@dataclass(frozen=True, slots=True)
class Result:
    """What was found for a phrase, the best first, or why the phrase could not be used."""

    phrase: str
    offers: list[str]
    error: str = ""


def results(
    words: list[str] | None, batch: Path | None, find: Callable[[str], list[str]], noun: str
) -> Iterator[Result]:
    """A result for each phrase, in order. A bad line of a batch is reported and does not stop the rest."""
    if batch is None and words:
        phrase = " ".join(words)
        yield Result(phrase, find(phrase))
        return
    if batch is None or words:
        raise InputError(f"Give either one {noun} or --batch FILE, with one {noun} a line.")
    for number, phrase in _lines(batch, noun):
        try:
            yield Result(phrase, find(phrase))
        except InputError as error:
            tell(f"{batch}, line {number}: {error}")
            yield Result(phrase, [], str(error))


def show(result: Result, fields: tuple[str, str], as_json: bool) -> None:
    """Print a result. `fields` are the JSON names of the phrase and of the offers."""
    if as_json:
        error = {"error": result.error} if result.error else {}
        print_json({fields[0]: result.phrase, fields[1]: result.offers, **error})
    elif not result.error:
        print_line(result.phrase)
        for rank, offer in enumerate(result.offers, 1):
            print_line(f"{rank:3}. {offer}")
        if not result.offers:
            print_line(f"     (no {fields[1]} found)")


def require_all_used(found: list[Result]) -> None:
    if failed := sum(bool(result.error) for result in found):
        raise InputError(f"{failed} of {len(found)} lines could not be used.")


def _lines(batch: Path, noun: str) -> list[tuple[int, str]]:
    """The lines that are not blank, by number, without list markers or a spreadsheet's padding."""
    from madgab_voice.cards.cells import cell_text, split_marker, squeeze
    from madgab_voice.cards.text_files import read_text

    text = _COLOUR_CODE.sub("", read_text(batch))
    lines = (squeeze(line).strip(",; ") for line in text.split("\n"))
    phrases = [(number, cell_text(split_marker(line)[1])) for number, line in enumerate(lines, 1) if line]
    if not phrases:
        raise InputError(f"{batch} is empty. Put one {noun} on each line.")
    return phrases
