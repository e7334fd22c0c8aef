"""Listening for one card: a likely answer from the first pass gets a second, careful look."""

import functools
from dataclasses import dataclass, replace

from madgab_voice.cards.card import Card
from madgab_voice.cards.fairness import sounds_the_same
from madgab_voice.errors import InputError
from madgab_voice.judge.claims import CLAIMS, claim_start, has_full_claim
from madgab_voice.judge.matcher import Match, Matcher
from madgab_voice.judge.rivals import near_misses
from madgab_voice.judge.stalls import FILLERS
from madgab_voice.judge.tolerance import Tolerance
from madgab_voice.judge.verdict import Outcome, Verdict
from madgab_voice.judge.weighing import Finding, weigh
from madgab_voice.phonetics.hypothesis import Hypothesis, as_text
from madgab_voice.phonetics.text import Words, spoken_words
from madgab_voice.session.hearing import Guess
from madgab_voice.session.mender import Mender
from madgab_voice.session.transcript import LAG_SECONDS, Transcript
from madgab_voice.speech.recognizer import Decoder, Recognizer
from madgab_voice.speech.tape import LULL_LEVEL, Tape

# A grammar offers the answer before its last word is spoken, so the second look must wait for the
# speaker. It ends when they fall quiet; in a noisy room, at the first lull once the offer has stood
# for the hold; and if they talk on, a little after that.
HOLD_SECONDS = 0.3
_TALKING_ON_SECONDS = 0.5
_QUIET_SECONDS = 0.12  # longer than the closure of a "p" or "k"
_QUIET_LEVEL = 0.05  # of the loudest moment before: -26 dB
_EDGE_SECONDS = 0.07  # a word that ends this near the end of the audio may have been cut off
_STEADY_LEVEL = 0.5  # nothing rose 6 dB above the room
_SPARE_WORDS = 8


@dataclass(slots=True)
class _Offer:
    """A likely answer from the first pass."""

    match: Match
    end: int
    """The number of the word after it."""
    start: float
    due: float
    was_cut_off: bool = False
    is_weighed: bool = False


@dataclass(frozen=True, slots=True)
class _Seen:
    """What the last look found, and the stretch that it covered."""

    hypotheses: list[Hypothesis]
    start: float
    end: float


class CardListener:
    """Raises `InputError` for a card whose answer this recogniser could never hear."""

    def __init__(self, card: Card, tolerance: Tolerance, recognizer: Recognizer, tape: Tape) -> None:
        self.card = card
        self._matcher = Matcher(card, tolerance)
        self._recognizer = recognizer
        self._tape = tape
        puzzle = self._matcher.puzzle_words
        self.phrases = [*self._matcher.wordings, *([puzzle] if puzzle else [])]
        if lacking := unhearable_words(card, recognizer):
            raise InputError(
                f'{recognizer.name} has neither the word "{lacking[0]}" nor any that sound like it.'
            )
        self.asides = (*CLAIMS, *(FILLERS * 10 if tolerance.forgives_stalls else ()))
        self._most_words = len(self._matcher.wordings[0]) * 2 + len(puzzle) + _SPARE_WORDS
        self._mender = Mender(card, self._examine, tape) if tolerance.forgives_stalls else None
        self.begin_again(0, 0.0)

    def begin_again(self, word_number: int, time: float) -> None:
        """Nothing before this word and this time counts any more."""
        self._first_word, self._earliest = word_number, time
        self._offer: _Offer | None = None
        self._look: Decoder | None = None
        self._seen: _Seen | None = None
        self._refused: Guess | None = None
        if self._mender:
            self._mender.begin_again(word_number, time)

    def consider(self, transcript: Transcript) -> None:
        """The first pass changed its mind."""
        first, words = transcript.since(max(self._first_word, transcript.end - self._most_words))
        match = self._matcher.match(words)
        claim = claim_start(words[: match.start], self._matcher.puzzle_words)
        if first + match.end <= transcript.settled or not self._is_promising(match, words, claim is not None):
            self._offer = self._look = None
            return
        before = self._offer
        if before and (before.end, before.match.score) == (first + match.end, match.score):
            return
        spoken = transcript.seen_at(first + (match.start if claim is None else claim)) - LAG_SECONDS
        start = self._tape.earliest(max(self._earliest, spoken))
        if self._look and before and abs(before.start - start) < LAG_SECONDS:
            start = before.start
        else:
            self._look = None
        self._offer = _Offer(match, first + match.end, start, self._tape.now + HOLD_SECONDS)
        # Begun now, most of the decoding is done by the time that the speaker stops.
        complete = match.reaches_end or match.outcome is Outcome.CORRECT
        if complete and self._look is None and not self._has_seen_all(self._offer):
            self._look = self._begin_look(start)

    def _is_promising(self, match: Match, words: Words, claimed: bool) -> bool:
        if match.outcome is not Outcome.READING:
            return match.outcome is Outcome.CORRECT or match.score >= self._matcher.tolerance.worth_a_look
        mixed = match.reaches_end and words[match.end - 1] in self._matcher.wordings[0]
        return mixed or (claimed and self._sounds_the_same)

    def feed(self, pcm: bytes) -> None:
        if self._look:
            self._look.feed(pcm)

    def decide(self, paused: bool) -> Guess | None:
        """A correct guess, as soon as it is certain."""
        offer, now = self._offer, self._tape.now
        if offer is None:
            return None
        if self._look is None and self._seen and not offer.is_weighed and self._has_seen_all(offer):
            return self._weigh(offer, self._seen)
        if self._look is None and paused and not self._has_seen_all(offer):
            self._look = self._begin_look(offer.start)
        if self._look is None:
            return None
        level = self._tape.loudest(now - _QUIET_SECONDS) / (self._tape.loudest(now - 1) or 1)
        stopped = paused or level < _QUIET_LEVEL
        if not stopped and now < offer.due + (0 if level < LULL_LEVEL else _TALKING_ON_SECONDS):
            return None
        heard = [each.retimed(lambda time: offer.start + time) for each in self._look.finish()]
        self._seen = _Seen(heard, offer.start, now)
        self._look = None
        won = self._weigh(offer, self._seen)
        if won and not stopped and won.ended_at > now - _EDGE_SECONDS and not offer.was_cut_off:
            self._look, offer.due, offer.was_cut_off = (
                self._begin_look(offer.start),
                now + _QUIET_SECONDS,
                True,
            )
            return None
        return won

    def _has_seen_all(self, offer: _Offer) -> bool:
        """A slow speaker may say the last word, and a soft one its last sound, after a look has ended."""
        seen, tape = self._seen, self._tape
        if seen is None or seen.start >= offer.start + LAG_SECONDS:
            return False
        return tape.loudest(seen.end) <= tape.speech_share(seen.start, seen.end) * tape.loudest(offer.start)

    def _weigh(self, offer: _Offer, seen: _Seen) -> Guess | None:
        finding = weigh(
            self._matcher,
            seen.hypotheses,
            seconded=offer.match.outcome is Outcome.CORRECT,
            noisy=self._tape.is_noisy(seen.start, seen.end),
        )
        offer.is_weighed = True
        guess = self._guess(finding, seen.start)
        if guess.verdict.outcome is Outcome.CORRECT:
            return guess
        self._refused = guess
        return None

    def mend(self, transcript: Transcript) -> Guess | None:
        """At a pause, where stalls are forgiven: a correct guess that was said in pieces."""
        finding = self._mender.at_pause(transcript) if self._mender else None
        if finding is None or not finding.hypothesis.spans:
            return None
        guess = self._guess(finding, max(self._earliest, finding.hypothesis.spans[0][0] - LAG_SECONDS))
        return guess if guess.verdict.outcome is Outcome.CORRECT else None

    def may_go_on(self, transcript: Transcript, guess: Guess) -> bool:
        """At a pause, where stalls are forgiven: whether this may be a block in the answer."""
        if self._mender is None or guess.card != self.card:
            return False
        return self._mender.may_go_on(transcript, guess.verdict.outcome)

    def sum_up(self, transcript: Transcript) -> Guess | None:
        """At a pause: the verdict on an utterance that did not win."""
        refused, self._refused, self._offer = self._refused, None, None
        if not transcript.utterance or claim_start(transcript.utterance, self._matcher.puzzle_words) == 0:
            return None  # a claim alone is waiting for its guess
        words = transcript.utterance[-self._most_words :]
        match = self._matcher.match(words)
        stalled = self._matcher.tolerance.forgives_stalls and match.outcome is Outcome.CORRECT
        if match.outcome in (Outcome.CORRECT, Outcome.READING) and not stalled:
            self._first_word = (
                transcript.end - len(words) + match.end
            )  # it is not the start of a later answer
        if refused:
            return refused
        if match.outcome is Outcome.CORRECT:
            match = replace(match, outcome=Outcome.CLOSE, reason="nearly, but its end was not clear")
        began = max(self._earliest, transcript.seen_at(transcript.settled) - LAG_SECONDS)
        if match.outcome is Outcome.WRONG and self._tape.room(began) > _STEADY_LEVEL:
            return None  # a recogniser makes words of hiss and hum
        return self._guess(Finding(match, Hypothesis(words)), began)

    @functools.cached_property
    def _sounds_the_same(self) -> bool:
        return sounds_the_same(self.card)

    @functools.cached_property
    def _rivals(self) -> list[Words]:
        return [*near_misses(self._matcher.wordings[0]), *self.asides * 10]

    def _examine(self) -> Decoder:
        return self._recognizer.examine(self.phrases, self._rivals)

    def _begin_look(self, start: float) -> Decoder:
        decoder = self._examine()
        decoder.feed(self._tape.pcm(start))
        return decoder

    def _guess(self, finding: Finding, start: float) -> Guess:
        match, (words, spans) = finding.match, (finding.hypothesis.words, finding.hypothesis.spans)
        claimed = claim_start(words[: match.start], self._matcher.puzzle_words) is not None
        if claimed and spans and match.outcome is Outcome.READING and self._sounds_the_same:
            match = replace(match, outcome=Outcome.CORRECT, reason="that is the answer")
        matched = spans[match.start : match.end] or ((start, self._tape.now),)
        verdict = Verdict(
            outcome=match.outcome,
            heard=as_text(words),
            score=round(match.score, 3),
            reason=match.reason,
            decided_at=round(self._tape.now, 3),
        )
        return Guess(
            card=self.card,
            verdict=verdict,
            began_at=matched[0][0],
            ended_at=matched[-1][1],
            claimed=claimed,
            committed=has_full_claim(words),
            doubtful=match.outcome is Outcome.CORRECT and (finding.doubtful or self._sounds_the_same),
            hypothesis=finding.hypothesis,
            audio_from=start,
        )


def unhearable_words(card: Card, recognizer: Recognizer) -> list[str]:
    texts = (card.answer, card.puzzle, *card.also)
    return [word for text in texts for word in spoken_words(text) if not recognizer.stand_in(word)]
