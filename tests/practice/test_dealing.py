import shutil
from datetime import date, timedelta

import pytest

from madgab_voice.cards.card import Card
from madgab_voice.cards.decks import builtin_deck
from madgab_voice.session.dealing import card_key
from madgab_voice.session.practice import player_stats
from madgab_voice.session.practice.dealers import daily_cards
from madgab_voice.session.practice.progress import Attempt, Logbook
from tests.practice.rounds import CHEESE, POLAR, SEEK, Round


@pytest.fixture(scope="module")
def deck():
    cards = builtin_deck().cards
    return [card for level in ("easy", "hard") for card in [c for c in cards if c.difficulty == level][:12]]


@pytest.fixture
def solve(deck):
    return {card.puzzle: card.answer for card in deck}.get


def dealt(played):
    return played.of("card", "puzzle")


def levels(played, deck):
    return "".join(next(c.difficulty[0] for c in deck if c.puzzle == puzzle) for puzzle in dealt(played))


def missed_days_ago(card, days):
    fields = {"puzzle": card.puzzle, "answer": "", "difficulty": card.difficulty, "seconds": 5, "hints": 0}
    day = date.today() - timedelta(days)
    Logbook("You").add(Attempt(day=day, mode="untimed", card=card_key(card), result="passed", **fields))


def test_in_order_deals_the_deck_as_written_once_whatever_happened(deck):
    cards = [*deck[::-2], deck[-1]]
    for _ in range(2):
        assert dealt(Round(cards, in_order=True).play(lambda _: "pass")) == [card.puzzle for card in cards]


def test_a_seed_repeats_a_round_in_a_fresh_home(deck, solve, home):
    def with_seed(seed):
        shutil.rmtree(home, ignore_errors=True)
        return dealt(Round(deck, seed=seed).play(solve))

    assert with_seed(1) == with_seed(1) != with_seed(2)


def test_difficulty_follows_the_player_from_round_to_round(deck, solve):
    assert levels(Round(deck, length=6).play(solve), deck) == "eeehhh"
    assert levels(Round(deck, length=4).play(lambda _: "show me"), deck) == "hhee"


def test_solved_cards_stay_away_until_the_deck_runs_out(deck, solve):
    rounds = [dealt(Round(deck).play(solve)) for _ in range(3)]
    assert list(map(len, rounds)) == [10, 10, 10]
    puzzles = [puzzle for each in rounds for puzzle in each]
    assert len(set(puzzles[:24])) == 24
    assert puzzles[24:] == puzzles[:6]


def test_a_passed_card_keeps_its_secret_and_comes_back_once_after_three_others(deck, solve):
    first = dealt(Round(deck, seed=3, player="Other").type())[0]
    played = Round(deck, seed=3, length=6).play(lambda puzzle: "pass" if puzzle == first else solve(puzzle))
    assert [place for place, puzzle in enumerate(dealt(played)) if puzzle == first] == [0, 4]
    assert played.of("answer", "puzzle").index(first) == 3
    assert {view.number for view in played.views if view.returning} == {5}
    assert (played.views[-1].total, played.of("summary", "played")) == (7, [6])


def test_the_last_card_does_not_come_straight_back():
    played = Round([SEEK]).play(lambda _: "pass")
    assert (dealt(played), played.of("answer", "answer")) == ([SEEK.puzzle], [SEEK.answer])


@pytest.mark.parametrize(("days", "comes_back"), [(0, False), (1, True)])
def test_a_missed_card_comes_back_on_a_later_day(deck, solve, days, comes_back):
    missed_days_ago(deck[-1], days)
    assert (deck[-1].puzzle in dealt(Round(deck).play(solve))) == comes_back


def test_the_daily_set_does_not_depend_on_progress_or_the_order_of_the_deck(deck, solve):
    first = Round(deck, mode="daily", player="Ann").play(solve)
    assert levels(first, deck) == "eeehh"
    assert dealt(Round(deck, mode="daily", player="Ann").play(lambda _: "pass")) == dealt(first)
    assert dealt(Round(deck[::-1], mode="daily", player="Bo").play(solve)) == dealt(first)


def test_the_daily_set_of_a_date_never_changes():
    cards = [Card(puzzle=f"p{n}", answer=f"a{n}", difficulty="hard" if n % 2 else "easy") for n in range(20)]
    sets = [[card.puzzle for card in daily_cards(cards, date(2030, 1, day), 5)] for day in (1, 2)]
    assert sets[0] == ["p16", "p18", "p2", "p11", "p9"]
    assert set(sets[0]).isdisjoint(sets[1])


def test_a_small_deck_is_the_daily_set():
    assert set(daily_cards([SEEK, CHEESE, POLAR], date(2030, 1, 1), 5)) == {SEEK, CHEESE, POLAR}


def test_a_sprint_is_one_minute_for_all_its_cards_and_pauses_stop_it(deck):
    practice = Round(deck, mode="sprint").practice
    practice.attend(None, Round(deck).session.speaker)
    practice.open(100)
    practice.command("pass", 110)
    assert practice.deadline == 160
    practice.command("pause", 120)
    assert practice.deadline is None
    practice.command("resume", 150)
    assert (practice.deadline, practice.view(150).seconds_left) == (190, 40)
    practice.time_up(190.5)
    assert practice.is_over and practice.view(191).summary.seconds == 60
    assert (player_stats("You").played, player_stats("You").seconds) == (1, 10)


def test_a_timer_for_each_card_moves_on_to_the_next():
    played = Round([SEEK, CHEESE], in_order=True, seconds=0.05)
    played.session.run()
    assert played.of("answer", "solved") == [False, False]
    assert played.of("game_over", "scores") == [{"You": 0}]
