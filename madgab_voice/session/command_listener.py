"""Listening for commands, each of which counts only when said on its own.

A short burst of speech is examined once it has ended. A command that is heard beyond doubt counts at once.
A doubtful one needs more quiet around it, since a slow speaker leaves gaps between the words of a sentence.
"""

import math
from dataclasses import dataclass

from madgab_voice.judge.commands import HARMLESS, Vocabulary, hides_in
from madgab_voice.phonetics.hypothesis import Hypothesis
from madgab_voice.phonetics.text import Words, spoken_words
from madgab_voice.session.hearing import Command
from madgab_voice.session.transcript import Transcript
from madgab_voice.speech.bursts import Burst, burst_just_ended
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.tape import Tape

# A command's lead is its log likelihood less that of the likeliest other words.
_SURE_LEAD = 4.0
_LEAST_LEAD, _LEAST_HARMLESS_LEAD = -1.0, -3.5
_LEAD_OVER_SILENCE = 1.0
# Seconds of quiet before and after. Where a card holds the command's sound: more than in a halting reading.
_QUIET_IF_DOUBTFUL, _QUIET_IF_IN_CARD = (1.0, 0.7), (1.3, 1.3)
# The level of a sound that breaks that quiet, in times the burst's `loud`. A clear command outlasts laughter.
_NEIGHBOUR, _NEIGHBOUR_IF_CLEAR, _CLEAR_LEAD = 1.1, 1.7, 0.0
_LEAST_PROMINENCE = 4.0  # of a burst's peak over the room
_MARGIN_SECONDS = 0.4
_CARD_TALK_WORDS = 2  # a burst in which the first pass heard this many of a card's words is not examined
_LEAST_LAG_SECONDS = 0.3  # a word that turns up sooner after a burst's start was said before it
_SECONDS_PER_WORD, _SECONDS_TO_SPARE = 0.4, 0.6


@dataclass(frozen=True, slots=True)
class _Candidate:
    name: str
    burst: Burst
    quiet_until: float
    quiet_below: float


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
        self._longest = _SECONDS_TO_SPARE + _SECONDS_PER_WORD * max(map(len, self.phrases), default=0)
        self._cards = cards
        self._command_words = {word for phrase in self.phrases for word in phrase}
        self._card_words = {word for phrase in cards for word in phrase}
        self._recognizer = recognizer
        self._tape = tape
        self.begin_again(0.0)

    @property
    def is_waiting(self) -> bool:
        """Whether the latest speech may yet be a command, and so should not be called a wrong guess."""
        return self._candidate is not None or self._spotted

    def begin_again(self, time: float) -> None:
        self._earliest = time
        self._candidate: _Candidate | None = None
        self._spotted = False
        self._card_talk_at = -math.inf

    def consider(self, transcript: Transcript) -> None:
        self._spotted = transcript.utterance in self._names
        latest = transcript.utterance[-_CARD_TALK_WORDS:]
        is_card_talk = (
            len(latest) == _CARD_TALK_WORDS
            and self._card_words.issuperset(latest)
            and self._command_words.isdisjoint(transcript.utterance)
        )
        if transcript.utterance:
            self._card_talk_at = (
                transcript.seen_at(transcript.end - len(latest)) if is_card_talk else -math.inf
            )

    def decide(self, ended: bool) -> Command | None:
        """Called for every block. `ended` says that no more audio will come."""
        burst = burst_just_ended(self._tape, ended) if self._names else None
        if burst and self._could_be_command(burst):
            self._candidate = self._examine(burst) or self._candidate
        if (candidate := self._candidate) is None:
            return None
        burst = candidate.burst
        if self._tape.loudest(burst.end) >= candidate.quiet_below:
            self._candidate = None
        elif ended or self._tape.now >= candidate.quiet_until:
            self._candidate = None
            return Command(candidate.name, burst.start, burst.end)
        return None

    def _could_be_command(self, burst: Burst) -> bool:
        stands_out = burst.peak > _LEAST_PROMINENCE * burst.room
        is_new = burst.start >= self._earliest
        is_card_talk = self._card_talk_at > burst.start + _LEAST_LAG_SECONDS
        return stands_out and is_new and not is_card_talk and burst.end - burst.start <= self._longest

    def _examine(self, burst: Burst) -> _Candidate | None:
        start = self._tape.earliest(burst.start - _MARGIN_SECONDS)
        decoder = self._recognizer.examine([*self.phrases, *self._cards], ())
        decoder.feed(self._tape.pcm(start))
        heard = [(self._said(each, start, burst), each.likelihood) for each in decoder.finish()]
        commands = [each for each in heard if each[0] in self._names]
        if not commands:
            return None
        # In a close call between "pass" and "pause", the harmless one wins.
        near = max(score for _, score in heard) + _LEAST_HARMLESS_LEAD
        harmless = (each for each in commands if self._names[each[0]] in HARMLESS and each[1] >= near)
        words, likelihood = next(harmless, commands[0])
        name = self._names[words]
        others = [score for said, score in heard if self._names.get(said) != name]
        lead = likelihood - max(others) if others else _SURE_LEAD
        if lead < (_LEAST_HARMLESS_LEAD if name in HARMLESS else _LEAST_LEAD):
            return None
        if any(not said and likelihood - score < _LEAD_OVER_SILENCE for said, score in heard):
            return None  # a grammar makes words of laughter
        quiet = _NEIGHBOUR * burst.loud
        if hides_in(words, self._cards):
            before, after = _QUIET_IF_IN_CARD
        else:
            quiet = _NEIGHBOUR_IF_CLEAR * burst.loud if lead >= _CLEAR_LEAD else quiet
            before, after = (0.0, 0.0) if lead >= _SURE_LEAD else _QUIET_IF_DOUBTFUL
            before = min(before, burst.start - self._earliest)  # what was said earlier has been dealt with
        alone = self._tape.loudest(burst.start - before, burst.start) < quiet
        return _Candidate(name, burst, burst.end + after, quiet) if alone else None

    def _said(self, hypothesis: Hypothesis, offset: float, burst: Burst) -> Words:
        """The burst's words, without those made of the room's noise unless they complete a command."""
        words = hypothesis.words
        loud = [
            index
            for index, (start, end) in enumerate(hypothesis.spans)
            if self._tape.loudest(max(burst.start, offset + start), offset + end) >= burst.loud
        ]
        if not loud:
            return ()
        runs = [words[max(0, loud[0] - more) : loud[-1] + 1 + extra] for more in (0, 1) for extra in (0, 1)]
        return next((run for run in runs if run in self._names), runs[0])
