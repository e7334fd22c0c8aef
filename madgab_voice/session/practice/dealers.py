"""Which card comes next. Every order is made of SHA-256 digests, so no version of Python will change it."""

import hashlib
from collections import deque
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Protocol

from madgab_voice.cards.card import Card, Difficulty
from madgab_voice.session.dealing import card_key
from madgab_voice.session.practice.progress import Attempt

_CARDS_BEFORE_RETURN = 3
_REVIEW_EVERY = 3  # cards: at most so much of a round goes to earlier days' misses
_HARD_FROM, _TOP_FORM = 3, 6
_DAILY_HARD_SHARE = 0.4


class Dealer(Protocol):
    @property
    def total(self) -> int:
        """How many cards it will have dealt in the end, as far as is known."""

    def draw(self, attempts: Sequence[Attempt]) -> Card | None:
        """`attempts` is all that the player has done so far. None ends the round."""

    def take_back(self, card: Card) -> bool:
        """Whether this card, just missed, will come up again in this round."""


class FixedDealer:
    """These cards, in this order, once."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.total = len(cards)
        self._cards = iter(cards)

    def draw(self, attempts: Sequence[Attempt]) -> Card | None:
        return next(self._cards, None)

    def take_back(self, card: Card) -> bool:
        return False


class AdaptiveDealer:
    """New cards at the player's level, with earlier days' misses among them.

    When those run out come today's misses, and last the solved cards, the longest ago first.
    """

    def __init__(self, deck: Iterable[Card], length: int, seed: int, today: date, returns: bool) -> None:
        self._undealt = _shuffled(deck, str(seed))
        self._length = min(length, len(self._undealt))
        self._today = today
        self._returns = returns
        self._dealt = self._drawn = 0
        self._taken_back: set[Card] = set()
        self._returning: deque[tuple[int, Card]] = deque()

    @property
    def total(self) -> int:
        return self._length + len(self._taken_back)

    def draw(self, attempts: Sequence[Attempt]) -> Card | None:
        self._drawn += 1
        no_more = self._dealt == self._length
        if self._returning and (no_more or self._returning[0][0] < self._drawn):
            return self._returning.popleft()[1]
        if no_more:
            return None
        self._dealt += 1
        return self._undealt.pop(self._choose(attempts))

    def take_back(self, card: Card) -> bool:
        if not self._returns or card in self._taken_back or self._drawn == self.total:
            return False  # a card comes back once, and never straight away
        self._taken_back.add(card)
        self._returning.append((self._drawn + _CARDS_BEFORE_RETURN, card))
        return True

    def _choose(self, attempts: Sequence[Attempt]) -> str:
        latest = {each.card: (place, each) for place, each in enumerate(attempts)}
        wanted, reviewing = level(attempts), self._dealt % _REVIEW_EVERY == 2

        def rank(key: str) -> tuple[int, int]:
            if key not in latest:
                return 1, self._undealt[key].difficulty != wanted
            place, attempt = latest[key]
            if attempt.solved:
                return 3, place
            return (0 if reviewing and attempt.day < self._today else 2), place

        return min(self._undealt, key=rank)


def level(attempts: Iterable[Attempt]) -> Difficulty:
    """Up for a card solved without a hint, and twice as far down for a miss. Speed plays no part."""
    form = 0
    for attempt in attempts:
        step = -2 if not attempt.solved else 0 if attempt.hints else 1
        form = max(0, min(_TOP_FORM, form + step))
    return "hard" if form >= _HARD_FROM else "easy"


def daily_cards(deck: Iterable[Card], day: date, length: int) -> list[Card]:
    """Easy ones and then hard ones. Each day takes the next few of one fixed order, so they seldom repeat."""
    cards = _shuffled(deck, "daily").values()
    easy, hard = ([card for card in cards if card.difficulty == name] for name in ("easy", "hard"))
    hard_count = min(len(hard), max(round(length * _DAILY_HARD_SHARE), length - len(easy)))
    shares = ((easy, min(len(easy), length - hard_count)), (hard, hard_count))
    return [
        pile[(day.toordinal() * count + step) % len(pile)] for pile, count in shares for step in range(count)
    ]


def _shuffled(deck: Iterable[Card], seed: str) -> dict[str, Card]:
    by_key = {card_key(card): card for card in deck}
    return dict(
        sorted(by_key.items(), key=lambda item: hashlib.sha256(f"{seed} {item[0]}".encode()).digest())
    )
