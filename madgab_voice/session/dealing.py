"""Choosing a game's cards, and remembering between games which have been used."""

import hashlib
import secrets
from collections.abc import Collection, Iterable, Sequence

from madgab_voice.cards.card import Card
from madgab_voice.errors import InputError
from madgab_voice.home import home
from madgab_voice.printable import printable
from madgab_voice.rules import Deal
from madgab_voice.rules.pile import shuffled
from madgab_voice.session.storage import JsonFile

# A saved game holds its own cards, so a huge deck gives it only so many: over 650 turns of three.
MOST_DEALT = 2_000


def deal(
    deck: Sequence[Card], *, used: Collection[str] = (), seed: int | None = None, in_order: bool = False
) -> Deal:
    """Unused cards, easy before hard, and behind them the `used` ones (see `used_cards`) in the same way.

    The same seed gives the same deal from the same deck and used cards.
    `in_order` takes the deck as it is written, used before or not.
    """
    for card in deck:
        if not card.puzzle.strip():
            raise InputError(f'The card "{printable(card.answer)}" has no puzzle, so it cannot be played.')
    if in_order:
        cards = tuple(deck[:MOST_DEALT])
        return Deal(cards=cards, fresh=len(cards))
    seed = secrets.randbits(32) if seed is None else seed % 2**63
    by_key = {card_key(card): card for card in deck}
    cards, was_used = tuple(by_key.values()), [key in used for key in by_key]
    order = sorted(shuffled(cards, range(len(cards)), str(seed)), key=was_used.__getitem__)[:MOST_DEALT]
    fresh = sum(not was_used[place] for place in order)
    return Deal(cards=tuple(cards[place] for place in order), fresh=fresh, seed=seed)


def card_key(card: Card) -> str:
    """Names a card in any deck, without giving its answer to someone who opens the file."""
    text = "\n".join(" ".join(side.casefold().split()) for side in (card.puzzle, card.answer))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def used_cards() -> frozenset[str]:
    """The keys of the cards used in earlier games."""
    return frozenset(_memory().read())


def remember(cards: Iterable[Card], *, forget: Iterable[Card] = ()) -> None:
    """Mark cards as used, after making those of a deck that has run out (`forget`) fresh again."""
    gone, new = {card_key(card) for card in forget}, {card_key(card) for card in cards}
    _memory().update(lambda keys: sorted((set(keys) - gone) | new))


def _memory() -> JsonFile[list[str]]:
    path = home() / "used-cards.json"
    return JsonFile(path=path, format="madgab-used-cards", version=1, shape=list[str], empty=list)
