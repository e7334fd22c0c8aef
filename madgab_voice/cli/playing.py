"""What `practice` and `play` share: their options, and wiring an activity to the terminal."""

import contextlib
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from madgab_voice.cli.output import keep_plain, tell
from madgab_voice.cli.speech_options import EngineName, recognizer_for
from madgab_voice.errors import InputError

if TYPE_CHECKING:
    from madgab_voice.session.access import Access
    from madgab_voice.session.activity import Activity
    from madgab_voice.session.ears import Ears

ClaimName = Literal["always", "unsure", "never"]

InOrderOption = Annotated[
    bool, typer.Option("--in-order", help="Deal the deck as written, used before or not.")
]
SeedOption = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Shuffle the same way each time.")
]
ClaimOption = Annotated[
    ClaimName | None, typer.Option("--claim", help='When a spoken guess must begin "the answer is".')
]
AudioOption = Annotated[
    Path | None,
    typer.Option("--audio", metavar="FILE", help="Play from a recording instead of a microphone."),
]
TypedOption = Annotated[
    bool, typer.Option("--typed", help="Type guesses and commands; nothing is listened to.")
]
KeepAudioOption = Annotated[
    Path | None,
    typer.Option("--keep-audio", metavar="DIR", help="Save each judged utterance, for: madgab judge --batch"),
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Inputs:
    """Where guesses come from."""

    mic: str | None = None
    audio: Path | None = None
    typed: bool = False
    engine: EngineName = "auto"
    model: Path | None = None
    keep_audio: Path | None = None

    def __post_init__(self) -> None:
        if (self.mic is not None) + (self.audio is not None) + self.typed > 1:
            raise InputError("Give only one of --mic, --audio and --typed.")

    def ears(self) -> "Ears":
        from madgab_voice.session.ears import Ears
        from madgab_voice.session.kept_audio import KeptAudio

        kept = KeptAudio(self.keep_audio, tell) if self.keep_audio else None
        return Ears(recognizer_for(self.engine, self.model), kept)


def play_in_terminal(
    start: Callable[[], "Activity"], inputs: Inputs, access: "Access", as_json: bool, linger: float = 0
) -> None:
    """`start` is called once the inputs are known to be good, so that a typing slip saves no game."""
    from madgab_voice.cli.screens import terminal_session
    from madgab_voice.speech.engines import warm_up
    from madgab_voice.speech.files import read_blocks
    from madgab_voice.speech.microphone import Microphone, NoMicrophoneError

    keep_plain(access.plain)
    if inputs.audio:
        blocks = read_blocks(inputs.audio)
        ears = inputs.ears()
        with terminal_session(start(), ears, linger, as_json, access, reads=False) as session:
            session.run_recording(blocks, paced=sys.stdout.isatty() and not as_json)
        return
    with contextlib.closing(Microphone(inputs.mic or "")) as microphone:
        listens = not inputs.typed
        try:
            if listens:
                warm_up(inputs.engine)
                microphone.open()
        except NoMicrophoneError as error:
            tell(f"{error}\nType your guesses instead.")
            listens = False
        maybe_ears = inputs.ears() if listens else None
        with terminal_session(start(), maybe_ears, linger, as_json, access) as session:
            if listens:
                microphone.post_to(session.post)
            session.run()
