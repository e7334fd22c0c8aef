"""Hints, from the one that tells least to the one that tells most."""

from madgab_voice.cards.card import Card
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.session.practice.views import Hint, HintKind

_AROUND_A_WORD = ',;:!?"“”()'


def hints_for(card: Card) -> list[Hint]:
    """Those that the card has. The first word of a one-word answer is no hint."""
    words = [word for word in card.answer.split() if spoken_words(word)]
    several = len(words) > 1
    steps: dict[HintKind, str] = {
        "category": card.category.strip() and f"The category is {card.category}.",
        "words": f"It has {len(words)} words." if several else "It is one word.",
        "clue": card.hint.strip() and card.hint + ("." if card.hint[-1].isalnum() else ""),
        "first_word": f'The first word is "{words[0].strip(_AROUND_A_WORD)}".' if several else "",
    }
    given = [(kind, text) for kind, text in steps.items() if text]
    return [
        Hint(message=f"Hint {number} of {len(given)}: {text}", kind=kind, left=len(given) - number)
        for number, (kind, text) in enumerate(given, 1)
    ]
