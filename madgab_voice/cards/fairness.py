"""The standard of a fair card, as far as it can be told without listening."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from madgab_voice.cards.card import Card
from madgab_voice.phonetics.dictionary import Sounds, look_up
from madgab_voice.phonetics.pronounce import pronunciations, sounds_of
from madgab_voice.phonetics.similarity import similarity
from madgab_voice.phonetics.text import Words, readings, spoken_words

LEAST_SIMILARITY = 0.6

Cause = Literal[
    "no_puzzle", "not_in_dictionary", "unknown_to_recogniser", "shared_word", "too_far", "same_sound"
]


@dataclass(frozen=True, slots=True)
class Fault:
    """One way in which a card is unfair. The message is a clause to follow the card's name."""

    cause: Cause
    message: str


def faults(card: Card, known: Callable[[str], bool] | None = None) -> list[Fault]:
    """Everything that makes a card unfair. `known` says whether the recogniser has a word."""
    return [*_word_faults(card, known), *_puzzle_faults(card)]


def sound_similarity(card: Card) -> float:
    """Edit similarity of the puzzle's and the answer's usual phonemes."""
    return similarity(sounds_of(spoken_words(card.puzzle)), sounds_of(spoken_words(card.answer)))


def sounds_the_same(card: Card) -> bool:
    """Whether some way to say the puzzle is, sound for sound, a way to say an accepted answer."""
    puzzles = [words for words in readings(card.puzzle) if words]
    answers = [words for wording in (card.answer, *card.also) for words in readings(wording)]
    return any(_can_sound_alike(*pair) for pair in itertools.product(puzzles, answers))


def _word_faults(card: Card, known: Callable[[str], bool] | None) -> Iterator[Fault]:
    texts = (card.puzzle, card.answer, *card.also)
    for word in dict.fromkeys(word for text in texts for word in spoken_words(text)):
        if not look_up(word):
            yield Fault("not_in_dictionary", f'"{word}" is not in the dictionary')
        elif known and not known(word):
            yield Fault("unknown_to_recogniser", f'the recogniser does not know "{word}"')


def _puzzle_faults(card: Card) -> Iterator[Fault]:
    puzzle, answer = spoken_words(card.puzzle), spoken_words(card.answer)
    if not puzzle:
        yield Fault("no_puzzle", "there is no puzzle")
        return
    for word in dict.fromkeys(puzzle):
        if word in answer:
            yield Fault("shared_word", f'"{word}" is in both the puzzle and the answer')
    if sounds_the_same(card):
        yield Fault("same_sound", "the puzzle can sound exactly like the answer")
    elif (alike := sound_similarity(card)) < LEAST_SIMILARITY:
        shown = min(alike, LEAST_SIMILARITY - 0.01)  # 0.597 must not be rounded up to the limit
        yield Fault(
            "too_far",
            f"the puzzle is too far from the answer in sound: similarity {shown:.2f}, "
            f"and the least is {LEAST_SIMILARITY}",
        )


_Place = tuple[int, Sounds]
"""A place in a phrase: how many words have been begun, and what is left to say of the last."""


def _next_sounds(words: Words, place: _Place) -> Iterator[tuple[str, _Place]]:
    begun, left = place
    if left:
        yield left[0], (begun, left[1:])
    elif begun < len(words):
        for sounds in pronunciations(words[begun]):
            if sounds:  # a word with no Latin letter matches nothing
                yield sounds[0], (begun + 1, sounds[1:])


def _can_sound_alike(first: Words, second: Words) -> bool:
    # Both phrases are walked in step, so the work grows with pairs of places and not with combinations.
    pairs: set[tuple[_Place, _Place]] = {((0, ()), (0, ()))}
    while pairs and ((len(first), ()), (len(second), ())) not in pairs:
        pairs = {
            (after, other_after)
            for place, other_place in pairs
            for sound, after in _next_sounds(first, place)
            for other_sound, other_after in _next_sounds(second, other_place)
            if sound == other_sound
        }
    return bool(pairs)
