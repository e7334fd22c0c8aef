"""What a game announces. `msgspec.to_builtins(effect)` is its `--json` line, named by the field `event`.

No effect holds an answer before `Reveal`, or a puzzle that may not be shown.
"""

from typing import Literal

from msgspec import Struct

from madgab_voice.rules.events import Verdict
from madgab_voice.rules.layout import Space

Result = Literal["open", "passed", "missed", "solved", "stolen", "discarded", "void"]
Reason = Literal["target", "most_points", "tie_break", "finish"]


class Roles(Struct, frozen=True, kw_only=True):
    """Who does what in a turn. `dealer` handles the cards in a game of three."""

    coach: str | None = None
    reader: str | None = None
    dealer: str | None = None
    stealer: str | None = None


class RevealedCard(Struct, frozen=True, kw_only=True):
    card: int
    puzzle: str
    answer: str
    result: Result
    teams: tuple[str, ...]


class _Effect(Struct, frozen=True, tag_field="event"):
    pass


class TurnWaits(_Effect, frozen=True, kw_only=True, tag="turn"):
    """A turn waits for `ready`. `teams` may solve: several in To Everyone and in a tie-break."""

    team: str
    teams: tuple[str, ...]
    number: int
    roles: Roles
    cards: int
    seconds: float | None
    space: Space | None
    tie_break: bool
    last_turn: bool


class CardUp(_Effect, frozen=True, kw_only=True, tag="card"):
    """A card comes up for solving, or comes back after a pause, an undo or an overrule."""

    puzzle: str
    card: int


class Judged(_Effect, frozen=True, kw_only=True, tag="verdict"):
    verdict: Verdict
    card: int


class Point(_Effect, frozen=True, kw_only=True, tag="point"):
    team: str
    card: int
    stolen: bool


class PointRemoved(_Effect, frozen=True, kw_only=True, tag="point_removed"):
    """A point was overruled, voided or undone."""

    team: str
    card: int


class Passed(_Effect, frozen=True, kw_only=True, tag="passed"):
    card: int


class Discarded(_Effect, frozen=True, kw_only=True, tag="discarded"):
    """Nobody gets the card: a committed guess was wrong, or a tie-break was a dead heat."""

    card: int


class Voided(_Effect, frozen=True, kw_only=True, tag="voided"):
    card: int
    replaced: bool


class TimeRanOut(_Effect, frozen=True, tag="time_up"):
    pass


class StealWaits(_Effect, frozen=True, kw_only=True, tag="steal"):
    """A steal waits for `ready`. `hidden` counts the cards to be stolen from memory."""

    team: str
    puzzles: tuple[str, ...]
    hidden: int
    stealer: str | None


class Stealing(_Effect, frozen=True, kw_only=True, tag="stealing"):
    """The steal is running, with these cards still to take."""

    team: str
    puzzles: tuple[str, ...]
    hidden: int


class WhichTeam(_Effect, frozen=True, kw_only=True, tag="which_team"):
    teams: tuple[str, ...]
    card: int


class Buzzed(_Effect, frozen=True, kw_only=True, tag="buzzed"):
    team: str


class Reveal(_Effect, frozen=True, kw_only=True, tag="reveal"):
    """The turn is over, or its result was corrected."""

    team: str
    cards: tuple[RevealedCard, ...]


class Moved(_Effect, frozen=True, kw_only=True, tag="moved"):
    """A piece moved to `position` (0 is START). `space` is None at FINISH."""

    team: str
    spaces: int
    position: int
    space: Space | None


class TurnMissed(_Effect, frozen=True, kw_only=True, tag="turn_missed"):
    team: str


class Reshuffled(_Effect, frozen=True, tag="reshuffled"):
    """The deck has run out, so used cards come back."""


class Paused(_Effect, frozen=True, tag="paused"):
    pass


class Unpaused(_Effect, frozen=True, tag="unpaused"):
    pass


class Resumed(_Effect, frozen=True, kw_only=True, tag="resumed"):
    """A saved game was loaded, and waits for `ready`."""

    scores: dict[str, int]


class Undone(_Effect, frozen=True, kw_only=True, tag="undone"):
    scores: dict[str, int]


class GameOver(_Effect, frozen=True, kw_only=True, tag="game_over"):
    """Undo, overrule and void still work after this."""

    winner: str
    scores: dict[str, int]
    reason: Reason


class Refused(_Effect, frozen=True, kw_only=True, tag="refused"):
    """The event changed nothing. `reason` is a sentence for the players."""

    reason: str


Prompt = TurnWaits | CardUp | StealWaits | Stealing | WhichTeam | GameOver
Effect = (
    Prompt
    | Judged
    | Point
    | PointRemoved
    | Passed
    | Discarded
    | Voided
    | TimeRanOut
    | Buzzed
    | Reveal
    | Moved
    | TurnMissed
    | Reshuffled
    | Paused
    | Unpaused
    | Resumed
    | Undone
    | Refused
)
