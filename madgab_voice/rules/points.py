"""The formats that are played for points: two teams, two players and three players."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from msgspec.structs import replace

from madgab_voice.rules.effects import Effect, Reason, Roles
from madgab_voice.rules.plan import STEAL_SECONDS, Outcome, Standings, StealPlan, TurnPlan, added
from madgab_voice.rules.setup import Setup, Team


class _ForPoints(ABC):
    """Sides take turns in order. Play ends only after a whole round, and a tie goes to one shared card."""

    reason: Reason = "target"

    @abstractmethod
    def _cast(self, setup: Setup, standings: Standings) -> tuple[Roles, StealPlan | None]: ...

    def _is_last_round(self, setup: Setup, standings: Standings) -> bool:
        return max(standings.scores.values()) >= setup.target

    def plan(self, setup: Setup, standings: Standings) -> TurnPlan:
        if standings.tied:
            players = [name for team in setup.teams if team.name in standings.tied for name in team.players]
            seconds = setup.timer(setup.seconds, players)
            return TurnPlan(solvers=standings.tied, seconds=seconds, cards=1, tie_break=True)
        team = setup.teams[standings.up]
        roles, steal = self._cast(setup, standings)
        return TurnPlan(
            solvers=(team.name,),
            seconds=setup.timer(setup.seconds, team.players),
            roles=roles,
            steal=steal,
            last_turn=team == setup.teams[-1] and self._is_last_round(setup, standings),
        )

    def scores(self, standings: Standings, won: Mapping[str, int]) -> dict[str, int]:
        return added(standings.scores, won)

    def settle(
        self, setup: Setup, standings: Standings, plan: TurnPlan, won: Mapping[str, int]
    ) -> tuple[Standings, list[Effect]]:
        standings = replace(standings, scores=self.scores(standings, won))
        if plan.tie_break:
            return _decided(standings, "tie_break"), []
        standings = replace(standings, up=(standings.up + 1) % len(setup.teams))
        if standings.up == 0 and self._is_last_round(setup, standings):
            return _decided(standings, self.reason), []
        return standings, []


class Classic(_ForPoints):
    def _cast(self, setup: Setup, standings: Standings) -> tuple[Roles, StealPlan | None]:
        team, other = setup.teams[standings.up], _after(setup, standings, 1)
        coach = standings.leader(team) if len(team.players) > 1 else None
        stealer = standings.stealer(other)
        return Roles(coach=coach, stealer=stealer), _steal(setup, other, stealer)


class TwoPlayers(_ForPoints):
    def _cast(self, setup: Setup, standings: Standings) -> tuple[Roles, StealPlan | None]:
        return Roles(), None


class ThreePlayers(_ForPoints):
    reason: Reason = "most_points"

    def _cast(self, setup: Setup, standings: Standings) -> tuple[Roles, StealPlan | None]:
        stealer, dealer = _after(setup, standings, 1), _after(setup, standings, 2)
        return Roles(dealer=dealer.name, stealer=stealer.name), _steal(setup, stealer, stealer.name)

    def _is_last_round(self, setup: Setup, standings: Standings) -> bool:
        return standings.turns.get(setup.teams[0].name, 0) >= setup.target


def _after(setup: Setup, standings: Standings, places: int) -> Team:
    return setup.teams[(standings.up + places) % len(setup.teams)]


def _steal(setup: Setup, team: Team, stealer: str) -> StealPlan:
    return StealPlan(team=team.name, seconds=setup.timer(STEAL_SECONDS, [stealer]), shown=True)


def _decided(standings: Standings, reason: Reason) -> Standings:
    best = max(standings.scores.values())
    leaders = tuple(name for name, score in standings.scores.items() if score == best)
    if len(leaders) > 1:
        return replace(standings, tied=leaders)
    return replace(standings, tied=(), outcome=Outcome(leaders[0], reason))
