"""Listening for commands, each of which counts only when said on its own."""

from dataclasses import dataclass

from madgab_voice.judge.commands import Vocabulary, hides_in
from madgab_voice.judge.rivals import near_misses
from madgab_voice.phonetics.hypothesis import Hypothesis
from madgab_voice.phonetics.text import Words, spoken_words
from madgab_voice.session.hearing import Command
from madgab_voice.session.transcript import LAG_SECONDS, Transcript
from madgab_voice.speech.bursts import Burst, burst_around
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.tape import Tape

ALONE_SECONDS = 0.34
"""The quiet that a command needs before and after it."""
ALONE_IN_PUZZLE_SECONDS = 1.3
"""The same where a card holds the command's sound: longer than any gap in a halting reading."""
_MARGIN_SECONDS = 0.4
_SECONDS_PER_WORD, _SECONDS_TO_SPARE = 0.6, 0.9
_LARGEST_DEFICIT = 2.0  # in log likelihood, behind the likeliest hypothesis


@dataclass(frozen=True, slots=True)
class _Offer:
    number: int
    words: Words
    seen_at: float


class CommandListener:
    def __init__(
        self, vocabulary: Vocabulary, cards: tuple[Words, ...], recognizer: Recognizer, tape: Tape
    ) -> None:
        """`cards` holds the puzzles and answers that may be said meanwhile."""
        said = {spoken_words(wording): name for wording, name in vocabulary.items()}
        self._names = {
            words: name for words, name in said.items() if words and all(map(recognizer.stand_in, words))
        }
        self.phrases = list(self._names)
        self._cards = cards
        self._recognizer = recognizer
        self._tape = tape
        self.begin_again(0.0)

    @property
    def is_waiting(self) -> bool:
        return self._offer is not None

    def begin_again(self, time: float) -> None:
        self._earliest = time
        self._offer: _Offer | None = None
        self._tried: _Offer | None = None

    def consider(self, transcript: Transcript) -> None:
        words = transcript.utterance
        # The last word is enough for a closer look: the first pass often loses a weak one before it.
        for index in reversed(range(len(words))):
            ending = [phrase for phrase in self.phrases if phrase[-1] == words[index]]
            if ending:
                phrase = max(
                    ending, key=lambda phrase: (words[: index + 1][-len(phrase) :] == phrase, len(phrase))
                )
                number = transcript.settled + index
                offer = _Offer(number, phrase, transcript.seen_at(number))
                if offer != self._tried:
                    self._offer = offer
                return

    def decide(self, ended: bool) -> Command | None:
        """`ended` says that no more audio will come."""
        if (offer := self._offer) is None:
            return None
        alone = ALONE_IN_PUZZLE_SECONDS if hides_in(offer.words, self._cards) else ALONE_SECONDS
        burst = burst_around(self._tape, offer.seen_at - LAG_SECONDS, offer.seen_at + _MARGIN_SECONDS, alone)
        too_long = burst.end - burst.start > _SECONDS_TO_SPARE + _SECONDS_PER_WORD * len(offer.words)
        if not (too_long or ended) and self._tape.now - burst.end < alone:
            return None
        self._offer, self._tried = None, offer
        return None if too_long or burst.start < self._earliest else self._examine(offer.words, burst, alone)

    def _examine(self, offered: Words, burst: Burst, alone: float) -> Command | None:
        start = self._tape.earliest(burst.start - _MARGIN_SECONDS)
        decoder = self._recognizer.examine([*self.phrases, *self._cards], near_misses(offered))
        decoder.feed(self._tape.pcm(start, burst.end + _MARGIN_SECONDS))
        hypotheses = decoder.finish()
        for hypothesis in hypotheses:
            words = self._foreground(hypothesis, start, burst)
            if hypothesis.likelihood >= hypotheses[0].likelihood - _LARGEST_DEFICIT and words in self._names:
                hidden = alone < ALONE_IN_PUZZLE_SECONDS and hides_in(words, self._cards)
                return None if hidden else Command(self._names[words], burst.start, burst.end)
        return None

    def _foreground(self, hypothesis: Hypothesis, offset: float, burst: Burst) -> Words:
        """Without the words that were made of the room's noise."""
        timed = zip(hypothesis.words, hypothesis.spans, strict=False)
        return tuple(
            word
            for word, (start, end) in timed
            if self._tape.loudest(offset + start, offset + end) > burst.floor
        )
