"""Listening for one card: a likely answer from the first pass gets a second, careful look."""

import functools
import os
from dataclasses import dataclass, replace

from madgab_voice.cards.card import Card
from madgab_voice.cards.fairness import sounds_the_same
from madgab_voice.errors import InputError
from madgab_voice.judge.claims import CLAIMS, claim_start, has_full_claim
from madgab_voice.judge.matcher import Match, Matcher
from madgab_voice.judge.rivals import near_misses
from madgab_voice.judge.tolerance import Tolerance
from madgab_voice.judge.verdict import Outcome, Verdict
from madgab_voice.judge.weighing import Finding, weigh
from madgab_voice.phonetics.hypothesis import Hypothesis, as_text
from madgab_voice.phonetics.text import Words, spoken_words
from madgab_voice.session.hearing import Guess
from madgab_voice.session.transcript import LAG_SECONDS, Transcript
from madgab_voice.speech.audio import BLOCK_SECONDS
from madgab_voice.speech.recognizer import Decoder, Recognizer
from madgab_voice.speech.tape import Tape

# A grammar offers the answer before its last word is spoken. The second look ends when the speaker
# falls quiet or, in a room that never does, when the offer has stood for this long.
HOLD_SECONDS = float(os.environ.get("X_HOLD", 0.36))
QUIET_SECONDS = float(os.environ.get("X_QUIET", 0.1))
_QUIET_LEVEL = 10 ** (-float(os.environ.get("X_QDB", 26)) / 20)  # of the loudest moment before
_EDGE_SECONDS = 0.07  # a word that ends this near the end of the audio may have been cut off
_MOST_LOOKS = 3
_SPARE_WORDS = 8


@dataclass(slots=True)
class _Look:
    decoder: Decoder
    start: float
    due: float
    number: int = 1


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
        self._most_words = len(self._matcher.wordings[0]) * 2 + len(puzzle) + _SPARE_WORDS
        self.begin_again(0, 0.0)

    def begin_again(self, word_number: int, time: float) -> None:
        """Nothing before this word and this time counts any more."""
        self._first_word, self._earliest = word_number, time
        self._offer: tuple[int, Match] | None = None
        self._look: _Look | None = None
        self._refused: Guess | None = None

    def consider(self, transcript: Transcript) -> None:
        """The first pass changed its mind."""
        first, words = transcript.since(max(self._first_word, transcript.end - self._most_words))
        match = self._matcher.match(words)
        claim = claim_start(words[: match.start], self._matcher.puzzle_words)
        claimed_reading = match.outcome is Outcome.READING and claim is not None and self._sounds_the_same
        promising = match.outcome in (Outcome.CORRECT, Outcome.CLOSE) or claimed_reading
        if not promising or first + match.end <= transcript.settled:
            self._offer = self._look = None
            return
        offer = (first, match)
        if self._offer and _same_offer(offer, self._offer):
            return
        self._offer = offer
        spoken = transcript.seen_at(first + (match.start if claim is None else claim)) - LAG_SECONDS
        start = self._tape.earliest(max(self._earliest, spoken))
        if self._look is None or abs(self._look.start - start) > LAG_SECONDS:
            self._look = self._begin_look(start)
        self._look.due = self._tape.now + HOLD_SECONDS

    def feed(self, pcm: bytes) -> None:
        if self._look:
            self._look.decoder.feed(pcm)

    def decide(self, paused: bool) -> Guess | None:
        """A correct guess, as soon as it is certain."""
        look, now = self._look, self._tape.now
        if look is None or self._offer is None:
            return None
        loudest = self._tape.loudest(now - 1)
        quiet = self._tape.loudest(now - QUIET_SECONDS) < _QUIET_LEVEL * loudest
        if not (paused or quiet or now >= look.due):
            return None
        self._look = None
        first, offered = self._offer
        finding = self._weigh([_shifted(each, look.start) for each in look.decoder.finish()], offered)
        guess = self._guess(finding, look.start)
        cut_off = not (paused or quiet) and guess.ended_at > now - _EDGE_SECONDS
        if guess.verdict.outcome is Outcome.CORRECT and not cut_off:
            return guess
        spans = finding.hypothesis.spans
        still_talking = not (paused or quiet) and bool(spans) and spans[-1][1] > now - _EDGE_SECONDS
        if still_talking and look.number < _MOST_LOOKS:
            self._look = replace(self._begin_look(look.start), number=look.number + 1)
        elif guess.verdict.outcome is not Outcome.CORRECT:
            self._refused = guess
        return None

    def sum_up(self, transcript: Transcript) -> Guess | None:
        """At a pause: the verdict on an utterance that did not win."""
        refused, self._refused, self._offer = self._refused, None, None
        if not transcript.utterance or claim_start(transcript.utterance, self._matcher.puzzle_words) == 0:
            return None  # a claim alone is waiting for its guess
        words = transcript.utterance[-self._most_words :]
        match = self._matcher.match(words)
        if match.outcome in (Outcome.CORRECT, Outcome.READING):
            self._first_word = (
                transcript.end - len(words) + match.end
            )  # it is not the start of a later answer
        if refused:
            return refused
        if match.outcome is Outcome.CORRECT:
            match = replace(match, outcome=Outcome.CLOSE, reason="nearly, but its end was not clear")
        began = max(self._earliest, transcript.seen_at(transcript.settled) - LAG_SECONDS)
        return self._guess(Finding(match, Hypothesis(words)), began)

    @functools.cached_property
    def _sounds_the_same(self) -> bool:
        return sounds_the_same(self.card)

    @functools.cached_property
    def _rivals(self) -> list[Words]:
        return [*near_misses(self._matcher.wordings[0]), *CLAIMS * 10]

    def _begin_look(self, start: float) -> _Look:
        decoder = self._recognizer.examine(self.phrases, self._rivals)
        decoder.feed(self._tape.pcm(start))
        return _Look(decoder, start, self._tape.now + HOLD_SECONDS - 5 * BLOCK_SECONDS)

    def _weigh(self, hypotheses: list[Hypothesis], offered: Match) -> Finding:
        return weigh(self._matcher, hypotheses)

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


def _same_offer(one: tuple[int, Match], other: tuple[int, Match]) -> bool:
    return (one[0] + one[1].end, one[1].score) == (other[0] + other[1].end, other[1].score)


def _shifted(hypothesis: Hypothesis, seconds: float) -> Hypothesis:
    return replace(
        hypothesis, spans=tuple((start + seconds, end + seconds) for start, end in hypothesis.spans)
    )
