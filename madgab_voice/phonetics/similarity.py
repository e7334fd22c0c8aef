"""How alike two strings of sounds are."""

from rapidfuzz.distance import Levenshtein

from madgab_voice.phonetics.dictionary import Sounds

VOWELS = frozenset({"AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW"})


def similarity(first: Sounds, second: Sounds) -> float:
    """Edit similarity of the phonemes: 1 for the same sounds, 0 for nothing in common."""
    return Levenshtein.normalized_similarity(first, second)
