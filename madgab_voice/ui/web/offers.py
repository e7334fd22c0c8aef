"""What the set-up offers, and starting what was chosen."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from madgab_voice import rules
from madgab_voice.cards.decks import Deck, builtin_deck, choose
from madgab_voice.rules.setup import FormatName
from madgab_voice.session.activity import Activity
from madgab_voice.session.game import GameActivity
from madgab_voice.session.practice import DEFAULT_PLAYER, start_practice
from madgab_voice.session.saves import SavedGame, unfinished_game
from madgab_voice.ui.web.requests import Beginning, ResumeGame, StartPractice

_MOST_CATEGORIES = 60
_MOST_REMARKS = 20


class DeckOffer(Struct, frozen=True, kw_only=True):
    """A deck without its cards. `remarks` are the reader's notes, and the rows that it left out."""

    name: str
    built_in: bool
    cards: int
    categories: list[str]
    left_out: int
    remarks: list[str]


class GameOffer(Struct, frozen=True, kw_only=True):
    format: FormatName
    scores: dict[str, int]


def offer_deck(deck: Deck) -> DeckOffer:
    categories = Counter(card.category for card in deck.cards if card.category)
    return DeckOffer(
        name=deck.name,
        built_in=deck is builtin_deck(),
        cards=len(deck.cards),
        categories=sorted((name for name, _ in categories.most_common(_MOST_CATEGORIES)), key=str.casefold),
        left_out=len(deck.problems),
        remarks=[*deck.notes, *map(str, deck.problems[:_MOST_REMARKS])],
    )


def offer_unfinished() -> GameOffer | None:
    game = unfinished_game()
    return GameOffer(format=game.setup.format, scores=rules.scores(game)) if game else None


def begin(request: Beginning, deck: Deck, now: float, warn: Callable[[str], None]) -> Activity:
    """Raises `MadgabError` with what the players must change."""
    if isinstance(request, ResumeGame):
        return GameActivity(SavedGame.resume(now, warn=warn))
    cards = choose(deck.cards, request.categories, request.difficulty)
    if isinstance(request, StartPractice):
        return start_practice(
            cards,
            player=request.player.strip() or DEFAULT_PLAYER,
            mode=request.mode,
            in_order=request.in_order,
            leniency=request.leniency,
        )
    setup = rules.make_setup(
        request.rules,
        teams=request.teams,
        players=request.players,
        target=request.target,
        turns=request.turns,
        seconds=request.seconds,
        leniency=request.leniency,
        board_passing=request.passing,
    )
    return GameActivity(SavedGame.start(setup, cards, in_order=request.in_order, warn=warn))
