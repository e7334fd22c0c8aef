"""Two kinds of key for a word: Metaphone for its consonants, and a sound key that keeps its vowels."""

import functools
import itertools
from collections.abc import Iterable

import jellyfish
from doublemetaphone import doublemetaphone

from madgab_voice.phonetics.dictionary import Sounds
from madgab_voice.phonetics.hypothesis import UNKNOWN
from madgab_voice.phonetics.pronounce import pronunciations
from madgab_voice.phonetics.similarity import VOWELS

SOUND = 2
"""Characters a sound takes in a key: its family, then itself.

Plain edit distance is thereby graded: a related sound costs 1, and any other change costs 2.
"""

_FAMILIES = [sorted(VOWELS), *map(str.split, ["P B", "T D DH", "K G", "F V TH", "S Z SH ZH", "CH JH"])]
_FAMILIES += map(str.split, ["M N NG", "L R W Y", "HH"])
_OWN = itertools.count(ord("A"))
_CODES = {sound: f"{family}{chr(next(_OWN))}" for family, sounds in enumerate(_FAMILIES) for sound in sounds}
_CODES["AO"] = _CODES["AA"]  # "cot" and "caught" are one word to many speakers
_UNKNOWN_KEY = "?!" * 2


def sound_key(sounds: Sounds) -> str:
    return "".join(_CODES[sound] for sound in sounds)


@functools.lru_cache(maxsize=5000)
def sound_keys(word: str) -> tuple[str, ...]:
    """A key for each way to say the word, the usual one first."""
    if word == UNKNOWN or not word.isascii():
        return (_UNKNOWN_KEY,)
    return tuple(sound_key(sounds) or _UNKNOWN_KEY for sounds in pronunciations(word))


def run_together(keys: Iterable[str]) -> str:
    """Join sound keys as speech joins words: "gas station" has one s in the middle."""
    joined = ""
    for key in keys:
        joined += key[SOUND:] if joined[-SOUND:] == key[:SOUND] else key
    return joined


@functools.lru_cache(maxsize=5000)
def metaphone_keys(word: str) -> tuple[str, str, str]:
    """Metaphone, then both Double Metaphone codes."""
    if word == UNKNOWN or not word.isascii():
        return ("?", "?", "?")
    letters = word.replace("'", "")
    first, second = doublemetaphone(letters)
    return (jellyfish.metaphone(letters), first, second or first)


def share_a_metaphone_key(first: str, second: str) -> bool:
    ours, theirs = metaphone_keys(first), metaphone_keys(second)
    return ours[0] == theirs[0] or ours[1] in theirs[1:] or ours[2] in theirs[1:]
