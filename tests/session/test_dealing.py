import pytest

from madgab_voice import rules
from madgab_voice.cards.card import Card
from madgab_voice.errors import InputError
from madgab_voice.rules import events
from madgab_voice.rules.effects import Reshuffled
from madgab_voice.session.dealing import MOST_DEALT, deal, used_cards
from madgab_voice.session.saves import SavedGame
from tests.rules.table import deck

MIXED = [Card(puzzle=f"p{n}", answer=f"a{n}", difficulty="hard" if n % 2 else "easy") for n in range(12)]
SETUP = rules.make_setup(players=["Ann", "Bo"])


def play(cards, turns=1, warn=pytest.fail, **options):
    """The cards drawn in a new game, and whether it said that the deck ran out."""
    saved, drawn, effects = SavedGame.start(SETUP, cards, warn=warn, **options), [], []
    for _ in range(turns):
        effects += saved.apply(events.Ready(at=0))
        while up := rules.open_cards(saved.state):
            drawn.append(up[0].card)
            saved.apply(events.Pass(at=0))
    saved.close(0)
    return drawn, Reshuffled() in effects


def test_c1_a_deck_is_played_easy_first_then_hard_and_so_again_after_a_reshuffle():
    drawn, _ = play(MIXED, turns=8, seed=1)
    assert [card.difficulty for card in drawn] == (["easy"] * 6 + ["hard"] * 6) * 2
    assert set(drawn[:12]) == set(drawn[12:]) == set(MIXED)
    assert drawn[:12] != drawn[12:]


def test_a_seed_fixes_the_deal():
    assert deal(MIXED, seed=0) == deal(MIXED, seed=0)
    assert deal(MIXED, seed=0).cards != deal(MIXED, seed=-(10**30)).cards
    assert deal(deck(50)).cards != deal(deck(50)).cards


def test_in_order_deals_the_deck_as_written_used_or_not():
    assert play(MIXED, in_order=True) == play(MIXED, in_order=True) == (MIXED[:3], False)


def test_ruling_used_cards_are_remembered_between_games_until_the_deck_runs_out():
    games = [play(MIXED, seed=1) for _ in range(6)]
    assert {card for drawn, _ in games[:4] for card in drawn} == set(MIXED)
    assert [ran_out for _, ran_out in games] == [False] * 4 + [True, False]
    assert not set(games[4][0]) & set(games[5][0])


def test_the_last_fresh_cards_come_before_used_ones_and_none_comes_twice():
    first, _ = play(MIXED[:7], turns=2)
    second, ran_out = play(MIXED[:7], turns=2)
    assert (second[0] not in first, len(set(second)), ran_out) == (True, 6, True)


def test_one_deck_running_out_leaves_another_remembered():
    play(MIXED)
    play(deck(3), turns=2)
    assert len(used_cards()) == 6


def test_a_card_written_twice_is_dealt_once():
    assert len(deal([*MIXED, Card(puzzle="P0", answer="A0")]).cards) == 12


def test_a_card_with_no_puzzle_is_refused_by_name():
    with pytest.raises(InputError, match='"hide and seek" has no puzzle'):
        deal([*MIXED, Card(answer="hide and seek")])


def test_a_huge_deck_makes_a_small_save():
    saved = SavedGame.start(SETUP, deck(100_000), warn=pytest.fail)
    saved.close(0)
    assert len(saved.state.deal.cards) == MOST_DEALT
    assert saved.path.stat().st_size < 300_000


def test_a_damaged_memory_is_reported_once_and_left_and_the_game_goes_on(home):
    home.mkdir()
    (home / "used-cards.json").write_text("{oops")
    warnings = []
    drawn, _ = play(MIXED, turns=2, warn=warnings.append)
    assert (len(drawn), len(warnings), (home / "used-cards.json").read_text()) == (6, 1, "{oops")
    assert "used-cards.json is damaged" in warnings[0]
