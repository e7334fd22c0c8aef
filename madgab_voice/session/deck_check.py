"""Holding a whole deck to the standard of a fair card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from madgab_voice.cards.card import Card
from madgab_voice.cards.decks import Deck
from madgab_voice.cards.drafts import Place
from madgab_voice.cards.fairness import faults
from madgab_voice.judge.wordings import ARTICLES
from madgab_voice.phonetics.text import Words, spoken_words
from madgab_voice.session.audition import audition
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.voices import Voice


class Flag(NamedTuple):
    cause: str
    message: str


class Finding(NamedTuple):
    """A row of a deck. It has no card if it is unreadable, and no flags if all is well."""

    place: Place
    card: Card | None
    flags: list[Flag]


def check_deck(deck: Deck, recognizer: Recognizer | None, voices: Sequence[Voice] = ()) -> Iterator[Finding]:
    """A finding for each unreadable row, then for each card. With voices, the cards are spoken too."""
    for problem in deck.problems:
        yield Finding(problem.place, None, [Flag("unreadable", problem.cause)])
    known = recognizer.knows if recognizer else None
    first_seen: dict[Words, Place] = {}
    for card, place in zip(deck.cards, deck.places, strict=True):
        flags = [Flag(fault.cause, fault.message) for fault in faults(card, known)]
        answer = tuple(word for word in spoken_words(card.answer) if word not in ARTICLES)
        if answer in first_seen:
            flags.append(Flag("duplicate_answer", f"the answer is also on {first_seen[answer]}"))
        first_seen.setdefault(answer, place)
        if recognizer and voices:
            flags += [Flag(fault.cause, fault.message) for fault in audition(card, voices, recognizer)]
        yield Finding(place, card, flags)
