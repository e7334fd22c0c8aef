"""A phrase with its keys, and finding it among heard words."""

import itertools
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Indel, Levenshtein

from madgab_voice.judge.wordings import ARTICLES, HESITATIONS
from madgab_voice.phonetics.keys import SOUND, metaphone_keys, run_together, sound_keys
from madgab_voice.phonetics.text import Words

_ENDINGS = ("s", "es", "'s", "ed", "d")


class Window(NamedTuple):
    """A run of heard words, and its edit distance from a phrase."""

    start: int
    end: int
    distance: int


@dataclass(frozen=True, slots=True)
class Differences:
    edits: list[int]
    """For each word of the phrase."""
    strays: Words
    """Heard between the phrase's words."""

    @property
    def stray_edits(self) -> int:
        return sum(len(sound_keys(word)[0]) for word in self.strays)


class Phrase:
    """The words that must be heard, which leaves out articles. Its keys are computed once."""

    def __init__(self, words: Words, other_words: Words = ()) -> None:
        """`other_words` are never taken for inflections of these."""
        # A last "a" is a letter, as in "plan A".
        self.words = (*(word for word in words[:-1] if word not in ARTICLES), words[-1])
        self.keys = [sound_keys(word)[0] for word in self.words]
        self.sound = run_together(self.keys)
        self.metaphones = _metaphones(self.words)
        self._homophones = {key: word for word in self.words for key in sound_keys(word)}
        self._forms = {
            form: word for word in self.words for form in _inflections(word) if form not in other_words
        }
        self._forms |= {"an": "and"} if "and" in words and "an" not in words else {}
        self._forms |= {word: word for word in self.words}
        self._skipped = (ARTICLES | HESITATIONS) - self._forms.keys()

    def own_word(self, heard: str) -> str | None:
        """The phrase's word that this one is, sounds exactly like, or is a plural or past of."""
        if heard in self._forms:
            return self._forms[heard]
        for key in sound_keys(heard):
            if key in self._homophones:
                return self._homophones[key]
        return None

    def restate(self, heard: Words) -> tuple[Words, list[int]]:
        """The heard words in the phrase's own spelling, less articles and "um"; and where each stood."""
        places = [place for place, word in enumerate(heard) if word not in self._skipped]
        return tuple(self.own_word(heard[place]) or heard[place] for place in places), places

    def nearest_window(self, words: Words) -> Window:
        """The run of whole words that sounds most like the phrase; of equals, the first and shortest."""
        keys = [sound_keys(word)[0] for word in words]
        longest = 2 * len(self.sound)  # anything longer is further off than no words at all
        runs, sounds = [(0, 0)], [""]
        for start in range(len(keys)):
            joined = ""
            for end, key in enumerate(keys[start:], start + 1):
                joined += key[SOUND:] if joined[-SOUND:] == key[:SOUND] else key
                if len(joined) > longest:
                    break
                runs.append((start, end))
                sounds.append(joined)
        _, distance, index = process.extractOne(self.sound, sounds, scorer=Levenshtein.distance)
        return Window(*runs[index], int(distance))

    def likeness(self, words: Words, distance: int) -> float:
        """From 0 to 1: the mean of the likeness of the sounds and of the best of the Metaphone keys."""
        if not distance:
            return 1.0
        consonants = max(map(fuzz.ratio, self.metaphones, _metaphones(words))) / 100
        return (consonants + 1 - distance / len(self.sound)) / 2

    def differences(self, words: Words) -> Differences:
        """Pin the words that were heard exactly, and share out the edits in what lies between."""
        edits = [0] * len(self.words)
        strays: list[str] = []
        ours = theirs = 0
        for pinned in Indel.opcodes(self.words, words).as_matching_blocks():
            between = words[theirs : pinned.b]
            if ours == pinned.a:
                strays += between
            else:
                edits[ours : pinned.a] = _share_edits(self.keys[ours : pinned.a], between)
            ours, theirs = pinned.a + pinned.size, pinned.b + pinned.size
        return Differences(edits, tuple(strays))


def _share_edits(keys: list[str], heard: Words) -> list[int]:
    edits = [0] * len(keys)
    heard_keys = [sound_keys(word)[0] for word in heard]
    if run_together(keys) != run_together(heard_keys):
        owners = [*itertools.chain(*([index] * len(key) for index, key in enumerate(keys))), len(keys) - 1]
        for edit in Levenshtein.editops("".join(keys), "".join(heard_keys)):
            edits[owners[edit.src_pos]] += 1
    return edits


def _metaphones(words: Words) -> list[str]:
    return ["".join(keys) for keys in zip(*map(metaphone_keys, words), strict=True)]


def _inflections(word: str) -> list[str]:
    # Short words would collide: "car" and "card", "hi" and "his".
    if len(word) < 4:
        return []
    stems = [word.removesuffix(ending) for ending in ("s", "'s") if not word.endswith("ss")]
    return [*stems, *(word + ending for ending in _ENDINGS if ending != "d" or word.endswith("e"))]
