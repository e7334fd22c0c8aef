"""The accessibility options of every command that plays."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from madgab_voice.cli.output import keep_plain, speak_with

if TYPE_CHECKING:
    from madgab_voice.session.access import Asked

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


def speak_messages(asked: "Asked", players: Iterable[str] = ()) -> None:
    """If these players get spoken prompts, speak what is told from now on too, errors included."""
    from madgab_voice.session.practice import DEFAULT_PLAYER
    from madgab_voice.session.settings import recall

    access = asked.access(recall([*players] or [DEFAULT_PLAYER], lambda _: None).values())
    if access.speak:
        from madgab_voice.cli.aloud import Aloud

        speak_with(Aloud(access.speed))
    else:
        speak_with(None)
