"""`madgab solve`."""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from madgab_voice.cli.output import JsonOption, tell
from madgab_voice.cli.phrases import CountOption, Result, require_all_used, results, show
from madgab_voice.cli.speech_options import EngineName, EngineOption, MicOption, ModelOption, recognizer_for
from madgab_voice.errors import InputError, MadgabError

if TYPE_CHECKING:
    from madgab_voice.phonetics.text import Words

_FIELDS = ("puzzle", "answers")

app = typer.Typer()


@app.command()
def solve(
    puzzle: Annotated[
        list[str] | None, typer.Argument(help="The puzzle's words.", show_default=False)
    ] = None,
    batch: Annotated[Path | None, typer.Option(metavar="FILE", help="A file with one puzzle a line.")] = None,
    listen: Annotated[bool, typer.Option("--listen", help="Take the puzzle by voice.")] = False,
    mic: MicOption = None,
    audio: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Listen to a recording instead of a microphone.")
    ] = None,
    count: CountOption = 5,
    engine: EngineOption = "auto",
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the phrases that a puzzle may hide, the likeliest first."""
    if listen or mic is not None or audio:
        if puzzle or batch or (mic is not None and audio):
            raise InputError("Give the puzzle in one way: as words, by --batch, by microphone or by --audio.")
        heard = _hear_file(audio, engine, model) if audio else _hear_microphone(mic or "", engine, model)
        show(_solved(heard, count), _FIELDS, as_json)
        return
    from madgab_voice.wordplay import solver

    found = []
    for result in results(puzzle, batch, lambda text: solver.solve(text, count), "puzzle"):
        show(result, _FIELDS, as_json)
        found.append(result)
    require_all_used(found)


def _hear_file(audio: Path, engine: EngineName, model: Path | None) -> "Words":
    from madgab_voice.session.dictation import take_down
    from madgab_voice.speech.files import read_blocks

    if heard := take_down(read_blocks(audio), recognizer_for(engine, model), live=False):
        return heard
    raise InputError(f"No words were heard in {audio}.")


def _hear_microphone(name: str, engine: EngineName, model: Path | None) -> "Words":
    from madgab_voice.session.dictation import microphone_blocks, take_down
    from madgab_voice.speech.microphone import Microphone

    with contextlib.closing(Microphone(name)) as microphone:
        microphone.open()
        if heard := take_down(microphone_blocks(microphone, tell), recognizer_for(engine, model), live=True):
            return heard
    raise MadgabError("No words were heard. Check the microphone with: madgab mic")


def _solved(heard: "Words", count: int) -> Result:
    from madgab_voice.phonetics.hypothesis import as_text
    from madgab_voice.session.dictation import solve_heard

    return Result(as_text(heard), solve_heard(heard, count))
