"""A game's state. It holds the answers, so interfaces are given a view of it instead."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from madgab_voice.cards.card import Card
from madgab_voice.rules.effects import Result, Reveal, RevealedCard
from madgab_voice.rules.pile import Deal, Pile
from madgab_voice.rules.plan import Standings, TurnPlan
from madgab_voice.rules.setup import Setup

# A turn that is "over" is settled at once, so a game is in that phase only when it has a winner.
Phase = Literal["ready", "solving", "which_team", "steal_ready", "stealing", "over"]


class Slot(Struct, frozen=True, kw_only=True):
    """A card in a turn. Its `id` is the number of its draw, so a card that is dealt again has a new one."""

    id: int
    place: int
    card: Card
    fate: Literal["open", "solved", "stolen", "discarded", "void"] = "open"
    teams: tuple[str, ...] = ()
    came_up: bool = False
    passed: bool = False
    drawn_for_steal: bool = False


class Dispute(Struct, frozen=True):
    """What a bare "that was right" refers to."""

    card: int
    by_stealer: bool


class Buzzer(Struct, frozen=True):
    team: str
    at: float


class Turn(Struct, frozen=True, kw_only=True):
    plan: TurnPlan
    phase: Phase = "ready"
    hand: tuple[Slot, ...] = ()
    left: float | None  # seconds as of the game's `now`: below 0 after the buzzer, None with no timer
    spare: float | None = 0.0  # what the solvers had left, in case an overrule gives them a card back
    wins: tuple[int, ...] = ()  # the cards won, the latest last
    dispute: Dispute | None = None
    asking: int | None = None
    buzzer: Buzzer | None = None
    revealed: bool = False

    @property
    def current(self) -> Slot | None:
        """The solvers' card."""
        return next((slot for slot in self.hand if slot.fate == "open" and not slot.passed), None)

    @property
    def stealable(self) -> tuple[Slot, ...]:
        steal = self.plan.steal
        if steal is None:
            return ()
        unwon = (slot for slot in self.hand if slot.fate == "open")
        return tuple(slot for slot in unwon if steal.shown or slot.came_up or slot.drawn_for_steal)

    @property
    def shown_to_stealer(self) -> tuple[Slot, ...]:
        shown = self.plan.steal is not None and self.plan.steal.shown
        return tuple(slot for slot in self.stealable if slot.drawn_for_steal or (shown and not slot.passed))

    @property
    def won(self) -> Counter[str]:
        return Counter(team for slot in self.hand for team in slot.teams)

    def slot(self, card: int | None) -> Slot | None:
        return next((slot for slot in self.hand if slot.id == card), None)

    def holding(self, changed: Slot) -> "Turn":
        return replace(self, hand=tuple(changed if slot.id == changed.id else slot for slot in self.hand))

    def result(self, slot: Slot) -> Result:
        if slot.fate != "open":
            return slot.fate
        if slot.passed:
            return "passed"
        return "missed" if self.revealed else "open"

    def reveal(self) -> Reveal:
        cards = tuple(
            RevealedCard(
                card=slot.id,
                puzzle=slot.card.puzzle,
                answer=slot.card.answer,
                result=self.result(slot),
                teams=slot.teams,
            )
            for slot in self.hand
        )
        return Reveal(team=self.plan.solvers[0], cards=cards)


class Played(Struct, frozen=True):
    """A finished turn and the standings before it, so that it can be corrected and settled again."""

    before: Standings
    turn: Turn


class Table(Struct, frozen=True, kw_only=True):
    """All that undo puts back. `last` is kept until the next turn starts."""

    standings: Standings
    turn: Turn
    pile: Pile
    last: Played | None = None


class Game(Struct, frozen=True, kw_only=True):
    """`now` is the time of the last event. `past` is the table before each move: a replay, remembered."""

    setup: Setup
    deal: Deal
    table: Table
    past: tuple[Table, ...] = ()
    now: float = 0.0
    paused: bool = False
    paused_at: float | None = None

    @property
    def phase(self) -> Phase:
        return self.table.turn.phase

    @property
    def running(self) -> bool:
        """Whether guesses are being taken, and the clock, if there is one, is going."""
        return not self.paused and self.phase in ("solving", "stealing")

    def left(self, now: float) -> float | None:
        left = self.table.turn.left
        return left - max(0.0, now - self.now) if self.running and left is not None else left
