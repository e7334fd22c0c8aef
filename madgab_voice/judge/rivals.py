"""Near misses that a recogniser should be ready to hear instead of the answer."""

from madgab_voice.judge.wordings import ARTICLES, LIGHT_WORDS
from madgab_voice.phonetics.common import sound_alikes
from madgab_voice.phonetics.pronounce import pronunciations
from madgab_voice.phonetics.text import Words

RIVALS_PER_WORD = 30


def near_misses(phrase: Words) -> list[Words]:
    """Each word that matters with one sound changed, between its neighbours: "the dark" for "the park"."""
    found = []
    for index, word in enumerate(phrase):
        if word in ARTICLES or (word in LIGHT_WORDS and index < len(phrase) - 1):
            continue
        before, after = phrase[max(0, index - 1) : index], phrase[index + 1 : index + 2]
        for other, distance in sound_alikes(pronunciations(word)[0], RIVALS_PER_WORD):
            if distance and set(pronunciations(other)).isdisjoint(pronunciations(word)):
                found.append((*before, other, *after))
    return found
