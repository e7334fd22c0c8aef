"""The working space for one event, and the moves that play and corrections share."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from madgab_voice.rules.effects import Discarded, Effect, Point, Reshuffled, TimeRanOut
from madgab_voice.rules.names import BOTH, name_key
from madgab_voice.rules.pile import Deal, Pile, draw
from madgab_voice.rules.state import Dispute, Slot, Turn

# Sums of times are not exact, and a buzzer sent on the deadline must not be refused as early.
_INSTANT = 1e-6


class RefusalError(Exception):
    """The event makes no sense now. The message is for the players."""


@dataclass(slots=True)
class Step:
    """Lives for one event, collecting its draws and effects. `now` is the time that `Turn.left` is from."""

    deal: Deal
    pile: Pile
    now: float
    effects: list[Effect] = field(default_factory=list)

    def draw(self, hand: tuple[Slot, ...]) -> Slot | None:
        """A card that is not in this hand, if the deck has one."""
        drawn = draw(self.deal, self.pile, {slot.place for slot in hand})
        if drawn is None:
            return None
        self.pile, place, ran_out = drawn
        if ran_out and Reshuffled() not in self.effects:
            self.effects.append(Reshuffled())
        return Slot(id=self.pile.drawn, place=place, card=self.deal.cards[place])


def is_out(left: float | None) -> bool:
    return left is not None and left <= _INSTANT


def advance(turn: Turn, step: Step) -> Turn:
    """After a card's fate has changed: bring up the next, or move on to the steal or the end."""
    if turn.phase == "solving":
        slot = turn.current
        if slot is None:
            return end_solving(turn)
        if is_out(turn.left):
            step.effects.append(TimeRanOut())
            return end_solving(turn)
        return turn.holding(replace(slot, came_up=True))
    if turn.phase in ("steal_ready", "stealing") and not turn.stealable:
        return finish(turn)
    return turn


def end_solving(turn: Turn) -> Turn:
    slot = turn.current
    if slot and slot.came_up and not turn.dispute:
        turn = replace(turn, dispute=Dispute(slot.id, by_stealer=False))
    if turn.plan.steal and turn.stealable:
        return replace(turn, phase="steal_ready", spare=turn.left, left=turn.plan.steal.seconds, buzzer=None)
    return finish(turn)


def finish(turn: Turn) -> Turn:
    return replace(turn, phase="over", revealed=True, left=None, buzzer=None)


def award(turn: Turn, slot: Slot, teams: tuple[str, ...], step: Step) -> Turn:
    """Give a card to one team or to several. A team that is not solving has stolen it."""
    turn = replace(stop_asking(turn), dispute=None, buzzer=None)
    if len(teams) > 1 and not turn.plan.both_score:
        return discard(turn, slot, step)
    stolen = teams[0] not in turn.plan.solvers
    step.effects.extend(Point(team=team, card=slot.id, stolen=stolen) for team in teams)
    turn = turn.holding(replace(slot, fate="stolen" if stolen else "solved", teams=teams))
    return advance(replace(turn, wins=(*turn.wins, slot.id)), step)


def discard(turn: Turn, slot: Slot, step: Step) -> Turn:
    step.effects.append(Discarded(card=slot.id))
    return advance(turn.holding(replace(slot, fate="discarded")), step)


def ask_which_team(turn: Turn, slot: Slot) -> Turn:
    return replace(turn, phase="which_team", asking=slot.id, buzzer=None)


def stop_asking(turn: Turn) -> Turn:
    if turn.phase != "which_team":
        return turn
    return replace(turn, phase="over" if turn.revealed else "solving", asking=None)


def teams_named(name: str, allowed: tuple[str, ...], *, or_both: bool) -> tuple[str, ...]:
    key = name_key(name)
    if or_both and key == BOTH:
        return allowed
    named = tuple(team for team in allowed if name_key(team) == key)
    if not named:
        raise RefusalError(f"Only {' or '.join(allowed)} can win this card.")
    return named
