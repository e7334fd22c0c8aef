"""The turn machine: it plays a `TurnPlan`, and knows nothing of formats."""

from msgspec.structs import replace

from madgab_voice.rules.effects import Buzzed, Judged, Passed, TimeRanOut
from madgab_voice.rules.events import Buzz, Guess, NameTeam
from madgab_voice.rules.state import Buzzer, Dispute, Slot, Turn
from madgab_voice.rules.step import (
    RefusalError,
    Step,
    advance,
    ask_which_team,
    award,
    discard,
    end_solving,
    finish,
    is_out,
    teams_named,
)

# A buzz claims an answer begun this soon after it. For a later one the teams are asked.
BUZZ_SECONDS = 5.0

_NOT_NOW = {
    "ready": 'The turn has not started: say "ready".',
    "solving": "The turn is under way.",
    "which_team": 'Say which team got it, or "both".',
    "steal_ready": 'The steal has not started: say "ready", or "pass".',
    "stealing": "The steal is under way.",
    "over": "The game is over.",
}


def not_now(turn: Turn) -> RefusalError:
    return RefusalError(_NOT_NOW[turn.phase])


def open_slots(turn: Turn) -> tuple[Slot, ...]:
    if turn.phase == "solving" and turn.current:
        return (turn.current,)
    return turn.stealable if turn.phase == "stealing" else ()


def start(turn: Turn, step: Step) -> Turn:
    if turn.phase == "steal_ready":
        return replace(turn, phase="stealing", dispute=None)
    if turn.phase != "ready":
        raise not_now(turn)
    hand: tuple[Slot, ...] = ()
    while len(hand) < turn.plan.cards and (slot := step.draw(hand)):
        hand = (*hand, slot)
    return advance(replace(turn, phase="solving", hand=hand), step)


def guess(turn: Turn, event: Guess, step: Step) -> Turn:
    if turn.phase not in ("solving", "stealing"):
        raise not_now(turn)
    slot = next((slot for slot in open_slots(turn) if slot.id == event.card), None)
    if slot is None:
        raise RefusalError("That guess was for a card that is no longer in play.")
    if turn.left is not None and is_out(turn.left + step.now - event.began):
        raise RefusalError("That guess began after time ran out.")
    step.effects.append(Judged(verdict=event.verdict, card=slot.id))
    if event.verdict == "correct":
        return _right_answer(turn, slot, event.began, step)
    turn = replace(turn, dispute=Dispute(slot.id, by_stealer=turn.phase == "stealing"))
    if event.verdict != "wrong":
        return turn
    turn = replace(turn, buzzer=None)
    return discard(turn, slot, step) if event.committed and turn.plan.wrong_discards else turn


def _right_answer(turn: Turn, slot: Slot, began: float, step: Step) -> Turn:
    if turn.phase == "stealing" and turn.plan.steal:
        return award(turn, slot, (turn.plan.steal.team,), step)
    if not turn.plan.shared:
        return award(turn, slot, turn.plan.solvers, step)
    if turn.buzzer and began <= turn.buzzer.at + BUZZ_SECONDS:
        return award(turn, slot, (turn.buzzer.team,), step)
    return ask_which_team(turn, slot)


def pass_card(turn: Turn, step: Step) -> Turn:
    if turn.phase in ("steal_ready", "stealing"):
        return finish(turn)
    slot = turn.current
    if turn.phase != "solving" or slot is None:
        raise not_now(turn)
    if not turn.plan.passing:
        raise RefusalError('Passing is off in this game. Say "give up" to end the turn.')
    if is_out(turn.left):
        # A pass after the buzzer must not hide the card from the Stealer.
        return advance(turn, step)
    step.effects.append(Passed(card=slot.id))
    dispute = turn.dispute if turn.dispute and turn.dispute.card == slot.id else None
    turn = replace(turn, dispute=dispute, buzzer=None)
    return advance(turn.holding(replace(slot, passed=True)), step)


def give_up(turn: Turn) -> Turn:
    if turn.phase != "solving":
        raise not_now(turn)
    if turn.plan.passing:
        raise RefusalError('Say "pass" to drop a card.')
    return end_solving(replace(turn, left=0.0))


def time_up(turn: Turn, step: Step) -> Turn:
    if turn.phase not in ("solving", "stealing"):
        raise not_now(turn)
    if not is_out(turn.left):
        raise RefusalError("There is still time.")
    step.effects.append(TimeRanOut())
    if turn.phase == "solving":
        return end_solving(turn)
    return finish(replace(turn, dispute=turn.dispute or Dispute(turn.stealable[0].id, by_stealer=True)))


def name_team(turn: Turn, event: NameTeam | Buzz, step: Step) -> Turn:
    slot = turn.slot(turn.asking)
    if slot is None:
        raise RefusalError("No answer is waiting for a team's name.")
    return award(turn, slot, teams_named(event.team, turn.plan.solvers, or_both=True), step)


def buzz(turn: Turn, event: Buzz, step: Step) -> Turn:
    if turn.phase == "which_team":
        return name_team(turn, event, step)
    if turn.phase != "solving" or not turn.plan.shared:
        raise RefusalError("Buzzers are for a card that is open to more than one team.")
    (team,) = teams_named(event.team, turn.plan.solvers, or_both=False)
    if turn.buzzer and event.at <= turn.buzzer.at + BUZZ_SECONDS:
        raise RefusalError(f"{turn.buzzer.team} buzzed first.")
    step.effects.append(Buzzed(team=team))
    return replace(turn, buzzer=Buzzer(team, event.at))
