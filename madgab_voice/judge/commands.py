"""Telling a command from a guess. A command counts only when it is all that was said."""

import functools
from collections.abc import Mapping

from rapidfuzz.distance import Levenshtein

from madgab_voice.phonetics.keys import SOUND, run_together, sound_keys
from madgab_voice.phonetics.text import Words, spoken_words

Vocabulary = Mapping[str, str]
"""From each wording to the name of its command."""

HARMLESS = frozenset({"ready", "pause", "resume", "repeat", "score", "help", "say it", "play it back"})
"""Commands that spoil no card and no score if they are heard by mistake."""


def typed_command(line: str, vocabulary: Vocabulary) -> str | None:
    """Case, spacing and punctuation do not matter."""
    folded, words = line.strip().casefold(), spoken_words(line)
    exact = (name for wording, name in vocabulary.items() if wording.casefold() == folded)
    loose = (name for wording, name in vocabulary.items() if words and spoken_words(wording) == words)
    return next(exact, None) or next(loose, None)


def sound_of(words: Words) -> str:
    return run_together(sound_keys(word)[0] for word in words)


@functools.lru_cache(maxsize=200)
def hides_in(command: Words, phrases: tuple[Words, ...]) -> bool:
    """Whether someone reading one of these phrases word by word would all but say the command."""
    sound = sound_of(command)
    runs = (
        phrase[start : start + size]
        for phrase in phrases
        for size in range(1, len(command) + 2)
        for start in range(len(phrase) - size + 1)
    )
    return any(Levenshtein.distance(sound, sound_of(run)) <= SOUND for run in runs)
