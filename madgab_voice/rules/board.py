"""The board game: a race in which the space landed on changes the team's next turn."""

from collections.abc import Mapping

from msgspec.structs import replace

from madgab_voice.rules.effects import Effect, Moved, Roles, TurnMissed
from madgab_voice.rules.layout import Space
from madgab_voice.rules.plan import (
    CARDS_A_TURN,
    STEAL_SECONDS,
    Outcome,
    Standings,
    StealPlan,
    TurnPlan,
    added,
)
from madgab_voice.rules.setup import Setup

_CARDS: dict[Space | None, int] = {"four_cards": 4, "two_cards": 2}


class Board:
    def plan(self, setup: Setup, standings: Standings) -> TurnPlan:
        team, other = setup.teams[standings.up], setup.teams[1 - standings.up]
        space = standings.waiting.get(team.name)
        reader = None if setup.program_reads else standings.leader(team)
        if space == "to_everyone":
            return TurnPlan(
                solvers=(team.name, other.name),
                seconds=setup.timer(setup.seconds, team.players + other.players),
                roles=Roles(reader=reader),
                passing=setup.passing,
                both_score=True,
                wrong_discards=True,
                space=space,
            )
        stealer = standings.stealer(other)
        return TurnPlan(
            solvers=(team.name,),
            seconds=setup.timer(setup.seconds * (2 if space == "double_time" else 1), team.players),
            cards=_CARDS.get(space, CARDS_A_TURN),
            roles=Roles(reader=reader, stealer=stealer),
            steal=StealPlan(team=other.name, seconds=setup.timer(STEAL_SECONDS, [stealer]), shown=False),
            passing=setup.passing,
            multiplier=2 if space == "double_score" else 1,
            space=space,
        )

    def scores(self, standings: Standings, won: Mapping[str, int]) -> dict[str, int]:
        """Spaces moved. Pieces move only when the turn is over."""
        return dict(standings.scores)

    def settle(
        self, setup: Setup, standings: Standings, plan: TurnPlan, won: Mapping[str, int]
    ) -> tuple[Standings, list[Effect]]:
        if plan.space == "two_turns" and standings.banked is None:
            return replace(standings, banked=dict(won)), []
        won = added(standings.banked or {}, won)
        team, other = setup.teams[standings.up].name, setup.teams[1 - standings.up].name
        standings = _spent(replace(standings, banked=None), team)
        effects: list[Effect] = []
        for name, spaces in ((team, won.get(team, 0) * plan.multiplier), (other, won.get(other, 0))):
            if spaces:
                standings, moved = _move(setup, standings, name, spaces)
                effects.append(moved)
        if standings.outcome:
            return replace(standings, waiting={}), effects
        standings = replace(standings, up=1 - standings.up)
        while standings.waiting.get(name := setup.teams[standings.up].name) == "miss_a_turn":
            effects.append(TurnMissed(team=name))
            standings = replace(_spent(standings, name), up=1 - standings.up)
        return standings, effects


def _spent(standings: Standings, team: str) -> Standings:
    return replace(standings, waiting={name: s for name, s in standings.waiting.items() if name != team})


def _move(setup: Setup, standings: Standings, team: str, spaces: int) -> tuple[Standings, Moved]:
    standings = replace(_spent(standings, team), scores=added(standings.scores, {team: spaces}))
    position = min(standings.scores[team], setup.target)
    space = setup.board[position - 1] if position < setup.target else None
    if space is None:
        standings = replace(standings, outcome=standings.outcome or Outcome(team, "finish"))
    elif space != "blank":
        standings = replace(standings, waiting={**standings.waiting, team: space})
    return standings, Moved(team=team, spaces=spaces, position=position, space=space)
