"""The `madgab` command."""

import io
import os
import sys
from typing import Annotated

import typer

from madgab_voice.cli import cards, judge, menu, mic, models, party, play, practice, settings, solve, stats
from madgab_voice.cli.access_options import AccessibleOption
from madgab_voice.cli.output import speak_with, tell
from madgab_voice.errors import MadgabError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for commands in (party, practice, play, menu, settings, stats, judge, mic, solve):
    app.add_typer(commands.app)
app.add_typer(cards.app, name="cards")
app.add_typer(models.app, name="models")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("madgab-voice", version("madgab-voice"))
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
    accessible: AccessibleOption = False,
) -> None:
    """Mad Gab with an offline judge. Read "high dance seek" aloud until you hear "hide and seek".

    With no command, the party page opens; where there is no desktop, a solo round starts here.
    With --accessible alone, a spoken menu starts.
    Models, saved games and progress are kept in MADGAB_HOME; MADGAB_OFFLINE=1 forbids any download.
    """
    if context.invoked_subcommand is None:
        (menu.menu if accessible else party.party if party.has_desktop() else practice.practice)()


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a narrow encoding must not end a game
    try:
        try:
            _run()
        finally:
            if not isinstance(sys.exception(), KeyboardInterrupt):
                speak_with(None)  # which lets the last message be heard
    except KeyboardInterrupt:
        sys.exit(130)


def _run() -> None:
    try:
        app(prog_name="madgab")
    except MadgabError as error:
        tell(f"madgab: {error}")
        sys.exit(error.exit_status)
    except Exception as error:
        if os.environ.get("MADGAB_DEBUG"):
            raise
        hint = "" if isinstance(error, OSError) else " (this is a bug; MADGAB_DEBUG=1 shows where)"
        tell(f"madgab: {str(error) or type(error).__name__}{hint}")
        sys.exit(1)
