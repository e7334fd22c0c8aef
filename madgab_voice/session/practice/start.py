"""Starting a round."""

from collections.abc import Sequence

from madgab_voice.cards.card import Card
from madgab_voice.judge.tolerance import Leniency
from madgab_voice.rules.setup import Claim
from madgab_voice.session.dealing import deal
from madgab_voice.session.practice.activity import Practice
from madgab_voice.session.practice.views import DEFAULT_PLAYER, Mode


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
) -> Practice:
    """A round for a `Session` to run, which also supplies its sound. Raises `InputError` for bad choices.

    `deck` is every card that may be dealt, as written. `length` is the number of cards, by default the mode's.
    `seconds` is the time for each card, or for the whole of a sprint; 0 is no timer.
    Its commands: hint, say it, play it back, show me, pass, repeat, pause, resume, score, help and quit.
    """
    cards = deal(deck, seed=seed, in_order=in_order).cards[:length]
    return Practice(cards, seconds or 0, claim, leniency)
