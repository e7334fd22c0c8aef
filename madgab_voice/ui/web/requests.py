"""What a page may send over its socket, as JSON named by `type`. A binary message is 16-bit mono audio."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from madgab_voice.cards.card import Difficulty
from madgab_voice.errors import InputError
from madgab_voice.rules import Team
from madgab_voice.rules.setup import MOST_NAME_CHARACTERS, TURN_SECONDS, TURNS_EACH, Leniency, Rules
from madgab_voice.session.practice import Mode

MOST_BYTES = 64 * 1024

Route = Literal["computer", "browser", "off"]


class _Request(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class Watch(_Request, frozen=True, tag="watch"):
    """Whether the page can be seen."""

    watching: bool


class Line(_Request, frozen=True, tag="line"):
    """Typed: a guess or a command."""

    line: str


class Command(_Request, frozen=True, tag="command"):
    """A button, which unlike a typed line is never taken for a guess."""

    words: str


class Overrule(_Request, frozen=True, tag="overrule"):
    card: int
    right: bool
    team: str | None = None


class Void(_Request, frozen=True, tag="void"):
    card: int


class Buzz(_Request, frozen=True, tag="buzz"):
    team: str


class Peek(_Request, frozen=True, tag="peek"):
    held: bool


class Start(_Request, frozen=True, kw_only=True):
    categories: tuple[str, ...] = ()
    difficulty: Difficulty | None = None
    in_order: bool = False
    leniency: Leniency = "normal"


class StartGame(Start, frozen=True, kw_only=True, tag="start_game"):
    rules: Rules = "classic"
    teams: tuple[Team, ...] = ()
    players: tuple[str, ...] = ()
    target: int | None = None
    turns: int = TURNS_EACH
    seconds: float = TURN_SECONDS
    passing: bool = False
    reader: bool = False


class StartPractice(Start, frozen=True, kw_only=True, tag="start_practice"):
    player: str = ""
    mode: Mode = "untimed"


class ResumeGame(_Request, frozen=True, tag="resume_game"):
    pass


class Leave(_Request, frozen=True, tag="leave"):
    """Save, and go back to the set-up."""


class Talk(_Request, frozen=True, tag="talk"):
    """Push-to-talk."""


class Switch(_Request, frozen=True, tag="switch"):
    """The one switch was pressed."""


class ChangeSettings(_Request, frozen=True, tag="settings"):
    player: Annotated[str, Meta(max_length=MOST_NAME_CHARACTERS)]
    changes: dict[str, str | float | bool | None]


class ChooseMicrophone(_Request, frozen=True, tag="microphone"):
    route: Route
    device: str = ""


class AudioStarts(_Request, frozen=True, tag="audio_starts"):
    rate: Annotated[int, Meta(ge=8_000, le=384_000)]


class AudioFails(_Request, frozen=True, tag="audio_fails"):
    reason: Annotated[str, Meta(max_length=300)]


Move = Overrule | Void | Buzz
Beginning = StartGame | StartPractice | ResumeGame
Audio = ChooseMicrophone | AudioStarts | AudioFails
Request = Watch | Line | Command | Move | Peek | Beginning | Leave | Talk | Switch | ChangeSettings | Audio

_DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def read_request(text: str) -> Request:
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"The page sent something that cannot be used: {error}") from None
