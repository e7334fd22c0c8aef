"""What a session announces, beside the effects of the rules. Each is a `--json` line, named by `event`."""

from collections.abc import Collection

from msgspec import Struct

from madgab_voice.rules.effects import Effect, Judged


class Notice(Struct, frozen=True, tag_field="event"):
    pass


class Listening(Notice, frozen=True, kw_only=True, tag="listening"):
    """The microphone is delivering audio, for the first time or again."""

    message: str
    engine: str


class MicrophoneLost(Notice, frozen=True, kw_only=True, tag="microphone_lost"):
    message: str


class Message(Notice, frozen=True, kw_only=True, tag="message"):
    """Something for the players to know that changes nothing."""

    message: str


class ClaimNeeded(Notice, frozen=True, kw_only=True, tag="claim_needed"):
    """That sounded like the answer, but counts only as "the answer is ..."."""

    message: str


class Scores(Notice, frozen=True, kw_only=True, tag="score"):
    scores: dict[str, int]


class Help(Notice, frozen=True, kw_only=True, tag="help"):
    commands: tuple[str, ...]


class AnswerShown(Notice, frozen=True, kw_only=True, tag="answer"):
    """In practice, once a card is done with."""

    puzzle: str
    answer: str
    solved: bool


class GentleVerdict(Judged, frozen=True, kw_only=True, tag="verdict"):
    """A verdict in words of its own, where the usual ones would ask for fluency."""

    message: str


class TimeLeft(Notice, frozen=True, kw_only=True, tag="time_left"):
    message: str
    seconds: int


class Spelled(Notice, frozen=True, kw_only=True, tag="spelled"):
    """The words of the puzzles that may be shown."""

    message: str
    words: tuple[str, ...]


class ConfirmQuit(Notice, frozen=True, kw_only=True, tag="confirm_quit"):
    message: str


class Scanning(Notice, frozen=True, kw_only=True, tag="scanning"):
    """What the switch would take now. None when the scan has come to rest."""

    message: str
    choice: str | None


class MenuWaits(Notice, frozen=True, kw_only=True, tag="menu"):
    message: str
    choices: tuple[str, ...]


class OptionSet(Notice, frozen=True, kw_only=True, tag="option_set"):
    """From a menu's options: a field of the players' settings, or of what is played next."""

    message: str
    option: str
    value: str | float | tuple[str, ...] | None


def menu_of(choices: Collection[str]) -> MenuWaits:
    return MenuWaits(message=f"Say {', '.join(choices)}, or quit.", choices=tuple(choices))


Announcement = Effect | Notice
