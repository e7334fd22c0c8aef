"""Everyday words, and finding them by sound.

common_words.txt holds the 20,000 likeliest words of PocketSphinx's English language model that are in
its dictionary and in the Vosk model, the likeliest first, less offensive ones: a transcript is shown
to the room.
"""

import functools
from importlib import resources

import jellyfish
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from madgab_voice.phonetics.dictionary import Sounds, usual_sounds


@functools.cache
def common_words() -> tuple[str, ...]:
    return tuple(resources.files(__package__).joinpath("common_words.txt").read_text("utf-8").split())


@functools.cache
def _word_set() -> frozenset[str]:
    return frozenset(common_words())


def is_common(word: str) -> bool:
    return word in _word_set()


@functools.cache
def _index() -> tuple[list[str], list[str]]:
    """Each string of sounds, packed, and the likeliest word that has it. The likeliest come first."""
    found: dict[str, str] = {}
    for word, sounds in zip(common_words(), usual_sounds(common_words()), strict=True):
        found.setdefault(_packed(sounds), word)
    return list(found), list(found.values())


def _packed(sounds: Sounds) -> str:
    # One character a sound: rapidfuzz scans strings ten times faster than tuples.
    return "".join(map(_character, sounds))


@functools.cache
def _character(sound: str) -> str:
    return chr(int(sound, 36))


def short_words(most_sounds: int) -> list[str]:
    """Words of few sounds, no two alike, the likeliest first."""
    return [word for sounds, word in zip(*_index(), strict=True) if len(sounds) <= most_sounds]


@functools.cache
def _metaphones() -> list[str]:
    # Not `metaphone_keys`: it adds Double Metaphone, and so many words would empty its cache.
    return [jellyfish.metaphone(word) for word in _index()[1]]


def consonant_alikes(word: str, sounds: Sounds, most: int) -> list[str]:
    """Words whose Metaphone key is this one's or a letter off: "library" for "liberty". Nearest first."""
    packed, words = _index()
    key, ours = jellyfish.metaphone(word), _packed(sounds)
    near = process.extract(key, _metaphones(), scorer=Levenshtein.distance, score_cutoff=1, limit=None)
    ranked = sorted((edits + Levenshtein.distance(ours, packed[index]), index) for _, edits, index in near)
    return [words[index] for _, index in ranked[:most]]


def sound_alikes(sounds: Sounds, most: int) -> list[tuple[str, int]]:
    """Words with these sounds or one different, and the number different. Nearest, then likeliest, first."""
    packed, words = _index()
    near = process.extract(_packed(sounds), packed, scorer=Levenshtein.distance, score_cutoff=1, limit=most)
    return [(words[index], int(distance)) for _, distance, index in near]
