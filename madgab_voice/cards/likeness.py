"""A quick measure of whether two texts could be a puzzle and its answer, for finding a file's layout."""

import functools
import itertools
import re
from collections.abc import Iterable

import jellyfish
from rapidfuzz.distance import Levenshtein

from madgab_voice.cards.card import MOST_CHARACTERS
from madgab_voice.phonetics.text import spoken_words

# A puzzle and its answer usually score above 0.8, and two unrelated phrases below 0.4.
ALIKE = 0.55
_VERY_ALIKE = 0.65

_MERGED = str.maketrans("BDGVZJ0N", "PTKFSXTN", "HWYAEIOU ")
_LONGEST_NUMBERED = 40
_FEWEST_CONSONANTS = 3  # fewer agree by chance


@functools.lru_cache(maxsize=4096)
def _consonants(text: str) -> str:
    """Metaphone without voicing, vowels or word boundaries, which are what a puzzle changes."""
    if len(text) <= _LONGEST_NUMBERED and re.search(r"[\d&]", text):
        text = " ".join(spoken_words(text))
    letters = re.sub(r"[^\w ]|[\d_]", " ", text.replace("'", "").replace("’", ""))
    return "".join(sound for sound, _ in itertools.groupby(jellyfish.metaphone(letters).translate(_MERGED)))


def likeness(first: str, second: str) -> float:
    """From 0 to 1."""
    if max(len(first), len(second)) > MOST_CHARACTERS:
        return 0.0
    one, other = _consonants(first), _consonants(second)
    has_words = " " in first or " " in second
    weight = min(1.0, (max(len(one), len(other)) + has_words) / _FEWEST_CONSONANTS)
    return weight * Levenshtein.normalized_similarity(one, other)


def is_wordplay(first: str, second: str) -> bool:
    """Alike in sound by more than repeating words, as the halves of "no pain, no gain" do."""
    if likeness(first, second) < _VERY_ALIKE:
        return False
    one, other = set(first.lower().split()), set(second.lower().split())
    return 2 * len(one & other) < min(len(one), len(other))


def mean_likeness(pairs: Iterable[tuple[str, str]]) -> float:
    scores = [likeness(*pair) for pair in pairs]
    return sum(scores) / len(scores) if scores else 0.0
