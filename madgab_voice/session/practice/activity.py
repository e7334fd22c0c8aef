"""A solo round: one card at a time, until the deck or the player is done."""

from collections.abc import Sequence
from typing import cast

from madgab_voice.cards.card import Card
from madgab_voice.judge.commands import typed_command
from madgab_voice.judge.tolerance import Leniency
from madgab_voice.judge.verdict import Outcome
from madgab_voice.rules import events
from madgab_voice.rules.effects import (
    CardUp,
    GameOver,
    Judged,
    Passed,
    Paused,
    Point,
    Refused,
    TimeRanOut,
    Unpaused,
)
from madgab_voice.rules.setup import Claim
from madgab_voice.session.activity import Announcements, claim_needed
from madgab_voice.session.hearing import Focus, Guess
from madgab_voice.session.notices import AnswerShown, Help, Scores
from madgab_voice.session.practice.views import PracticeView

PLAYER = "You"
_PLAYING = {"pass": "pass", "i pass": "pass", "skip": "pass"} | {
    n: n for n in ("repeat", "pause", "score", "help")
}
_PAUSED = {name: name for name in ("resume", "ready", "score", "help")}


class Practice:
    def __init__(self, cards: Sequence[Card], seconds: float, claim: Claim, leniency: Leniency) -> None:
        """`seconds` is the time for each card, and 0 is no limit."""
        self._cards = cards
        self._seconds = seconds or None
        self._claim = claim
        self._leniency = leniency
        self._index = self._solved = 0
        self._shown_at = 0.0
        self._paused_at: float | None = None
        self._held = False

    @property
    def is_over(self) -> bool:
        return self._index == len(self._cards)

    @property
    def deadline(self) -> float | None:
        return self._shown_at + self._seconds if self._seconds and self._is_running else None

    @property
    def _is_running(self) -> bool:
        return not self.is_over and self._paused_at is None

    def focus(self) -> Focus:
        if not self._is_running:
            return Focus(commands=_PAUSED)
        return Focus((self._cards[self._index],), _PLAYING, self._leniency)

    def view(self, now: float) -> PracticeView:
        spent = (now if self._paused_at is None else self._paused_at) - self._shown_at
        return PracticeView(
            player=PLAYER,
            mode="untimed",
            difficulty=None,
            total=len(self._cards),
            returning=False,
            streak=0,
            hints=(),
            hints_left=0,
            coaching=None,
            summary=None,
            puzzle=self._cards[self._index].puzzle if self._is_running else None,
            number=min(self._index + 1, len(self._cards)),
            solved=self._solved,
            paused=self._paused_at is not None,
            seconds=self._seconds,
            seconds_left=max(0.0, self._seconds - spent) if self._seconds else None,
        )

    def open(self, now: float) -> Announcements:
        self._shown_at = now
        return self._prompt()

    def guess(self, guess: Guess, now: float) -> Announcements:
        if guess.verdict.outcome is Outcome.SILENCE or guess.began_at > (self.deadline or guess.began_at):
            return []
        if prompt := claim_needed(guess, self._claim):
            return [Judged(verdict="close", card=self._index), prompt]
        judged = Judged(verdict=cast(events.Verdict, guess.verdict.outcome.value), card=self._index)
        if guess.verdict.outcome is not Outcome.CORRECT:
            return [judged]
        self._solved += 1
        return [judged, Point(team=PLAYER, card=self._index, stolen=False), *self._next(now, solved=True)]

    def command(self, words: str, now: float) -> Announcements | None:
        match typed_command(words, _PLAYING | _PAUSED):
            case None:
                return None
            case "score":
                return [Scores(scores={PLAYER: self._solved})]
            case "help":
                return [Help(commands=tuple(dict.fromkeys(self.focus().commands.values())))]
            case "resume" | "ready":
                return self._resume(now)
            case _ if not self._is_running:
                return [
                    Refused(reason="The round is over." if self.is_over else 'Paused. Say "resume" to go on.')
                ]
            case "pass":
                return [Passed(card=self._index), *self._next(now, solved=False)]
            case "pause":
                return self._pause(now)
            case _:
                return self._prompt()

    def time_up(self, now: float) -> Announcements:
        return [TimeRanOut(), *self._next(now, solved=False)]

    def hold(self, held: bool, now: float) -> Announcements:
        if held and self._is_running:
            self._held = True
            return self._pause(now)
        return self._resume(now) if self._held and not held else []

    def close(self, now: float) -> None:
        """Nothing is stored."""

    def _pause(self, now: float) -> Announcements:
        self._paused_at = now
        return [Paused()]

    def _resume(self, now: float) -> Announcements:
        if self._paused_at is None:
            return []
        self._shown_at += now - self._paused_at
        self._paused_at, self._held = None, False
        return [Unpaused(), *self._prompt()]

    def _next(self, now: float, solved: bool) -> Announcements:
        card = self._cards[self._index]
        self._index += 1
        return [AnswerShown(puzzle=card.puzzle, answer=card.answer, solved=solved), *self.open(now)]

    def _prompt(self) -> Announcements:
        if self.is_over:
            return [GameOver(winner=PLAYER, scores={PLAYER: self._solved}, reason="most_points")]
        return [CardUp(puzzle=self._cards[self._index].puzzle, card=self._index)]
