"""The reducer: it keeps the clock, pauses and undoes, and joins the turn machine to the format."""

from msgspec.structs import replace

from madgab_voice.errors import InputError
from madgab_voice.rules import corrections, events
from madgab_voice.rules import turn as machine
from madgab_voice.rules.effects import (
    Effect,
    Paused,
    Point,
    PointRemoved,
    Refused,
    Resumed,
    Undone,
    Unpaused,
)
from madgab_voice.rules.formats import FORMATS
from madgab_voice.rules.pile import Deal, Pile
from madgab_voice.rules.plan import CARDS_A_TURN, Standings, added
from madgab_voice.rules.queries import prompt, scores
from madgab_voice.rules.setup import Setup
from madgab_voice.rules.state import Game, Played, Table, Turn
from madgab_voice.rules.step import RefusalError, Step

Change = tuple[Game, list[Effect]]


def new_game(setup: Setup, deal: Deal) -> Game:
    """A game whose first turn waits for `ready`: announce it with `prompt(game)`."""
    if len(deal.cards) < CARDS_A_TURN:
        raise InputError(
            f"The deck is too small: a turn takes {CARDS_A_TURN} cards, and it has {len(deal.cards)}."
        )
    standings = Standings(scores={team.name: 0 for team in setup.teams})
    pile = Pile(tuple(range(len(deal.cards))))
    table = Table(standings=standings, turn=_next_turn(setup, standings), pile=pile)
    return Game(setup=setup, deal=deal, table=table)


def apply(game: Game, event: events.Event) -> Change:
    """The game after an event, and what to announce, in order.

    An event that is stale or out of place gives back the very same game and one `Refused`.
    """
    try:
        after, effects = _handle(game, event)
    except RefusalError as refusal:
        return game, [Refused(reason=str(refusal))]
    waits_for = prompt(after)
    if waits_for and (waits_for != prompt(game) or isinstance(event, events.Undo | events.Reopen)):
        effects.append(waits_for)
    return after, effects


def _handle(game: Game, event: events.Event) -> Change:
    if isinstance(event, events.Reopen):
        game = _with_turn(game, replace(game.table.turn, buzzer=None))
        return replace(game, now=event.at, paused=True, paused_at=None), [Resumed(scores=scores(game))]
    game = replace(
        _with_turn(game, replace(game.table.turn, left=game.left(event.at))), now=max(game.now, event.at)
    )
    match event:
        case events.Pause():
            return _pause(game)
        case events.Resume():
            return _unpause(game)
        case events.Undo():
            return _undo(game)
        case events.Ready() if game.paused:
            game, effects = _unpause(game)
            if game.phase not in ("ready", "steal_ready"):
                return game, effects
            game, started = _play(game, event)
            return game, effects + started
        case _:
            return _play(game, event)


def _with_turn(game: Game, turn: Turn) -> Game:
    return replace(game, table=replace(game.table, turn=turn))


def _pause(game: Game) -> Change:
    if game.phase == "over":
        raise machine.not_now(game.table.turn)
    if game.paused:
        raise RefusalError("The game is paused already.")
    return replace(game, paused=True, paused_at=game.now), [Paused()]


def _unpause(game: Game) -> Change:
    if not game.paused:
        raise RefusalError("The game is not paused.")
    return replace(game, paused=False, paused_at=None), [Unpaused()]


def _undo(game: Game) -> Change:
    if not game.past:
        raise RefusalError("There is nothing to undo.")
    after = replace(game, table=game.past[-1], past=game.past[:-1])
    after = _with_turn(after, replace(after.table.turn, buzzer=None))
    return after, [*_points_changed(game.table, after.table), Undone(scores=scores(after))]


def _points_changed(before: Table, after: Table) -> list[Effect]:
    old, new = (table.last.turn if table.last else table.turn for table in (before, after))
    effects: list[Effect] = []
    for slot in new.hand:
        if (was := old.slot(slot.id)) and was.teams != slot.teams:
            effects += [PointRemoved(team=team, card=slot.id) for team in was.teams]
            effects += [Point(team=team, card=slot.id, stolen=slot.fate == "stolen") for team in slot.teams]
    return effects


def _play(game: Game, event: events.TurnEvent) -> Change:
    table = game.table
    standings, turn = table.standings, table.turn
    if table.last and isinstance(event, events.Overrule | events.Void):
        standings, turn = table.last.before, table.last.turn
    step = Step(game.deal, table.pile, _clock_time(game, event))
    played = _move(turn, event, step)
    if played.phase == "over":
        table = _settle(game.setup, standings, played, step)
    else:
        table = Table(standings=standings, turn=played, pile=step.pile)
    # Undoing the buzzer would only sound it again, so undo goes back to the move before it.
    moved = (played.hand, played.phase) != (turn.hand, turn.phase) and not isinstance(event, events.TimeUp)
    past = (*game.past, game.table) if moved else game.past
    paused = game.paused and table.turn.phase != "over"
    return replace(game, table=table, past=past, paused=paused), step.effects


def _clock_time(game: Game, event: events.TurnEvent) -> float:
    """When the clock last ran. A pause holds up play, but not corrections or words spoken before it."""
    if not game.paused or game.phase not in ("solving", "stealing"):
        return game.now
    if isinstance(event, events.Overrule | events.Void):
        return game.now
    if isinstance(event, events.Guess) and game.paused_at is not None and event.began < game.paused_at:
        return game.paused_at
    raise RefusalError('The game is paused: say "ready" to go on.')


def _move(turn: Turn, event: events.TurnEvent, step: Step) -> Turn:
    match event:
        case events.Ready():
            return machine.start(turn, step)
        case events.Guess():
            return machine.guess(turn, event, step)
        case events.Pass():
            return machine.pass_card(turn, step)
        case events.GiveUp():
            return machine.give_up(turn)
        case events.TimeUp():
            return machine.time_up(turn, step)
        case events.NameTeam():
            return machine.name_team(turn, event, step)
        case events.Buzz():
            return machine.buzz(turn, event, step)
        case events.Overrule():
            return corrections.overrule(turn, event, step)
        case events.Void():
            return corrections.void(turn, event, step)


def _settle(setup: Setup, before: Standings, turn: Turn, step: Step) -> Table:
    plan = turn.plan
    counted = replace(
        before,
        played=before.played + 1,
        turns=added(before.turns, {} if plan.tie_break else {plan.solvers[0]: 1}),
        steals=added(before.steals, {plan.steal.team: 1} if plan.steal else {}),
    )
    standings, effects = FORMATS[setup.format].settle(setup, counted, plan, turn.won)
    step.effects += [turn.reveal(), *effects]
    following = replace(turn, hand=()) if standings.outcome else _next_turn(setup, standings)
    return Table(standings=standings, turn=following, pile=step.pile, last=Played(before, turn))


def _next_turn(setup: Setup, standings: Standings) -> Turn:
    plan = FORMATS[setup.format].plan(setup, standings)
    return Turn(plan=plan, left=plan.seconds)
