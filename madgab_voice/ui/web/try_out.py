"""What runs during set-up: one sample card, which teaches the game and proves the microphone."""

from msgspec import Struct

from madgab_voice.cards.card import Card
from madgab_voice.judge.commands import typed_command
from madgab_voice.judge.verdict import Outcome
from madgab_voice.session.activity import Announcements
from madgab_voice.session.hearing import Focus, Guess
from madgab_voice.session.notices import Notice, menu_of
from madgab_voice.session.options import ASKING, OPTIONS, Options

_SAMPLE = Card(puzzle="high dance seek", answer="hide and seek")
_GAMES = ("practice", "sprint", "daily", "classic game", "board game", "two players")


class Chosen(Notice, frozen=True, kw_only=True, tag="chosen"):
    """From the menu. The leading page starts it, with the names and options in its form."""

    choice: str


class TryOutView(Struct, frozen=True, kw_only=True):
    """`verdict` is the last one, and `tries` tells it from the same verdict given again."""

    puzzle: str
    verdict: Outcome | None
    tries: int


class TryOut:
    """An `Activity` with no clock or score. With `options`, it is a menu too."""

    is_over = False
    deadline = None

    def __init__(self, options: Options | None) -> None:
        self.can_resume = False
        self.has_chosen = False
        self._options = options
        self._verdict: Outcome | None = None
        self._tries = 0

    @property
    def _choices(self) -> tuple[str, ...]:
        return (*_GAMES, *["saved game"] * self.can_resume, OPTIONS)

    def focus(self) -> Focus:
        if self._options and self._options.is_open:
            return self._options.focus()
        names = (*self._choices, *ASKING) if self._options else ()
        return Focus(cards=(_SAMPLE,), commands={name: name for name in names})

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
        return [menu_of(self._choices)] if self._options else []

    def command(self, words: str, now: float) -> Announcements | None:
        if self._options and self._options.is_open:
            answered = self._options.command(words)
            return answered if self._options.is_open else self.open(now)
        name = typed_command(words, self.focus().commands)
        if name is None or self._options is None:
            return None
        if name in ASKING:
            return self.open(now)
        if name == OPTIONS:
            return self._options.open()
        self.has_chosen = True
        return [Chosen(choice=name)]

    def time_up(self, now: float) -> Announcements:
        return []

    def hold(self, held: bool, now: float) -> Announcements:
        return []

    def close(self, now: float) -> None:
        """Nothing is stored."""
