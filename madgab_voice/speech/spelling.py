"""Spelling a word that a model lacks with sound-alike words that it has."""

import functools
from collections.abc import Callable, Mapping

from madgab_voice.phonetics.common import sound_alikes
from madgab_voice.phonetics.hypothesis import Hypothesis
from madgab_voice.phonetics.pronounce import pronunciations
from madgab_voice.phonetics.text import Words

_LONGEST_PIECE = 8
_PIECE_COST = 0.6  # in changed sounds: fewer, longer pieces are said more like one word
_MOST_CHANGED = 1 / 3


def spell(word: str, knows: Callable[[str], bool]) -> Words:
    """Known words that run together into nearly this word's sounds. Empty if there are none."""
    sounds = pronunciations(word)[0]

    @functools.cache
    def cheapest(start: int) -> tuple[float, int, Words]:
        if start == len(sounds):
            return 0, 0, ()
        options = []
        for end in range(start + 1, min(start + _LONGEST_PIECE, len(sounds)) + 1):
            cost, changed, rest = cheapest(end)
            near = (pair for pair in sound_alikes(sounds[start:end], 3) if knows(pair[0]))
            piece, distance = next(near, (None, end - start))
            pieces = (piece, *rest) if piece else rest
            options.append((cost + distance + _PIECE_COST, changed + distance, pieces))
        return min(options)

    _, changed, pieces = cheapest(0)
    return pieces if changed <= _MOST_CHANGED * len(sounds) else ()


def restore(hypothesis: Hypothesis, spelled: Mapping[Words, str]) -> Hypothesis:
    """Put each word back in the place of its pieces."""
    if not spelled:
        return hypothesis
    words, spans = list(hypothesis.words), list(hypothesis.spans)
    for pieces, word in spelled.items():
        for start in reversed(range(len(words))):
            end = start + len(pieces)
            if tuple(words[start:end]) == pieces:
                words[start:end] = [word]
                spans[start:end] = [(spans[start][0], spans[end - 1][1])] if spans else []
    return Hypothesis(tuple(words), tuple(spans), hypothesis.likelihood)
