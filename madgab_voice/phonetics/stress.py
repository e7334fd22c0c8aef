"""Where a word is stressed, which PocketSphinx's copy of the CMU pronouncing dictionary leaves out.

stress.txt comes from the full dictionary, for the words of common_words.txt. Each line lists words after the
number of their stressed syllable, or after "?" if that varies, as in "record". The rest stress their first.
"""

import functools
from importlib import resources

from madgab_voice.phonetics.common import is_common
from madgab_voice.phonetics.pronounce import sounds_of
from madgab_voice.phonetics.similarity import VOWELS


@functools.cache
def _exceptions() -> dict[str, int | None]:
    lines = resources.files(__package__).joinpath("stress.txt").read_text("utf-8").splitlines()
    return {
        word: None if mark == "?" else int(mark) - 1
        for mark, *words in map(str.split, lines)
        for word in words
    }


def stressed_syllable(word: str) -> int | None:
    """Counted from 0. None if it is not known."""
    if is_common(word):
        return _exceptions().get(word, 0)
    return 0 if sum(sound in VOWELS for sound in sounds_of([word])) == 1 else None
