"""Near misses that a recogniser should be ready to hear instead of the answer."""

from madgab_voice.judge.wordings import ARTICLES, LIGHT_WORDS
from madgab_voice.phonetics.common import consonant_alikes, sound_alikes
from madgab_voice.phonetics.pronounce import pronunciations
from madgab_voice.phonetics.text import Words

RIVALS_PER_WORD, _FEWEST_RIVALS = 30, 20


def near_misses(phrase: Words) -> list[Words]:
    """Words that sound like each word that matters, between its neighbours: "the dark" for "the park"."""
    found = []
    for index, word in enumerate(phrase):
        if word in ARTICLES or (word in LIGHT_WORDS and index < len(phrase) - 1):
            continue
        before, after = phrase[max(0, index - 1) : index], phrase[index + 1 : index + 2]
        found += [(*before, other, *after) for other in _rivals_of(word)]
    return found


def _rivals_of(word: str) -> list[str]:
    ways = pronunciations(word)
    others = [other for other, _ in sound_alikes(ways[0], RIVALS_PER_WORD)]
    if len(others) < _FEWEST_RIVALS:  # a long word has few neighbours one sound away
        others += consonant_alikes(word, ways[0], _FEWEST_RIVALS)
    return [other for other in dict.fromkeys(others) if set(pronunciations(other)).isdisjoint(ways)]
