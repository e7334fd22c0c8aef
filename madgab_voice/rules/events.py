"""What can happen to a game. Events are saved as they are, so their tags and fields are a stored format."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["correct", "close", "reading", "wrong"]


class _Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type"):
    at: float


class Ready(_Event, frozen=True, tag="ready"):
    """Start the turn or steal that waits. It also ends a pause."""


class Guess(_Event, frozen=True, kw_only=True, tag="guess"):
    """A judged guess at the open card with this id. `began` is when its speech began (typed: `at`).

    In a steal, name the card that a rejected guess came closest to: "that was right" will mean that one.
    `committed` says that it was given as "the answer is ...", which matters in To Everyone.
    """

    card: int
    verdict: Verdict
    began: float
    committed: bool = False


class Pass(_Event, frozen=True, tag="pass"):
    """Drop the card that is up, or end a steal, started or not."""


class GiveUp(_Event, frozen=True, tag="give_up"):
    """Where passing is off, end the solving as if time had run out."""


class TimeUp(_Event, frozen=True, tag="time_up"):
    """Send once `deadline(game)` has passed and any speech begun before it has been judged."""


class Pause(_Event, frozen=True, tag="pause"):
    """Stop the clock and cover the puzzles."""


class Resume(_Event, frozen=True, tag="resume"):
    """End a pause, without starting a turn or steal that waits."""


class Reopen(_Event, frozen=True, tag="reopen"):
    """A saved game was loaded: pause with the time left at the last event. `at` may be on a new clock."""


class Undo(_Event, frozen=True, tag="undo"):
    """Go back to just before the players' last move, with the time that was left then.

    Pauses, buzzes, guesses that changed nothing and the timer running out are not moves.
    """


class Overrule(_Event, frozen=True, kw_only=True, tag="overrule"):
    """Say "that was right" or "that was wrong" about this turn or, between turns, the one just revealed.

    With no `card`, right means the last rejected guess (or else the card that is up), and wrong means the
    last card won. `team` says who gets a card that was right, or "both"; by default, whoever was guessing.
    """

    right: bool
    card: int | None = None
    team: str | None = None


class Void(_Event, frozen=True, kw_only=True, tag="void"):
    """Strike out a card and its point. By default the card that is up; between turns, the last won."""

    card: int | None = None


class NameTeam(_Event, frozen=True, kw_only=True, tag="name_team"):
    """Answer `which_team` with a team's name, or "both"."""

    team: str


class Buzz(_Event, frozen=True, kw_only=True, tag="buzz"):
    """A team's buzzer key: it claims the next answer to a shared card, or answers `which_team`."""

    team: str


TurnEvent = Ready | Guess | Pass | GiveUp | TimeUp | Overrule | Void | NameTeam | Buzz
Event = TurnEvent | Pause | Resume | Reopen | Undo
