"""Leaving out the repeats and false starts of stuttered speech."""

import itertools

from madgab_voice.judge.phrase import Phrase
from madgab_voice.phonetics.hypothesis import UNKNOWN
from madgab_voice.phonetics.keys import SOUND, sound_keys
from madgab_voice.phonetics.text import Words

FILLERS: tuple[Words, ...] = (("um",), ("uh",))
"""Listened for, or else the first pass takes an "um" for the answer's next word."""

_LONGEST_FALSE_START = 3 * SOUND


def without_stalls(words: Words, places: list[int], answer: Phrase) -> tuple[Words, list[int]]:
    """Drop each word that only begins or repeats the answer's word that follows it."""
    doubled = {first for first, second in itertools.pairwise(answer.words) if first == second}
    kept: list[int] = []
    for index in reversed(range(len(words))):
        word, following = words[index], words[kept[-1]] if kept else ""
        if following not in answer.words or not (
            word not in doubled if word == following else _is_false_start(word, following, answer)
        ):
            kept.append(index)
    kept.reverse()
    return tuple(words[index] for index in kept), [places[index] for index in kept]


def _is_false_start(word: str, following: str, answer: Phrase) -> bool:
    key = sound_keys(word)[0]
    same_family = key[0] == sound_keys(following)[0][0]
    return word == UNKNOWN or (word not in answer.words and same_family and len(key) <= _LONGEST_FALSE_START)
