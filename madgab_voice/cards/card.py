"""A card: a puzzle and the answer that it hides."""

from dataclasses import dataclass
from typing import Literal

from madgab_voice.errors import InputError
from madgab_voice.phonetics.text import spoken_words

Difficulty = Literal["easy", "hard"]

MOST_CHARACTERS = 300
MOST_WORDS = 40


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """The puzzle may be empty, to judge a phrase alone. `also` holds other accepted wordings."""

    answer: str
    puzzle: str = ""
    also: tuple[str, ...] = ()
    category: str = ""
    difficulty: Difficulty = "easy"
    hint: str = ""


def require_speakable(card: Card) -> None:
    """Raise `InputError`, naming the cause, unless everything on the card can be said in English."""
    _require_speakable(card.answer, "answer")
    for wording in card.also:
        _require_speakable(wording, "other wording")
    if card.puzzle.strip():
        _require_speakable(card.puzzle, "puzzle")


def _require_speakable(text: str, part: str) -> None:
    if not text.strip():
        raise InputError(f"The {part} is empty.")
    if len(text) > MOST_CHARACTERS:
        raise InputError(
            f"The {part} is too long: {len(text)} characters, and the most is {MOST_CHARACTERS}."
        )
    words = spoken_words(text)
    if not words:
        raise InputError(f'The {part} "{text}" has no words to say.')
    if len(words) > MOST_WORDS:
        raise InputError(f"The {part} is too long: {len(words)} spoken words, and the most is {MOST_WORDS}.")
    for word in words:
        if not word.isascii():
            raise InputError(f'The {part} has the word "{word}", which is not in the Latin alphabet.')
