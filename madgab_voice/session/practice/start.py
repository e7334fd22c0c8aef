"""Starting a round."""

import math
import secrets
from collections.abc import Sequence
from datetime import date

from madgab_voice.cards.card import Card
from madgab_voice.errors import InputError
from madgab_voice.judge.tolerance import Leniency
from madgab_voice.printable import printable
from madgab_voice.rules.setup import Claim
from madgab_voice.session.practice.activity import Practice, Settings
from madgab_voice.session.practice.dealers import AdaptiveDealer, Dealer, FixedDealer, daily_cards
from madgab_voice.session.practice.progress import Logbook
from madgab_voice.session.practice.views import DEFAULT_PLAYER, Mode
from madgab_voice.session.settings import PlayerSettings

ROUND_CARDS, DAILY_CARDS = 10, 5
SPRINT_SECONDS = 60.0


def start_practice(
    deck: Sequence[Card],
    *,
    player: str = DEFAULT_PLAYER,
    mode: Mode = "untimed",
    length: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    in_order: bool = False,
    claim: Claim = "unsure",
    leniency: Leniency = "normal",
    needs: PlayerSettings | None = None,
) -> Practice:
    """A round for a `Session` to run, which also supplies its sound. Raises `InputError` for bad choices.

    `deck` is every card that may be dealt, as written. `length` is the number of cards in the round.
    `seconds` is the time for each card, or for the whole of a sprint; 0 is no timer. `needs` may stretch it.
    Its commands: hint, say it, play it back, show me, pass, repeat, pause, resume, score, help and quit.
    """
    _require_playable(deck)
    if length is not None and length < 1:
        raise InputError("A round needs at least one card.")
    if seconds is None:
        seconds = SPRINT_SECONDS if mode == "sprint" else 0
    if not 0 <= seconds < math.inf:
        raise InputError(f"The time must be a number of seconds, or 0 for no timer, and not {seconds}.")
    if needs:
        seconds, leniency = seconds * (needs.time or 0), needs.judged(leniency)
    settings = Settings(mode=mode, seconds=seconds or None, claim=claim, leniency=leniency)
    return Practice(_dealer(deck, mode, length, seed, in_order), Logbook(player), settings)


def _require_playable(deck: Sequence[Card]) -> None:
    if not deck:
        raise InputError("There are no cards to play.")
    for card in deck:
        if not card.puzzle.strip():
            raise InputError(f'The card "{printable(card.answer)}" has no puzzle, so it cannot be played.')


def _dealer(deck: Sequence[Card], mode: Mode, length: int | None, seed: int | None, in_order: bool) -> Dealer:
    if mode == "daily":
        if in_order or seed is not None or length is not None:
            raise InputError("The daily set is the same for everyone, so it takes no order, seed or length.")
        return FixedDealer(daily_cards(deck, date.today(), DAILY_CARDS))
    if in_order:
        return FixedDealer(deck[:length])
    length = length or (len(deck) if mode == "sprint" else ROUND_CARDS)
    seed = secrets.randbits(32) if seed is None else seed
    return AdaptiveDealer(deck, length, seed, date.today(), returns=mode != "sprint")
