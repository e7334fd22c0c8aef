"""What runs during set-up: one sample card, which teaches the game and proves the microphone."""

from msgspec import Struct

from madgab_voice.cards.card import Card
from madgab_voice.judge.verdict import Outcome
from madgab_voice.session.activity import Announcements
from madgab_voice.session.hearing import Focus, Guess

_SAMPLE = Card(puzzle="high dance seek", answer="hide and seek")


class TryOutView(Struct, frozen=True, kw_only=True):
    """`verdict` is the last one, and `tries` tells it from the same verdict given again."""

    puzzle: str
    verdict: Outcome | None
    tries: int


class TryOut:
    """An `Activity` with no clock, score or commands."""

    is_over = False
    deadline = None

    def __init__(self) -> None:
        self._verdict: Outcome | None = None
        self._tries = 0

    def focus(self) -> Focus:
        return Focus(cards=(_SAMPLE,))

    def view(self, now: float) -> TryOutView:
        return TryOutView(puzzle=_SAMPLE.puzzle, verdict=self._verdict, tries=self._tries)

    def guess(self, guess: Guess, now: float) -> Announcements:
        outcome = guess.verdict.outcome
        chatter = outcome is Outcome.WRONG and self._verdict is Outcome.CORRECT
        if outcome is not Outcome.SILENCE and not chatter:
            self._verdict = outcome
            self._tries += 1
        return []

    def open(self, now: float) -> Announcements:
        return []

    def command(self, words: str, now: float) -> None:
        return None

    def time_up(self, now: float) -> Announcements:
        return []

    def hold(self, held: bool, now: float) -> Announcements:
        return []

    def close(self, now: float) -> None:
        """Nothing is stored."""
