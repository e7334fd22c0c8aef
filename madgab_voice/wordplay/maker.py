"""The puzzle maker: other words for nearly the same sounds, with the word boundaries moved."""

import functools
import itertools
from collections import Counter

import numpy as np
from rapidfuzz.distance import Levenshtein

from madgab_voice.cards.card import Card, require_speakable
from madgab_voice.cards.fairness import LEAST_SIMILARITY, sounds_the_same
from madgab_voice.phonetics.dictionary import Sounds
from madgab_voice.phonetics.pronounce import sounds_of
from madgab_voice.phonetics.similarity import VOWELS, similarity
from madgab_voice.phonetics.text import Words, spoken_words
from madgab_voice.wordplay.language import surprise
from madgab_voice.wordplay.lexicon import Breadth, Lexicon, Match
from madgab_voice.wordplay.search import Search
from madgab_voice.wordplay.sound_model import Edits, edits_from_answer, edits_from_puzzle
from madgab_voice.wordplay.word_lists import puzzle_words, sounds_rude

_BREADTH = Breadth(budget=11.0, budget_per_sound=1.5, words_per_stretch=16)
# Each search fines or rewards edits by a different amount, to find both close and bold puzzles.
_FINES = (8.0, 0.0, -2.0, -4.0)

# Costs, on the sound model's scale.
_FAMILIAR = 10.5  # the surprise of a word such as "hook"; only rarer words cost anything
_PER_RARITY = 0.4
_FILLER = 1.2  # a one-sound word such as "uh"
_KEPT_BOUNDARY = 2.8
_HOMOPHONE = 1.5  # stands for exactly one word of the answer
_GIVEAWAY = 6.0  # spelled like a word of the answer: "birth" for "birthday"
_REPEAT = 3.0
_USED_BEFORE = 2.0  # for each better offer that has the word
_STRESSED_VOWEL = 1.0  # for changing one, because the ear goes by it
_JARRING = 7.0  # an edit of this cost counts double: two small changes beat one big one
_TOO_CLOSE = 25.0  # for each unit of similarity above the ideal
_IDEAL_SIMILARITY = 0.82
_INAUDIBLE = 7.0  # for each audible change too few

LEAST_AUDIBLE_CHANGES = 2
"""A recogniser must be able to tell a reading of the puzzle from the answer."""

_BLURRED = {"IH": "AH", "UH": "AH", "AO": "AA", "Z": "S", "ZH": "SH", "DH": "TH", "D": "T", "ER": "R"}
_WEAK_WORDS = frozenset(
    {"a", "an", "and", "the", "of", "to", "in", "is", "it", "for", "at", "as", "your", "or"}
)


def make_puzzles(answer: str, count: int = 5) -> list[str]:
    """Up to `count` fair puzzles for a phrase, the best first and each unlike those before it."""
    require_speakable(Card(answer=answer))
    phrase = _Phrase(answer)
    used: Counter[str] = Counter()
    costs: dict[Words, float] = {}
    offers: list[Words] = []
    for _ in range(count):
        costs |= phrase.candidates(used)
        ranked = sorted(costs, key=lambda words: costs[words] + _USED_BEFORE * sum(used[w] for w in words))
        best = next((words for words in ranked if phrase.allows(words, offers)), None)
        if best is None:
            break
        offers.append(best)
        used.update(set(best))
    return [" ".join(words) for words in offers]


def audible_changes(first: Sounds, second: Sounds) -> int:
    """The edits between two strings of sounds, less those lost in quick speech, like a doubled sound."""
    return Levenshtein.distance(_blurred(first), _blurred(second))


def _blurred(sounds: Sounds) -> list[str]:
    return [sound for sound, _ in itertools.groupby(_BLURRED.get(sound, sound) for sound in sounds)]


@functools.cache
def _word_cost(word: str) -> float:
    rarity = min(max(surprise(word) - _FAMILIAR, 0), _FAMILIAR / 2)
    return _PER_RARITY * rarity + _FILLER * (len(sounds_of([word])) == 1)


@functools.cache
def _lexicon() -> Lexicon:
    return Lexicon("\n".join(" ".join((word, *sounds_of([word]))) for word in puzzle_words()), _word_cost)


def _stresses(word: str) -> list[bool]:
    """A guess at which sounds are stressed vowels, since the dictionary does not say."""
    sounds = sounds_of([word])
    vowels = [] if word in _WEAK_WORDS else [place for place, sound in enumerate(sounds) if sound in VOWELS]
    full = [p for p in vowels if sounds[p] not in ("AH", "IH", "ER") and sounds[p:] not in (("IY",), ("OW",))]
    return [place in (full or vowels[:1]) for place in range(len(sounds))]


def _edits(words: Words) -> Edits:
    """The sound model, with unchanged sounds free, stressed vowels guarded and big liberties dearer."""
    sounds = sounds_of(words)
    edits = edits_from_answer(sounds)
    stressed = np.array([[stress] for word in words for stress in _stresses(word)] + [[False]])
    # Only a weak vowel is cheap to change one way round and dear the other.
    guarded = np.maximum(edits.swap, edits_from_puzzle(sounds).swap)
    swap = np.where(stressed, guarded, edits.swap)
    swap[:-1] -= swap[:-1].min(axis=1, keepdims=True)
    swap += _STRESSED_VOWEL * (stressed & (swap > 0))
    return Edits(*(costs * (1 + costs / _JARRING) for costs in (swap, edits.fuse, edits.insert, edits.skip)))


def _giveaway_cost(word: str, answer_word: str) -> float:
    shorter, longer = sorted((word.replace("'", ""), answer_word.replace("'", "")), key=len)
    stem = shorter.removesuffix("y") if len(shorter) > 4 else shorter  # "happy" is in "happiness"
    if (len(stem) > 3 and stem in longer) or longer in (shorter, shorter + "s"):
        return _GIVEAWAY
    if len(shorter) == 3 and shorter in (longer[:3], longer[-3:]):
        return _GIVEAWAY / 3
    return 0.0


def _repeat_cost(before: Words, word: str) -> float:
    return _REPEAT if word in before[-2:] else 0.0


_SEARCH = Search(_repeat_cost, least_link=lambda _: 0.0, beam=30, most_alike=10, margin=25.0)


class _Phrase:
    """An answer, and the words that could stand for each stretch of it."""

    def __init__(self, answer: str) -> None:
        self._answer = answer
        self._words = spoken_words(answer)
        self._sounds = sounds_of(self._words)
        self._boundaries = [0, *itertools.accumulate(len(sounds_of([word])) for word in self._words)]
        found = _lexicon().matches(_edits(self._words), _BREADTH)
        self._matches = [self._priced(match) for match in found if match.word not in self._words]
        self._changes = {fine: [self._fined_changes(m, fine) for m in self._matches] for fine in _FINES}

    def candidates(self, used: Counter[str]) -> dict[Words, float]:
        """Promising puzzles that avoid the `used` words, with their costs."""
        return {words: self._cost(words) for fine in _FINES for words in self._search(fine, used)}

    def allows(self, puzzle: Words, offers: list[Words]) -> bool:
        """Whether a puzzle is fair, decent, and more than a respelling of an earlier offer."""
        sounds = sounds_of(puzzle)
        return (
            similarity(sounds, self._sounds) >= LEAST_SIMILARITY
            and all(sounds != sounds_of(offer) for offer in offers)
            and not sounds_the_same(Card(answer=self._answer, puzzle=" ".join(puzzle)))
            and not sounds_rude(puzzle, self._words)
        )

    def _priced(self, match: Match) -> Match:
        cost = match.cost + _word_cost(match.word)
        if match.end in self._boundaries[1:-1]:
            cost += _KEPT_BOUNDARY
        if (match.start, match.end) in itertools.pairwise(self._boundaries):
            cost += _HOMOPHONE
        return match._replace(cost=cost + max(_giveaway_cost(match.word, word) for word in self._words))

    def _fined_changes(self, match: Match, fine: float) -> int:
        """Every edit is fined, but a word is rewarded once at most, and only for an audible change."""
        pair = sounds_of([match.word]), self._sounds[match.start : match.end]
        return Levenshtein.distance(*pair) if fine >= 0 else min(audible_changes(*pair), 1)

    def _search(self, fine: float, used: Counter[str]) -> dict[Words, float]:
        matches = (
            Match(word, start, end, cost + _USED_BEFORE * used[word] + fine * changes)
            for (word, start, end, cost), changes in zip(self._matches, self._changes[fine], strict=True)
        )
        return _SEARCH.cheapest_phrases(matches, len(self._sounds))

    @functools.cached_property
    def _by_word(self) -> dict[str, list[Match]]:
        by_word: dict[str, list[Match]] = {}
        for match in self._matches:
            by_word.setdefault(match.word, []).append(match)
        return by_word

    def _words_cost(self, puzzle: Words) -> float:
        """The cost of the words, laid over the answer in the best way."""
        reached = {0: 0.0}
        for index, word in enumerate(puzzle):
            link = _repeat_cost(puzzle[:index], word)
            steps = [
                (reached[m.start] + m.cost + link, m.end) for m in self._by_word[word] if m.start in reached
            ]
            reached = {end: cost for cost, end in sorted(steps, reverse=True)}
        return reached[len(self._sounds)]

    def _cost(self, puzzle: Words) -> float:
        sounds = sounds_of(puzzle)
        return (
            self._words_cost(puzzle)
            + _TOO_CLOSE * max(similarity(sounds, self._sounds) - _IDEAL_SIMILARITY, 0)
            + _INAUDIBLE * max(LEAST_AUDIBLE_CHANGES - audible_changes(sounds, self._sounds), 0)
        )
