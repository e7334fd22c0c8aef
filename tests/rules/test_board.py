from typing import get_args

import pytest

from madgab_voice import rules
from madgab_voice.rules import events
from madgab_voice.rules.layout import Space
from tests.rules.table import TEAMS, Table, names, only


def board(spaces=None, **options):
    return Table("board", spaces=spaces or {}, **options)


def red_on(space, **options):
    """Red has landed on this space, and it is Red's turn again."""
    table = board({1: space}, **options)
    table.turn(1)
    table.turn(0)
    return table


def moves(effects):
    return [(effect["team"], effect["spaces"]) for effect in effects if effect["event"] == "moved"]


@pytest.mark.parametrize("finish", [2, 3])
def test_b1_the_first_to_land_on_or_pass_finish_wins(finish):
    table = board(target=finish)
    assert [team.position for team in table.view.teams] == [0, 0]
    over = table.turn(3)[-1]
    assert (over["winner"], over["scores"], over["reason"]) == ("Red", {"Red": 3, "Blue": 0}, "finish")
    assert [team.position for team in table.view.teams] == [finish, 0]


def test_b2_the_team_with_the_youngest_player_is_named_first_and_starts():
    assert board(teams=TEAMS[::-1]).view.team == "Blue"


def test_b3_everyone_takes_a_turn_as_reader_and_as_stealer():
    table, cast = board(), []
    for _ in range(6):
        cast.append((table.view.roles.reader, table.view.roles.stealer))
        table.turn(0)
    assert cast == [("Ann", "Cy"), ("Cy", "Ann"), ("Bo", "Di"), ("Di", "Bo"), ("Ann", "Ed"), ("Ed", "Ann")]


def test_b4_the_reader_has_three_cards_without_answers_which_opponents_may_see():
    table = board()
    table.say("ready")
    assert [card.puzzle for card in table.view.hand] == ["puzzle 1.", None, None]
    assert "answer" not in repr(table.view)
    assert rules.peek(table.game).answer == "answer 1."


def test_b5_reading_changes_nothing_and_a_right_guess_brings_up_the_next_card():
    table = board()
    table.say("ready")
    assert (table.view.claim, names(table.guess("reading"))) == ("always", ["verdict"])
    assert only(table.guess(), "card")["puzzle"] == "puzzle 2."


def test_b6_only_a_card_that_was_read_out_can_be_stolen():
    table = board()
    table.say("ready")
    table.guess()
    table.run_out()
    table.say("ready")
    assert table.open == [2]


def test_b6_a_card_that_never_came_up_after_a_buzzer_beater_is_not_stolen():
    table = board()
    table.say("ready")
    table.now += 61
    assert names(table.guess(began=table.now - 2)) == [
        "verdict",
        "point",
        "time_up",
        "reveal",
        "moved",
        "turn",
    ]


def test_b7_the_solvers_move_and_then_the_stealers_team():
    assert moves(board().turn(2, stolen=1)) == [("Red", 2), ("Blue", 1)]


def test_b8_a_space_acts_on_the_teams_next_turn_and_a_blank_does_nothing():
    table = board({1: "four_cards"})
    table.turn(1)
    assert (table.view.cards, table.view.teams[0].waiting) == (3, "four_cards")
    table.turn(2)
    assert (table.view.cards, table.view.space) == (4, "four_cards")
    table.turn(0)
    assert (table.view.team, table.view.cards, table.view.space) == ("Blue", 3, None)


def test_b9_double_time_runs_the_timer_twice_and_can_end_early():
    table = red_on("double_time")
    table.say("ready")
    table.now += 100
    assert table.view.seconds_left == 20
    assert names(table.solve(3))[-1] == "turn"


def test_b10_two_turns_are_added_to_six_at_most():
    table = red_on("two_turns")
    assert moves(table.turn(3)) == []
    assert (table.view.team, table.view.teams[0].won) == ("Red", 3)
    second = table.turn(3)
    assert [card["card"] for card in only(second, "reveal")["cards"]] == [10, 11, 12]
    assert (moves(second), table.view.team) == ([("Red", 6)], "Blue")


def test_ruling_two_turns_has_two_steals_and_one_move():
    table = red_on("two_turns")
    effects = table.turn(1, stolen=1) + table.turn(2, stolen=1)
    assert (names(effects).count("steal"), moves(effects)) == (2, [("Red", 3), ("Blue", 2)])


def test_b11_double_score_and_ruling_steals_are_not_doubled():
    assert moves(red_on("double_score").turn(2, stolen=1)) == [("Red", 4), ("Blue", 1)]


def test_b12_to_everyone_goes_to_whoever_is_first_or_both():
    table = red_on("to_everyone")
    table.say("ready")
    assert (table.view.roles, rules.peek(table.game)) == (rules.effects.Roles(reader="Bo"), None)
    for name in ["Blue", "both"]:
        table.guess()
        table.say(name)
    effects = table.run_out()
    assert "steal" not in names(effects)
    assert moves(effects) == [("Red", 1), ("Blue", 2)]


def test_b12_the_reader_has_the_last_word_on_who_was_first():
    table = red_on("to_everyone")
    table.say("ready")
    table.guess()
    table.say("Red")
    table.run_out()
    table.send(events.Overrule, right=True, card=7, team="Blue")
    assert table.scores == {"Red": 1, "Blue": 1}


def test_b13_a_committed_wrong_guess_discards_the_card():
    table = red_on("to_everyone")
    table.say("ready")
    assert names(table.guess("wrong", committed=True)) == ["verdict", "discarded", "card"]


def test_ruling_b13_applies_only_to_a_wrong_claim_in_to_everyone():
    shared, ordinary = red_on("to_everyone"), board()
    shared.say("ready")
    ordinary.say("ready")
    assert names(shared.guess("wrong")) == ["verdict"]
    assert names(shared.guess("close", committed=True)) == ["verdict"]
    assert names(ordinary.guess("wrong", committed=True)) == ["verdict"]


def test_a_discarded_card_can_be_overruled_even_after_the_turn():
    table = red_on("to_everyone")
    table.say("ready")
    for _ in range(3):
        table.guess("wrong", committed=True)
    assert names(table.say("that was right")) == ["which_team"]
    table.say("Blue")
    assert table.results == [("discarded",), ("discarded",), ("solved", "Blue")]


@pytest.mark.parametrize(("space", "cards"), [("four_cards", 4), ("two_cards", 2)])
def test_b14_four_cards_and_two_cards(space, cards):
    effects = red_on(space).turn(cards)
    assert (len(only(effects, "reveal")["cards"]), moves(effects)) == (cards, [("Red", cards)])


def test_b15_the_other_team_plays_twice_and_moves_after_each():
    table = board({1: "miss_a_turn"})
    table.turn(1)
    first = table.turn(2)
    assert (moves(first), only(first, "turn_missed")["team"], table.view.team) == (
        [("Blue", 2)],
        "Red",
        "Blue",
    )
    assert (moves(table.turn(3)), table.view.team) == ([("Blue", 3)], "Red")


def test_b15_play_goes_back_if_the_other_team_lands_on_it_too():
    table, order = board({1: "miss_a_turn"}), []
    for solved in [1, 1, 0, 0, 0]:
        order.append(table.view.team)
        table.turn(solved)
    assert order == ["Red", "Blue", "Red", "Blue", "Red"]


def test_ruling_the_board_has_about_30_spaces_of_every_kind():
    view = Table("board").view
    assert (view.target, {space.kind for space in view.board}) == (30, set(get_args(Space)))


@pytest.mark.parametrize("target", [1, 5, 100])
def test_the_target_is_the_number_of_spaces_to_finish(target):
    view = Table("board", target=target).view
    assert (view.target, len(view.board)) == (target, target - 1)


def test_ruling_a_space_acts_once():
    table = red_on("two_cards")
    table.turn(0)
    table.turn(0)
    assert (table.view.team, table.view.teams[0].position, table.view.cards) == ("Red", 1, 3)


@pytest.mark.parametrize(("next_space", "acting"), [("two_cards", "two_cards"), ("blank", None)])
def test_ruling_landing_by_a_steal_counts_and_replaces_a_waiting_effect(next_space, acting):
    table = board({1: "miss_a_turn", 2: next_space})
    table.turn(1)
    table.turn(0, stolen=1)
    assert (table.view.team, table.view.space) == ("Red", acting)


def test_ruling_the_steal_is_ten_seconds_from_memory():
    table = board()
    table.say("ready")
    assert only(table.run_out(), "steal")["puzzles"] == []
    table.say("ready")
    assert (table.view.puzzles, table.view.hidden, table.view.seconds_left) == ((), 1, 10)


def test_ruling_passing_is_off_unless_switched_on():
    assert "Passing is off" in board().say("ready", "pass")[0]["reason"]
    assert names(board(board_passing=True).say("ready", "pass")) == ["passed", "card"]


def test_a_turn_with_no_timer_and_no_passing_can_be_given_up():
    assert names(board(seconds=0).say("ready", "give up")) == ["steal"]


def test_ruling_the_solvers_win_a_shared_finish_with_no_catch_up_turn():
    over = board(target=1).turn(1, stolen=1)[-1]
    assert (over["winner"], over["scores"]) == ("Red", {"Red": 1, "Blue": 1})


def test_ruling_the_clock_stops_while_the_program_asks_which_team():
    table = red_on("to_everyone")
    table.say("ready")
    table.now += 10
    table.guess()
    table.now += 500
    assert rules.deadline(table.game) is None
    table.say("red")
    assert table.view.seconds_left == 50


def test_ruling_a_buzzer_key_per_team_also_works():
    table = red_on("to_everyone")
    table.say("ready")
    table.send(events.Buzz, team="Blue")
    assert table.send(events.Buzz, team="Red")[0]["reason"] == "Blue buzzed first."
    assert only(table.guess(), "point")["team"] == "Blue"
    table.guess()
    assert only(table.send(events.Buzz, team="Red"), "point")["team"] == "Red"


@pytest.mark.parametrize("lapse", ["time", "wrong guess"])
def test_a_buzz_lapses(lapse):
    table = red_on("to_everyone")
    table.say("ready")
    table.send(events.Buzz, team="Blue")
    if lapse == "time":
        table.now += 6
    else:
        table.guess("wrong")
    assert names(table.guess()) == ["verdict", "which_team"]


def test_ruling_the_program_can_be_the_reader():
    view = board(program_reads=True).view
    assert (view.program_reads, view.roles.reader, view.roles.stealer) == (True, None, "Cy")
