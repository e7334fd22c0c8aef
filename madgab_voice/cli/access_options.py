"""The accessibility options of every command that plays."""

from typing import Annotated

import typer

from madgab_voice.cli.output import keep_plain

AccessibleOption = Annotated[
    bool,
    typer.Option(
        "--accessible",
        envvar="MADGAB_ACCESSIBLE",
        callback=keep_plain,
        help="Spoken prompts, and plain appended lines for a screen reader.",
    ),
]
SpeakOption = Annotated[
    bool | None, typer.Option("--speak/--no-speak", help="Speak the prompts, or not, whatever the settings.")
]
PushToTalkOption = Annotated[
    bool, typer.Option("--push-to-talk", help="Listen only after Enter, or Talk on the page.")
]
ScanOption = Annotated[bool, typer.Option("--scan", help="Play with one switch, which sends Enter.")]
