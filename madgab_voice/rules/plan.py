"""What a game format and the turn machine say to each other."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct

from madgab_voice.rules.effects import Effect, Reason, Roles
from madgab_voice.rules.layout import Space
from madgab_voice.rules.setup import Setup, Team

CARDS_A_TURN = 3
STEAL_SECONDS = 10.0


class StealPlan(Struct, frozen=True, kw_only=True):
    """With `shown`, cards that were not passed are shown. Without, only cards that came up can be stolen."""

    team: str
    seconds: float | None
    shown: bool


class TurnPlan(Struct, frozen=True, kw_only=True):
    """One turn. `solvers` are the teams that may score before the steal, led by the one whose turn it is."""

    solvers: tuple[str, ...]
    seconds: float | None
    cards: int = CARDS_A_TURN
    roles: Roles = Roles()
    steal: StealPlan | None = None
    passing: bool = True
    both_score: bool = False
    wrong_discards: bool = False
    multiplier: int = 1
    space: Space | None = None
    tie_break: bool = False
    last_turn: bool = False

    @property
    def shared(self) -> bool:
        return len(self.solvers) > 1


class Outcome(Struct, frozen=True):
    winner: str
    reason: Reason


class Standings(Struct, frozen=True, kw_only=True):
    """Where a game stands between turns. Its dicts are replaced, never changed."""

    scores: dict[str, int]
    played: int = 0
    up: int = 0  # which of the set-up's teams solves next
    turns: dict[str, int] = {}  # each team's solving turns so far, which rotate its Coach or Reader
    steals: dict[str, int] = {}
    tied: tuple[str, ...] = ()
    waiting: dict[str, Space] = {}
    banked: dict[str, int] | None = None  # cards won in the first of Two turns
    outcome: Outcome | None = None

    def leader(self, team: Team) -> str:
        """The team's next Coach or Reader."""
        return team.players[self.turns.get(team.name, 0) % len(team.players)]

    def stealer(self, team: Team) -> str:
        return team.players[self.steals.get(team.name, 0) % len(team.players)]


class Format(Protocol):
    """A way to play: it plans each turn and settles its result."""

    def plan(self, setup: Setup, standings: Standings) -> TurnPlan: ...

    def scores(self, standings: Standings, won: Mapping[str, int]) -> dict[str, int]:
        """The scores during a turn in which each team has `won` so many cards."""

    def settle(
        self, setup: Setup, standings: Standings, plan: TurnPlan, won: Mapping[str, int]
    ) -> tuple[Standings, list[Effect]]:
        """The standings after a turn. Its `played`, `turns` and `steals` have been counted already."""


def added(counts: Mapping[str, int], more: Mapping[str, int]) -> dict[str, int]:
    return {name: counts.get(name, 0) + more.get(name, 0) for name in {**counts, **more}}
