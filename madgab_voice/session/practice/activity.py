"""A solo round: one card at a time, until the round or the player is done."""

from dataclasses import dataclass
from datetime import date
from typing import cast

from madgab_voice.cards.card import Card
from madgab_voice.judge.commands import typed_command
from madgab_voice.judge.tolerance import Leniency
from madgab_voice.judge.verdict import Outcome
from madgab_voice.printable import printable
from madgab_voice.rules import effects, events
from madgab_voice.rules.setup import Claim
from madgab_voice.session.activity import Announcements, claim_needed, worded_for
from madgab_voice.session.dealing import card_key
from madgab_voice.session.ears import Ears
from madgab_voice.session.hearing import Focus, Guess
from madgab_voice.session.notices import AnswerShown, Help, Message, Scores
from madgab_voice.session.practice.coach import Coach
from madgab_voice.session.practice.dealers import Dealer
from madgab_voice.session.practice.hints import hints_for
from madgab_voice.session.practice.lining_up import line_up
from madgab_voice.session.practice.progress import Attempt, Logbook, Result
from madgab_voice.session.practice.readings import Reading
from madgab_voice.session.practice.stats import streak
from madgab_voice.session.practice.summary import sum_up
from madgab_voice.session.practice.teammate import Teammate
from madgab_voice.session.practice.timer import Timer
from madgab_voice.session.practice.views import Hint, Mode, NotHeard, PracticeView, Summary
from madgab_voice.speech.speaker import Speaker

_ALWAYS = {name: name for name in ("score", "help", "quit")}
_PLAYING = {
    **{name: name for name in ("hint", "say it", "play it back", "show me", "pass", "repeat", "pause")},
    **{"give me a hint": "hint", "i pass": "pass", "skip": "pass"},
    **_ALWAYS,
}
_PAUSED = {"resume": "resume", "ready": "resume", **_ALWAYS}
_ONLY_TYPED = {"hints": "hint", "playback": "play it back", "play back": "play it back", "give up": "show me"}
_WELCOME = 'Read each card aloud until you hear a phrase, then say the phrase. Stuck? Try "hint" or "help".'


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    mode: Mode
    seconds: float | None
    claim: Claim
    leniency: Leniency

    @property
    def fluency(self) -> bool:
        """Whether pace may be remarked on."""
        return self.leniency != "relaxed"


@dataclass(slots=True, kw_only=True)
class _Up:
    """The card that is up."""

    card: Card
    since: float
    """On the round's timer."""
    returning: bool
    coach: Coach
    hints: list[Hint]
    hints_given: int = 0


class Practice:
    """An `Activity` that is `Attentive`. Make one with `start_practice`."""

    def __init__(self, dealer: Dealer, logbook: Logbook, settings: Settings) -> None:
        self._dealer = dealer
        self._logbook = logbook
        self._settings = settings
        self._timer = Timer(0.0)
        self._up: _Up | None = None
        self._played: list[Attempt] = []
        self._summary: Summary | None = None
        self._held = False

    @property
    def is_over(self) -> bool:
        return self._summary is not None

    @property
    def deadline(self) -> float | None:
        return None if self._timer.is_paused or self._limit is None else self._timer.when(self._limit)

    @property
    def _limit(self) -> float | None:
        """The deadline, on the round's timer."""
        if self._up is None or self._settings.seconds is None:
            return None
        return self._settings.seconds + (0 if self._settings.mode == "sprint" else self._up.since)

    @property
    def _open(self) -> _Up | None:
        return None if self._timer.is_paused else self._up

    @property
    def _scores(self) -> dict[str, int]:
        return {self._logbook.player: sum(each.solved for each in self._played)}

    def focus(self) -> Focus:
        if up := self._open:
            return Focus((up.card,), _PLAYING, self._settings.leniency)
        return Focus(commands=_ALWAYS if self.is_over else _PAUSED)

    def view(self, now: float) -> PracticeView:
        up, limit = self._up, self._limit
        return PracticeView(
            player=self._logbook.player,
            mode=self._settings.mode,
            puzzle=self._open.card.puzzle if self._open else None,
            difficulty=up.card.difficulty if up else None,
            number=max(1, len(self._played) + bool(up)),
            total=None if self._settings.mode == "sprint" else self._dealer.total,
            returning=bool(up and up.returning),
            solved=self._scores[self._logbook.player],
            streak=streak(self._logbook.attempts),
            hints=tuple(hint.message for hint in up.hints[: up.hints_given]) if up else (),
            hints_left=len(up.hints) - up.hints_given if up else 0,
            coaching=up.coach.latest if up else None,
            paused=self._timer.is_paused,
            seconds=self._settings.seconds,
            seconds_left=None if limit is None else max(0.0, limit - self._timer.elapsed(now)),
            summary=self._summary,
        )

    def attend(self, ears: Ears | None, speaker: Speaker) -> None:
        self._teammate = Teammate(ears, speaker, self._settings.fluency)

    def open(self, now: float) -> Announcements:
        self._timer = Timer(now)
        told = self._logbook.load() or (None if self._logbook.attempts else _WELCOME)
        return [*_told(told), *self._deal(now)]

    def guess(self, guess: Guess, now: float) -> Announcements:
        up, late = self._open, guess.began_at > (self.deadline or guess.began_at)
        if up is None or up.card != guess.card or late or guess.verdict.outcome is Outcome.SILENCE:
            return []
        taken = self._teammate.take(guess, now)
        if taken is None or isinstance(taken, NotHeard):
            return [taken] if taken else []
        return self._judge(up, *taken, now)

    def tick(self, now: float, listening: bool) -> Announcements:
        if self._open and (fragment := self._teammate.abandoned(now)):
            return self._judge(self._open, fragment, None, now)
        missed = self._teammate.missed(now, listening and self._open is not None)
        return [missed] if missed else []

    def command(self, words: str, now: float) -> Announcements | None:
        name = typed_command(words, _PLAYING | _PAUSED | _ONLY_TYPED)
        if name is None:
            return None
        self._teammate.heard_from_player()
        match name:
            case "score":
                return [Scores(scores=self._scores)]
            case "help":
                return [Help(commands=tuple(dict.fromkeys(self.focus().commands.values())))]
            case "resume":
                return self._resume(now)
            case "quit":
                return self.parting(now)
        if up := self._open:
            return self._card_command(name, up, now)
        return [
            effects.Refused(reason="The round is over." if self.is_over else 'Paused. Say "resume" to go on.')
        ]

    def time_up(self, now: float) -> Announcements:
        assert self._up is not None  # there is a deadline
        if self._settings.mode != "sprint":
            return [effects.TimeRanOut(), *self._finish(self._up, "time_up", now)]
        return [effects.TimeRanOut(), *self._end(now)]  # the card that was cut short is no miss

    def hold(self, held: bool, now: float) -> Announcements:
        if held and self._open:
            self._held = True
            return self._pause(now)
        return self._resume(now) if self._held and not held else []

    def close(self, now: float) -> None:
        """Each card was saved as it ended."""

    def parting(self, now: float) -> Announcements:
        if self.is_over:
            return []
        fragment = self._teammate.unfinished()
        judged = self._judge(self._up, fragment, None, now) if self._up and fragment else []
        self._teammate.hush()
        self._timer.resume(now)
        sprint = self._settings.seconds if self._settings.mode == "sprint" else None
        elapsed = self._timer.elapsed(now)
        self._up = None
        self._summary = sum_up(self._played, min(elapsed, sprint or elapsed), self._settings.fluency)
        return [*judged, self._summary]

    def _judge(self, up: _Up, guess: Guess, reading: Reading | None, now: float) -> Announcements:
        number, outcome = len(self._played), guess.verdict.outcome
        prompt = claim_needed(guess, self._settings.claim)
        judged = effects.Judged(
            verdict=cast(events.Verdict, "close" if prompt else outcome.value), card=number
        )
        if judged.verdict == "correct":
            point = effects.Point(team=self._logbook.player, card=number, stolen=False)
            return [judged, point, *self._finish(up, "solved", now)]
        judged = worded_for(self._settings.leniency, judged)
        advice = up.coach.advise(guess, reading, hints_left=up.hints_given < len(up.hints))
        return [each for each in (judged, prompt, advice) if each]

    def _card_command(self, name: str, up: _Up, now: float) -> Announcements:
        match name:
            case "hint" if up.hints_given == len(up.hints):
                return [effects.Refused(reason='There are no more hints. "Show me" explains the card.')]
            case "hint":
                up.hints_given += 1
                return [up.hints[up.hints_given - 1]]
            case "say it":
                return [self._teammate.say(up.card)]
            case "play it back":
                return [self._teammate.play_back()]
            case "show me":
                return [line_up(up.card), *self._finish(up, "shown", now)]
            case "pass":
                return [effects.Passed(card=len(self._played)), *self._finish(up, "passed", now)]
            case "pause":
                return self._pause(now)
        return [self._card_up(up)]

    def _pause(self, now: float) -> Announcements:
        self._timer.pause(now)
        self._teammate.hush()
        return [effects.Paused()]

    def _resume(self, now: float) -> Announcements:
        if self._up is None or not self._timer.is_paused:
            return []
        self._timer.resume(now)
        self._held = False
        return [effects.Unpaused(), self._card_up(self._up)]

    def _finish(self, up: _Up, result: Result, now: float) -> Announcements:
        card = up.card
        returns = result in ("passed", "time_up") and self._dealer.take_back(card)
        attempt = Attempt(
            day=date.today(),
            mode=self._settings.mode,
            card=card_key(card),
            puzzle=printable(card.puzzle),
            answer="" if returns else printable(card.answer),
            difficulty=card.difficulty,
            result=result,
            seconds=round(self._timer.elapsed(now) - up.since, 1),
            hints=up.hints_given,
        )
        self._played.append(attempt)
        fault = self._logbook.add(attempt)
        self._teammate.hush()
        shown = AnswerShown(puzzle=card.puzzle, answer=card.answer, solved=attempt.solved)
        said = Message(message="That card will come back in a while.") if returns else shown
        return [said, *_told(fault), *self._deal(now)]

    def _deal(self, now: float) -> Announcements:
        overtime = self._settings.mode == "sprint" and now >= (self.deadline or float("inf"))
        if overtime or (card := self._dealer.draw(self._logbook.attempts)) is None:
            return self._end(now)
        key = card_key(card)
        last = next((each for each in reversed(self._logbook.attempts) if each.card == key), None)
        self._up = _Up(
            card=card,
            since=self._timer.elapsed(now),
            returning=last is not None and not last.solved,
            coach=Coach(card, self._settings.fluency),
            hints=hints_for(card),
        )
        self._teammate.begin_card(now)
        return [self._card_up(self._up)]

    def _card_up(self, up: _Up) -> effects.CardUp:
        return effects.CardUp(puzzle=up.card.puzzle, card=len(self._played))

    def _end(self, now: float) -> Announcements:
        over = effects.GameOver(winner=self._logbook.player, scores=self._scores, reason="most_points")
        return [*self.parting(now), over]


def _told(message: str | None) -> Announcements:
    return [Message(message=message)] if message else []
