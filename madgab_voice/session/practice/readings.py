"""A player's reading of the puzzle, timed word by word. It is kept in memory only."""

import itertools
from dataclasses import dataclass

import numpy as np

from madgab_voice.phonetics.hypothesis import Hypothesis
from madgab_voice.phonetics.text import Words
from madgab_voice.session.hearing import Guess
from madgab_voice.speech.audio import BLOCK_SECONDS, RATE, Samples
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.splicing import loud_enough, run_together
from madgab_voice.speech.tape import Tape

GAP_SECONDS = 0.12
"""A longer silence is heard as a gap. A shorter one may be the closed lips of a "p"."""

_MARGIN_SECONDS = 0.02
_QUIET = 0.02  # of the word's loudest moment

Span = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Reading:
    samples: Samples
    spans: tuple[Span, ...]
    """Each word's start and end, in seconds into `samples`."""
    whole: bool
    """The words are the puzzle's, one for one."""

    def without_gaps(self) -> Samples:
        pieces = [self.spans[0]]
        for start, end in self.spans[1:]:
            if start - pieces[-1][1] > 3 * _MARGIN_SECONDS:
                pieces.append((start, end))
            else:
                pieces[-1] = (pieces[-1][0], end)
        margin = round(_MARGIN_SECONDS * RATE)
        cuts = [(max(0, round(start * RATE) - margin), round(end * RATE) + margin) for start, end in pieces]
        return loud_enough(run_together([self.samples[start:end] for start, end in cuts]))


def is_typed(guess: Guess) -> bool:
    return guess.verdict.decided_at is None


def gaps(spans: tuple[Span, ...]) -> list[float]:
    """The silence after each word but the last."""
    return [after[0] - before[1] for before, after in itertools.pairwise(spans)]


def time_reading(tape: Tape, since: float, puzzle: Words, recognizer: Recognizer) -> Reading | None:
    """The last reading on the tape after a time; failing that, whatever was said. None if nothing was."""
    start = tape.earliest(since)
    decoder = recognizer.spot([puzzle])
    decoder.feed(tape.pcm(start))
    heard = decoder.finish()[0]
    found = _last_run(heard, puzzle)
    spans = tuple(_trimmed(span, tape, start) for span in found or heard.spans)
    return Reading(tape.samples(start), spans, whole=bool(found)) if spans else None


def _last_run(heard: Hypothesis, puzzle: Words) -> tuple[Span, ...]:
    for first in reversed(range(len(heard.words))):
        if heard.words[first : first + len(puzzle)] == puzzle:
            return heard.spans[first : first + len(puzzle)]
    return ()


def _trimmed(span: Span, tape: Tape, offset: float) -> Span:
    """A recogniser lets a word take up some of the silence around it."""
    start, end = span
    levels = np.array(tape.levels(offset + start, offset + end))
    sounding = np.flatnonzero(levels > _QUIET * levels.max(initial=0))
    if not len(sounding):
        return span
    return start + sounding[0] * BLOCK_SECONDS, start + (sounding[-1] + 1) * BLOCK_SECONDS
