"""Overruling a verdict and voiding a card, in a turn that is under way or just over."""

from msgspec.structs import replace

from madgab_voice.rules.effects import PointRemoved, Voided
from madgab_voice.rules.events import Overrule, Void
from madgab_voice.rules.state import Dispute, Slot, Turn
from madgab_voice.rules.step import (
    RefusalError,
    Step,
    advance,
    ask_which_team,
    award,
    is_out,
    stop_asking,
    teams_named,
)


def overrule(turn: Turn, event: Overrule, step: Step) -> Turn:
    return _was_right(turn, event, step) if event.right else _was_wrong(turn, event.card, step)


def _was_right(turn: Turn, event: Overrule, step: Step) -> Turn:
    if turn.phase == "which_team":
        raise RefusalError('Say which team got it, or "both".')
    slot = _chosen(turn, event.card, _in_question(turn), "There is no rejected guess to overrule.")
    teams = _claimants(turn, slot, event.team)
    if slot.teams and (event.team is None or teams == slot.teams):
        raise RefusalError("That card has been won already.")
    if not _could_have_won(turn, slot, teams):
        raise RefusalError("That card was not in play for them.")
    turn, slot = _taken_back(turn, slot, step)
    return award(turn, slot, teams, step) if teams else ask_which_team(turn, slot)


def _in_question(turn: Turn) -> int | None:
    if turn.dispute:
        return turn.dispute.card
    if turn.phase == "solving" and turn.current:
        return turn.current.id
    return turn.stealable[0].id if turn.phase == "stealing" else None


def _claimants(turn: Turn, slot: Slot, named: str | None) -> tuple[str, ...]:
    """Who gets a card that was right. Empty if the teams must be asked."""
    plan = turn.plan
    thieves = (plan.steal.team,) if plan.steal and turn.phase in ("stealing", "over") else ()
    if named is not None:
        return teams_named(named, plan.solvers + thieves, or_both=plan.shared)
    disputed = turn.dispute if turn.dispute and turn.dispute.card == slot.id else None
    if disputed.by_stealer if disputed else turn.phase == "stealing" or not slot.came_up:
        return thieves
    return () if plan.shared else plan.solvers


def _could_have_won(turn: Turn, slot: Slot, teams: tuple[str, ...]) -> bool:
    steal = turn.plan.steal
    if steal and teams == (steal.team,):
        return slot.came_up or slot.drawn_for_steal or steal.shown
    return slot.came_up


def _was_wrong(turn: Turn, card: int | None, step: Step) -> Turn:
    if turn.phase == "which_team":
        if card not in (None, turn.asking):
            raise RefusalError('Say which team got it, or "both".')
        return advance(stop_asking(turn), step)
    slot = _chosen(turn, card, _last_won(turn), "There is no point to take back.")
    if not slot.teams:
        raise RefusalError("Nobody has won that card.")
    by_stealer = slot.fate == "stolen"
    turn, slot = _taken_back(turn, slot, step)
    turn = replace(turn, dispute=Dispute(slot.id, by_stealer), buzzer=None)
    return advance(_solving_again(turn), step)


def void(turn: Turn, event: Void, step: Step) -> Turn:
    slot = _chosen(turn, event.card, _at_hand(turn), "Choose the card to void.")
    if turn.phase == "which_team" and slot.id != turn.asking:
        raise RefusalError('Say which team got it, or "both".')
    turn = stop_asking(turn)
    was_up, was_solved = slot == turn.current, slot.fate == "solved"
    turn, slot = _taken_back(turn, slot, step)
    turn = replace(turn.holding(replace(slot, fate="void")), dispute=None, buzzer=None)
    if was_solved:
        turn = _solving_again(turn)
    # The new card goes to whoever lost the old one, if they can still play it.
    for_steal = turn.phase in ("steal_ready", "stealing") and not was_solved
    new = step.draw(turn.hand) if turn.phase == "solving" or for_steal else None
    step.effects.append(Voided(card=slot.id, replaced=new is not None))
    if new:
        place = [held.id for held in turn.hand].index(slot.id) + 1 if was_up else len(turn.hand)
        new = replace(new, drawn_for_steal=for_steal)
        turn = replace(turn, hand=(*turn.hand[:place], new, *turn.hand[place:]))
    return advance(turn, step)


def _at_hand(turn: Turn) -> int | None:
    """The card that a bare "void" means."""
    if turn.phase == "which_team":
        return turn.asking
    if turn.phase == "solving" and turn.current:
        return turn.current.id
    if turn.phase == "over":
        return _last_won(turn)
    return turn.stealable[0].id if len(turn.stealable) == 1 else None


def _last_won(turn: Turn) -> int | None:
    return turn.wins[-1] if turn.wins else None


def _chosen(turn: Turn, named: int | None, meant: int | None, otherwise: str) -> Slot:
    slot = turn.slot(meant if named is None else named)
    if slot is None:
        raise RefusalError(otherwise if named is None else "That card is not part of this turn.")
    if slot.fate == "void":
        raise RefusalError("That card has been voided.")
    return slot


def _taken_back(turn: Turn, slot: Slot, step: Step) -> tuple[Turn, Slot]:
    if not slot.teams:
        return turn, slot
    step.effects.extend(PointRemoved(team=team, card=slot.id) for team in slot.teams)
    slot = replace(slot, fate="open", teams=())
    return replace(turn.holding(slot), wins=tuple(card for card in turn.wins if card != slot.id)), slot


def _solving_again(turn: Turn) -> Turn:
    """Solvers who finished early get the rest of their time, unless the steal has begun."""
    if turn.phase == "steal_ready" and not is_out(turn.spare):
        return replace(turn, phase="solving", left=turn.spare)
    return turn
