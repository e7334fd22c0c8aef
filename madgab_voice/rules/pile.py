"""The cards of one game, and drawing from them."""

import hashlib
from collections.abc import Collection, Iterable

from msgspec import Struct

from madgab_voice.cards.card import Card


class Deal(Struct, frozen=True, kw_only=True):
    """A game's cards in the order of play. The first `fresh` were not used in earlier games.

    `seed` decides the order after they run out. With None they come round again as they are.
    """

    cards: tuple[Card, ...]
    fresh: int
    seed: int | None = None


class Pile(Struct, frozen=True):
    """`order` holds places in the deal, of which `taken` are gone. `drawn` counts every draw of the game."""

    order: tuple[int, ...]
    taken: int = 0
    drawn: int = 0


def draw(deal: Deal, pile: Pile, held: Collection[int]) -> tuple[Pile, int, bool] | None:
    """The pile after a draw, the card's place in the deal, and whether the deck ran out first.

    None if every card is `held` by the turn in play.
    """
    if len(held) >= len(deal.cards):
        return None
    order, taken, ran_out = pile.order, pile.taken, pile.drawn == deal.fresh
    if taken == len(order):
        places = _reshuffled(deal, pile.drawn)
        order = (*(place for place in places if place not in held), *(p for p in places if p in held))
        taken, ran_out = 0, True
    return Pile(order, taken + 1, pile.drawn + 1), order[taken], ran_out


def _reshuffled(deal: Deal, drawn: int) -> list[int]:
    places = range(len(deal.cards))
    return list(places) if deal.seed is None else shuffled(deal.cards, places, f"{deal.seed} {drawn}")


def shuffled(cards: tuple[Card, ...], places: Iterable[int], seed: str) -> list[int]:
    """Easy cards and then hard ones, each in a mixed order that no version of Python will change."""

    def rank(place: int) -> tuple[bool, bytes]:
        return cards[place].difficulty == "hard", hashlib.sha256(f"{seed} {place}".encode()).digest()

    return sorted(places, key=rank)
