"""Ruling: anyone can overrule a verdict either way, void a card or undo, even after the winning point."""

import pytest

from madgab_voice.rules import events
from tests.rules.table import Table, names, only


@pytest.fixture
def table():
    table = Table()
    table.say("ready")
    return table


@pytest.fixture
def won():
    table = Table("board", target=3)
    table.turn(3)
    return table


def test_ruling_that_was_right_wins_the_card_that_is_up(table):
    table.guess("wrong")
    assert names(table.say("that was right")) == ["point", "card"]
    assert table.open == [2]


def test_that_was_right_finds_a_rejected_guess_whose_card_was_then_passed(table):
    table.guess("close")
    assert only(table.say("pass", "that was right"), "point")["card"] == 1
    assert table.open == [2]


def test_that_was_right_after_the_buzzer_goes_to_the_solvers(table):
    table.solve(2)
    table.run_out()
    assert names(table.say("that was right")) == ["point", "reveal", "turn"]
    assert table.scores == {"Red": 3, "Blue": 0}


@pytest.mark.parametrize("steal_over", [False, True])
def test_that_was_right_goes_to_the_stealer_for_the_card_they_tried(table, steal_over):
    table.run_out()
    table.say("ready")
    table.guess("close", card=3)
    if steal_over:
        table.run_out()
    assert only(table.say("that was right"), "point") == {
        "event": "point",
        "team": "Blue",
        "card": 3,
        "stolen": True,
    }


def test_ruling_that_was_wrong_takes_the_point_back_and_brings_the_card_back(table):
    table.guess()
    assert names(table.say("that was wrong")) == ["point_removed", "card"]
    assert (table.scores["Red"], table.open) == (0, [1])


def test_that_was_wrong_before_the_steal_gives_the_solvers_their_time_back(table):
    table.say("pass")
    table.now += 25
    table.solve(2)
    table.now += 100
    table.say("that was wrong")
    assert (table.view.phase, table.open, table.view.seconds_left) == ("solving", [3], 35)


def test_that_was_wrong_after_the_buzzer_opens_the_card_to_the_stealer(table):
    table.guess()
    table.run_out()
    assert len(only(table.say("that was wrong"), "steal")["puzzles"]) == 3


def test_an_overruled_steal_of_a_passed_card_stays_hidden(table):
    table.say("pass")
    table.run_out()
    table.say("ready")
    table.guess(card=1)
    table.say("that was wrong")
    assert (table.open, table.view.puzzles) == ([1, 2, 3], ("puzzle 2.", "puzzle 3."))


def test_overruling_twice_in_a_steal_gives_the_card_back_to_the_solvers(table):
    table.guess()
    table.run_out()
    table.say("ready", "that was wrong", "that was right")
    assert table.scores == {"Red": 1, "Blue": 0}


def test_named_cards_are_overruled_at_the_reveal():
    table = Table()
    table.turn(1)
    table.send(events.Overrule, right=False, card=1)
    table.send(events.Overrule, right=True, card=2)
    table.send(events.Overrule, right=True, card=3, team="Blue")
    assert table.results == [("missed",), ("solved", "Red"), ("stolen", "Blue")]
    assert (table.scores, table.view.team, table.view.turn) == ({"Red": 1, "Blue": 1}, "Blue", 2)


def test_a_card_that_the_solvers_never_saw_cannot_be_given_to_them(table):
    assert names(table.send(events.Overrule, right=True, card=3)) == ["refused"]


def test_an_overrule_at_the_reveal_moves_the_piece_again():
    table = Table("board", spaces={2: "two_cards", 3: "miss_a_turn"})
    table.turn(3)
    table.say("that was wrong")
    assert (table.view.teams[0].position, table.view.teams[0].waiting) == (2, "two_cards")


def test_ruling_the_winning_point_can_be_overruled(won):
    assert names(won.say("that was wrong")) == ["point_removed", "reveal", "moved", "turn"]
    assert won.view.outcome is None
    assert names(won.say("that was right"))[-1] == "game_over"


def test_that_was_wrong_withdraws_the_question_of_which_team():
    table = Table(target=1)
    table.turn(1)
    table.turn(1)
    table.say("ready")
    table.guess()
    assert table.say("that was wrong") == [{"event": "card", "puzzle": "puzzle 7.", "card": 7}]


def test_ruling_a_voided_card_is_replaced(table):
    assert only(table.say("void"), "card")["puzzle"] == "puzzle 4."
    table.solve(3)
    assert (table.scores["Red"], table.results[0]) == (3, ("void",))


def test_voiding_a_won_card_leaves_the_card_that_is_up(table):
    table.guess()
    assert names(table.send(events.Void, card=1)) == ["point_removed", "voided"]
    table.solve(2)
    assert table.view.puzzles == ("puzzle 4.",)


def test_a_card_voided_in_a_steal_is_replaced_by_one_that_is_shown():
    table = Table("board")
    table.say("ready")
    table.run_out()
    steal = only(table.say("void"), "steal")
    assert (steal["puzzles"], steal["hidden"]) == (["puzzle 4."], 0)


def test_a_steal_of_several_cards_needs_the_void_one_named(table):
    table.run_out()
    assert table.say("void") == [{"event": "refused", "reason": "Choose the card to void."}]


def test_ruling_undo_takes_back_the_last_move_with_the_time_it_had(table):
    table.now += 10
    table.guess()
    table.guess("wrong")
    table.now += 30
    assert names(table.say("pause", "resume", "undo")) == ["point_removed", "undone", "card"]
    assert (table.scores["Red"], table.open, table.view.seconds_left) == (0, [1], 50)


def test_undo_goes_past_the_buzzer_and_back_to_the_start(table):
    table.say("pass")
    table.run_out()
    assert only(table.say("undo"), "card")["card"] == 1
    assert names(table.say("undo")) == ["undone", "turn"]
    assert table.say("undo") == [{"event": "refused", "reason": "There is nothing to undo."}]


def test_undoing_an_overrule_gives_the_point_again(table):
    table.guess()
    assert names(table.say("that was wrong", "undo")) == ["point", "undone", "card"]


def test_ruling_undo_works_after_the_winning_point(won):
    won.say("undo")
    assert (won.view.outcome, won.view.reveal, won.open) == (None, None, [3])
    assert names(won.guess())[-1] == "game_over"
