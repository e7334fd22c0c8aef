"""What to say after each guess at one card. Nothing is said twice."""

from collections import Counter

from madgab_voice.cards.card import Card
from madgab_voice.judge.verdict import Outcome
from madgab_voice.session.hearing import Guess
from madgab_voice.session.practice.readings import Reading, is_typed
from madgab_voice.session.practice.tips import Tips
from madgab_voice.session.practice.views import Coaching

_MOST_TIPS = 5
_PLAY_BACK = Coaching(message='Try "play it back": hear yourself from outside.', advice="listen")
_SAY_IT = Coaching(message='Try "say it": hear another voice read it.', advice="listen")
_HINT = Coaching(message='Stuck? Try "hint".', advice="offer")
_SHOW_ME = Coaching(message='"Show me" explains this card; "pass" moves on.', advice="offer")
_TYPE_IT = Coaching(message="Sure of it? I may be mishearing: type it instead.", advice="offer")


class Coach:
    """A player who does the same thing again is stuck, so is offered other help, and not the same advice."""

    def __init__(self, card: Card, fluency: bool) -> None:
        """Without `fluency`, pace and gaps are never mentioned."""
        self._tips = Tips(card)
        self._fluency = fluency
        self._given: list[Coaching] = []
        self._tries: Counter[tuple[Outcome, str]] = Counter()

    @property
    def latest(self) -> str | None:
        return self._given[-1].message if self._given else None

    def advise(self, guess: Guess, reading: Reading | None, hints_left: bool) -> Coaching | None:
        """For a guess that did not win. `reading` is that guess, if it was spoken and could be timed."""
        outcome, spoken = guess.verdict.outcome, not is_typed(guess)
        same = outcome, guess.verdict.heard.casefold() if outcome is Outcome.WRONG else ""
        self._tries[same] += 1
        offers = [_HINT if hints_left else _SHOW_ME, _SHOW_ME]
        if outcome is Outcome.READING:
            choices = self._after_reading(reading, [*([_PLAY_BACK] if reading else []), _SAY_IT, *offers])
        elif self._tries[same] > 1:
            choices = [_TYPE_IT, *offers] if spoken and outcome is not Outcome.WRONG else offers
        elif outcome is Outcome.CLOSE:
            choices = [Coaching(message=f"{guess.verdict.reason.capitalize()}.", advice="nearly")]
        else:
            choices = []
        for choice in choices:
            if choice not in self._given and self._tips.keeps_the_secret(choice):
                self._given.append(choice)
                return choice
        return None

    def _after_reading(self, reading: Reading | None, offers: list[Coaching]) -> list[Coaching]:
        if reading is None or not reading.whole or len(self._given) >= _MOST_TIPS:
            return offers
        tips = self._tips.for_reading(reading.spans, self._fluency)
        kinds = {each.advice for each in self._given}
        unchanged = bool(tips) and tips[0] in self._given
        tips.sort(key=lambda tip: tip.advice in kinds)
        just_offered = bool(self._given) and self._given[-1] in offers
        return [*offers, *tips] if unchanged and not just_offered else [*tips, *offers]
