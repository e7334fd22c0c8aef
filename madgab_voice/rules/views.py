"""All that a screen may show, with the secrets left out. `msgspec.json.encode` takes a `View` as it is."""

from msgspec import Struct

from madgab_voice.rules.effects import Result, Reveal, Roles
from madgab_voice.rules.layout import SPACE_NAMES, Space
from madgab_voice.rules.plan import Outcome
from madgab_voice.rules.queries import scores
from madgab_voice.rules.setup import Claim, FormatName
from madgab_voice.rules.state import Game, Phase, Slot, Turn


class TeamView(Struct, frozen=True, kw_only=True):
    """`won` counts this turn's cards: on the board, those not yet moved for.

    On the board, `position` runs from 0 (START) to the target (FINISH), and `waiting` acts on a later turn.
    """

    name: str
    players: tuple[str, ...]
    score: int
    won: int
    position: int | None
    waiting: Space | None


class CardView(Struct, frozen=True, kw_only=True):
    """A card of the turn in play. `puzzle` is None unless it may be shown. `card` names it in an event."""

    card: int
    result: Result
    teams: tuple[str, ...]
    puzzle: str | None


class SpaceView(Struct, frozen=True):
    position: int
    kind: Space
    name: str


class View(Struct, frozen=True, kw_only=True):
    format: FormatName
    target: int  # points, or spaces to FINISH, or with three players the turns each
    claim: Claim
    phase: Phase
    paused: bool
    turn: int
    team: str  # whose turn it is
    playing: tuple[str, ...]  # who may answer now, or after `ready`
    roles: Roles
    program_reads: bool
    look_away: str | None  # the Stealer, while the puzzles are not for their eyes
    space: Space | None  # the space that acts on this turn
    tie_break: bool
    last_turn: bool
    cards: int
    puzzles: tuple[str, ...]  # the card that is up, or those shown to the Stealer
    hidden: int  # cards to be stolen from memory
    hand: tuple[CardView, ...]
    buzzed: str | None
    seconds: float | None  # the length of the timer, and None if there is none
    seconds_left: float | None
    running: bool
    teams: tuple[TeamView, ...]
    board: tuple[SpaceView, ...]  # the spaces between START and FINISH
    reveal: Reveal | None  # the last turn, until the next one starts
    outcome: Outcome | None


def view(game: Game, now: float) -> View:
    setup, table, turn = game.setup, game.table, game.table.turn
    plan, over = turn.plan, turn.phase == "over"
    steal = plan.steal if turn.phase in ("steal_ready", "stealing") else None
    shown = _face_up(turn, paused=game.paused)
    left = game.left(now)
    return View(
        format=setup.format,
        target=setup.target,
        claim=setup.claim,
        phase=turn.phase,
        paused=game.paused,
        turn=table.standings.played + (0 if over else 1),
        team=plan.solvers[0],
        playing=() if over else (steal.team,) if steal else plan.solvers,
        roles=plan.roles,
        program_reads=setup.program_reads,
        look_away=plan.roles.stealer if turn.phase in ("ready", "solving") else None,
        space=plan.space,
        tie_break=plan.tie_break,
        last_turn=plan.last_turn,
        cards=plan.cards,
        puzzles=tuple(slot.card.puzzle for slot in shown),
        hidden=len(turn.stealable) - len(turn.shown_to_stealer) if steal else 0,
        hand=tuple(_card(turn, slot, face_up=slot in shown) for slot in turn.hand),
        buzzed=turn.buzzer.team if turn.buzzer else None,
        seconds=None if turn.revealed else steal.seconds if steal else plan.seconds,
        seconds_left=None if left is None else max(0.0, left),
        running=game.running,
        teams=_teams(game),
        board=tuple(SpaceView(n, kind, SPACE_NAMES[kind]) for n, kind in enumerate(setup.board, start=1)),
        reveal=table.last.turn.reveal() if table.last else None,
        outcome=table.standings.outcome,
    )


def _face_up(turn: Turn, *, paused: bool) -> tuple[Slot, ...]:
    if turn.phase == "steal_ready" or (turn.phase == "stealing" and not paused):
        return turn.shown_to_stealer
    slot = turn.current if turn.phase == "solving" else turn.slot(turn.asking)
    return (slot,) if slot and not paused else ()


def _card(turn: Turn, slot: Slot, *, face_up: bool) -> CardView:
    puzzle = slot.card.puzzle if face_up else None
    return CardView(card=slot.id, result=turn.result(slot), teams=slot.teams, puzzle=puzzle)


def _teams(game: Game) -> tuple[TeamView, ...]:
    setup, standings, turn = game.setup, game.table.standings, game.table.turn
    points, won, banked = scores(game), turn.won, standings.banked or {}
    return tuple(
        TeamView(
            name=team.name,
            players=team.players,
            score=points[team.name],
            won=won[team.name] + banked.get(team.name, 0),
            position=min(points[team.name], setup.target) if setup.format == "board" else None,
            waiting=None if team.name == turn.plan.solvers[0] else standings.waiting.get(team.name),
        )
        for team in setup.teams
    )
