"""The options that choose a recogniser, for every command that listens."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from madgab_voice.cli import output
from madgab_voice.cli.output import is_plain, tell

if TYPE_CHECKING:
    from madgab_voice.speech.recognizer import Recognizer

EngineName = Literal["auto", "vosk", "sphinx"]
LeniencyName = Literal["strict", "normal", "relaxed"]

EngineOption = Annotated[
    EngineName,
    typer.Option("--engine", help="The recogniser. auto is Vosk, or the weaker sphinx without a model."),
]
ModelOption = Annotated[
    Path | None,
    typer.Option("--model", metavar="PATH", help="A Vosk model's folder or zip. Also MADGAB_MODEL."),
]
LeniencyOption = Annotated[
    LeniencyName, typer.Option("--leniency", help="How much of an accent or a stumble is forgiven in speech.")
]
MicOption = Annotated[
    str | None, typer.Option("--mic", metavar="NAME", help="A microphone's number or name, from: madgab mic")
]


def recognizer_for(engine: EngineName, model: Path | None) -> "Recognizer":
    from madgab_voice.speech.engines import load_recognizer

    if engine == "sphinx":
        tell("Using PocketSphinx, the weaker judge.")
    return load_recognizer(engine, model, tell, download_bar)


@contextlib.contextmanager
def download_bar() -> Iterator[Callable[[int, int], None]]:
    if is_plain() or output.aloud:
        from madgab_voice.speech.engines import in_quarters

        yield in_quarters(tell)
        return
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = ("Downloading the speech model, once", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)
