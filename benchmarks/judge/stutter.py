"""Synthetic stalls. They are cut and pasted, and no more than an imitation of stuttering."""

import itertools
from collections.abc import Sequence

import numpy as np

from benchmarks.speech import Speaker, pause
from madgab_voice.speech.audio import BLOCK, RATE, Samples
from madgab_voice.speech.splicing import run_together, spaced

STALLS = ("word", "syllable", "filler", "block")
_EDGE_SECONDS, _SYLLABLE_SECONDS = 0.15, 0.18


def said_in_parts(text: str, kind: str, say: Speaker, chance: np.random.Generator) -> Samples:
    """The words before the stall and those after it are spoken apart, each as a whole phrase."""
    words = text.split()
    cut = int(chance.integers(1, len(words)))
    before, after = say(" ".join(words[:cut])), say(" ".join(words[cut:]))
    word = say(words[cut - 1]) if kind == "word" else before
    return np.concatenate([before, _stall(kind, word, after, say, chance), after])


def cut_open(
    fluent: Samples, starts: Sequence[int], count: int, say: Speaker, chance: np.random.Generator
) -> Samples:
    """Fluent speech with stalls of any kind put in before some of its words, which begin at `starts`."""
    places = sorted(chance.permutation(range(1, len(starts)))[:count])
    pieces = [run_together([piece]) for piece in np.split(fluent, [starts[place] for place in places])]
    parts = pieces[:1]
    for place, after in zip(places, pieces[1:], strict=True):
        word = run_together([fluent[starts[place - 1] : starts[place]]])
        parts += [_stall(chance.choice(STALLS), word, fluent[starts[place] :], say, chance), after]
    return np.concatenate(parts)


def blocked_in_a_word(fluent: Samples, starts: Sequence[int], chance: np.random.Generator) -> Samples:
    """A block at the quietest moment in the middle of the longest word."""
    first, last = max(itertools.pairwise([*starts, len(fluent)]), key=lambda span: span[1] - span[0])
    margin = 3 * (last - first) // 10
    power = np.convolve(fluent**2, np.ones(BLOCK), "same")[first + margin : last - margin]
    before, after = np.split(fluent, [first + margin + int(power.argmin())])
    return np.concatenate([run_together([before]), pause(chance.uniform(1, 3)), run_together([after])])


def _stall(kind: str, word: Samples, after: Samples, say: Speaker, chance: np.random.Generator) -> Samples:
    """The last word twice more, the next syllable three times, "um uh", or a block of 1 to 3 seconds."""
    if kind == "word":
        stall = spaced([word] * 2, 0.15)
    elif kind == "syllable":
        syllable = after[: round(_SYLLABLE_SECONDS * RATE)]
        syllable = syllable * np.minimum(1, np.linspace(6, 0, len(syllable), dtype=np.float32))
        stall = spaced([syllable] * 3, 0.1)
    elif kind == "filler":
        stall = spaced([say("um"), say("uh")], 0.3)
    else:
        stall = pause(chance.uniform(0.7, 2.7))
    return np.concatenate([pause(_EDGE_SECONDS), stall, pause(_EDGE_SECONDS)])
