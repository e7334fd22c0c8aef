"""What the set-up offers, and starting what was chosen."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import Struct

from madgab_voice import rules
from madgab_voice.cards.decks import Deck, builtin_deck, choose
from madgab_voice.rules.setup import FormatName
from madgab_voice.session.activity import Activity
from madgab_voice.session.game import GameActivity
from madgab_voice.session.practice import DEFAULT_PLAYER, start_practice
from madgab_voice.session.saves import SavedGame, unfinished_game
from madgab_voice.session.settings import PlayerSettings, players_in, with_more_time
from madgab_voice.ui.web.requests import Beginning, ResumeGame, StartPractice

NeedsOf = Callable[[Sequence[str], Callable[[str], None]], dict[str, PlayerSettings]]
"""From the players' names, and something to warn with, to their settings."""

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


@dataclass(frozen=True, slots=True)
class Begun:
    activity: Activity
    needs: dict[str, PlayerSettings]
    reader: bool = False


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


def begin(
    request: Beginning, deck: Deck, needs_of: NeedsOf, now: float, warn: Callable[[str], None]
) -> Begun:
    """Raises `MadgabError` with what the players must change."""
    if isinstance(request, ResumeGame):
        saved = SavedGame.resume(now, warn=warn)
        return _game(saved, needs_of(players_in(saved.state.setup), warn))
    cards = choose(deck.cards, request.categories, request.difficulty)
    if isinstance(request, StartPractice):
        player = request.player.strip() or DEFAULT_PLAYER
        needs = needs_of([player], warn)
        practice = start_practice(
            cards,
            player=player,
            mode=request.mode,
            in_order=request.in_order,
            leniency=request.leniency,
            needs=needs[player],
        )
        return Begun(practice, needs)
    setup = rules.make_setup(
        request.rules,
        teams=request.teams,
        players=request.players,
        target=request.target,
        turns=request.turns,
        seconds=request.seconds,
        leniency=request.leniency,
        board_passing=request.passing,
        program_reads=request.reader,
    )
    needs = needs_of(players_in(setup), warn)
    saved = SavedGame.start(with_more_time(setup, needs), cards, in_order=request.in_order, warn=warn)
    return _game(saved, needs)


def _game(saved: SavedGame, needs: dict[str, PlayerSettings]) -> Begun:
    return Begun(GameActivity(saved, needs), needs, saved.state.setup.program_reads)
