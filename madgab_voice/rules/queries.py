"""What a session asks of a game."""

from msgspec import Struct

from madgab_voice.cards.card import Card
from madgab_voice.rules.effects import CardUp, GameOver, Prompt, Stealing, StealWaits, TurnWaits, WhichTeam
from madgab_voice.rules.formats import FORMATS
from madgab_voice.rules.state import Game, Turn
from madgab_voice.rules.turn import open_slots


class OpenCard(Struct, frozen=True):
    """A card with its answer. `id` is what a `Guess` names."""

    id: int
    card: Card


def open_cards(game: Game) -> tuple[OpenCard, ...]:
    """The cards to judge against: one while solving, all that are left in a steal, else none. Secret."""
    slots = open_slots(game.table.turn) if game.running else ()
    return tuple(OpenCard(slot.id, slot.card) for slot in slots)


def peek(game: Game) -> Card | None:
    """The card that is up, for the Coach or the opponents. Nobody may look at a card open to both teams."""
    turn = game.table.turn
    if game.running and turn.phase == "solving" and not turn.plan.shared and turn.current:
        return turn.current.card
    return None


def deadline(game: Game) -> float | None:
    """When the buzzer is due, or None if no clock is running."""
    left = game.table.turn.left
    return game.now + left if game.running and left is not None else None


def scores(game: Game) -> dict[str, int]:
    """Each team's points so far, or the spaces that it has moved."""
    return FORMATS[game.setup.format].scores(game.table.standings, game.table.turn.won)


def prompt(game: Game) -> Prompt | None:
    """What the game waits for: to announce a new game, or for "repeat". None while a pause hides it."""
    turn, standings = game.table.turn, game.table.standings
    if standings.outcome:
        return GameOver(winner=standings.outcome.winner, scores=scores(game), reason=standings.outcome.reason)
    if turn.phase == "ready":
        return _turn_waits(turn, standings.played + 1)
    if turn.asking is not None:
        return WhichTeam(teams=turn.plan.solvers, card=turn.asking)
    if game.paused and turn.phase != "steal_ready":
        return None
    if turn.phase == "solving" and turn.current:
        return CardUp(puzzle=turn.current.card.puzzle, card=turn.current.id)
    return _steal(turn)


def _turn_waits(turn: Turn, number: int) -> TurnWaits:
    plan = turn.plan
    return TurnWaits(
        team=plan.solvers[0],
        teams=plan.solvers,
        number=number,
        roles=plan.roles,
        cards=plan.cards,
        seconds=plan.seconds,
        space=plan.space,
        tie_break=plan.tie_break,
        last_turn=plan.last_turn,
    )


def _steal(turn: Turn) -> StealWaits | Stealing:
    assert turn.plan.steal
    team = turn.plan.steal.team
    puzzles = tuple(slot.card.puzzle for slot in turn.shown_to_stealer)
    hidden = len(turn.stealable) - len(puzzles)
    if turn.phase == "stealing":
        return Stealing(team=team, puzzles=puzzles, hidden=hidden)
    return StealWaits(team=team, puzzles=puzzles, hidden=hidden, stealer=turn.plan.roles.stealer)
