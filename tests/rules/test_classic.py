import msgspec
import pytest

from madgab_voice import rules
from madgab_voice.rules import events
from tests.rules.table import Table, names, only


def tied():
    table = Table(target=3)
    table.turn(3)
    table.turn(3)
    return table


def test_t1_teams_alternate_and_coach_and_stealer_rotate():
    table, cast = Table(), []
    for _ in range(6):
        cast.append((table.view.team, table.view.roles.coach, table.view.roles.stealer))
        table.turn(3)
    assert cast == [
        ("Red", "Ann", "Cy"),
        ("Blue", "Cy", "Ann"),
        ("Red", "Bo", "Di"),
        ("Blue", "Di", "Bo"),
        ("Red", "Ann", "Ed"),
        ("Blue", "Ed", "Ann"),
    ]


def test_t2_three_cards_one_at_a_time_in_order_under_one_timer():
    table, shown = Table(seconds=45), []
    table.say("ready")
    for _ in range(3):
        shown.append((table.view.puzzles, table.view.seconds_left))
        table.now += 10
        table.guess()
    assert shown == [(("puzzle 1.",), 45), (("puzzle 2.",), 35), (("puzzle 3.",), 25)]
    assert (table.view.phase, table.view.team) == ("ready", "Blue")


def test_t3_the_coach_may_peek_and_the_stealer_looks_away():
    table = Table()
    assert rules.peek(table.game) is None
    table.say("ready")
    assert rules.peek(table.game).answer == "answer 1."
    assert table.view.look_away == "Cy"
    table.run_out()
    assert (table.view.look_away, rules.peek(table.game)) == (None, None)


def test_ruling_looking_is_optional_so_the_view_has_no_answer():
    table = Table()
    table.say("ready")
    assert b"answer" not in msgspec.json.encode(table.view)


def test_t4_a_card_whose_coach_gave_a_clue_is_voided_and_scores_nothing():
    table = Table()
    table.say("ready")
    table.guess()
    table.send(events.Void, card=1)
    assert table.scores == {"Red": 0, "Blue": 0}


def test_t5_a_solved_card_gives_a_point_and_brings_up_the_next():
    table = Table()
    assert table.say("ready") == [{"event": "card", "puzzle": "puzzle 1.", "card": 1}]
    assert table.guess() == [
        {"event": "verdict", "verdict": "correct", "card": 1},
        {"event": "point", "team": "Red", "card": 1, "stolen": False},
        {"event": "card", "puzzle": "puzzle 2.", "card": 2},
    ]
    assert table.scores == {"Red": 1, "Blue": 0}


def test_t6_a_passed_card_is_dead_to_the_team_even_with_time_left():
    table = Table()
    table.say("ready", "pass")
    assert names(table.guess(card=1)) == ["refused"]
    assert names(table.solve(2))[-1] == "steal"
    assert table.scores["Red"] == 2


def test_t7_solving_ends_when_time_runs_out_or_all_are_solved_or_passed():
    timed, passed = Table(), Table()
    timed.say("ready")
    assert names(timed.run_out()) == ["time_up", "steal"]
    assert names(passed.say("ready", "pass", "pass", "pass")) == ["passed", "steal"]


def test_t8_unpulled_cards_are_shown_and_passed_ones_stolen_from_memory():
    table = Table()
    table.say("ready", "pass")
    steal = only(table.run_out(), "steal")
    assert (steal["team"], steal["puzzles"], steal["hidden"]) == ("Blue", ["puzzle 2.", "puzzle 3."], 1)
    table.say("ready")
    assert (table.view.puzzles, table.open) == (("puzzle 2.", "puzzle 3."), [1, 2, 3])


def test_t8_a_pass_after_the_buzzer_does_not_hide_the_card():
    table = Table()
    table.say("ready")
    table.now += 61
    assert only(table.say("pass"), "steal")["hidden"] == 0


def test_t9_each_stolen_card_is_a_point_for_the_stealers_team():
    table = Table()
    table.turn(1, stolen=2)
    assert table.scores == {"Red": 1, "Blue": 2}
    assert table.results == [("solved", "Red"), ("stolen", "Blue"), ("stolen", "Blue")]


def test_ruling_ten_seconds_in_all_from_ready_in_any_order():
    table = Table()
    table.say("ready")
    table.run_out()
    table.now += 500
    assert names(table.guess(card=1)) == ["refused"]
    table.say("ready")
    table.now += 4
    assert "point" in names(table.guess(card=3))
    assert table.view.seconds_left == 6
    assert "point" in names(table.guess(card=1))


def test_ruling_with_nothing_to_steal_there_is_no_steal():
    assert names(Table().turn(3))[-3:] == ["point", "reveal", "turn"]


@pytest.mark.parametrize("commands", [["pass"], ["ready", "pass"]])
def test_pass_ends_a_steal_started_or_not(commands):
    table = Table()
    table.say("ready")
    table.run_out()
    assert names(table.say(*commands)) == ["reveal", "turn"]


def test_t10_play_goes_to_25_and_the_second_team_has_the_last_turn():
    table = Table()
    for _ in range(8):
        table.turn(3)
        table.turn(0)
    table.turn(1)
    assert (table.scores["Red"], table.view.team, table.view.last_turn) == (25, "Blue", True)
    assert table.turn(2)[-1] == {
        "event": "game_over",
        "winner": "Red",
        "scores": {"Red": 25, "Blue": 2},
        "reason": "target",
    }


def test_t10_the_last_turn_can_win_the_game():
    table = Table(target=2)
    table.turn(2)
    assert only(table.turn(3), "game_over")["winner"] == "Blue"


def test_ruling_the_target_is_checked_after_the_steal_and_equal_turns():
    table = Table(target=2)
    assert "game_over" not in names(table.turn(1, stolen=2))
    over = only(table.turn(0, stolen=3), "game_over")
    assert (over["winner"], over["scores"]) == ("Red", {"Red": 4, "Blue": 2})


def test_t11_a_tie_is_settled_by_one_card_for_both_teams():
    table = tied()
    assert (table.view.tie_break, table.view.cards, table.view.playing) == (True, 1, ("Red", "Blue"))
    table.say("ready")
    assert names(table.guess()) == ["verdict", "which_team"]
    over = only(table.say("blue"), "game_over")
    assert (over["winner"], over["scores"], over["reason"]) == ("Blue", {"Red": 3, "Blue": 4}, "tie_break")


def test_ruling_nobody_sits_out_the_tie_break():
    table = tied()
    table.say("ready")
    assert (table.view.roles, rules.peek(table.game)) == (rules.effects.Roles(), None)


@pytest.mark.parametrize("ending", ["time", "pass", "both"])
def test_ruling_an_unsolved_or_simultaneous_tie_break_card_is_replaced(ending):
    table = tied()
    table.say("ready")
    if ending == "both":
        table.guess()
    effects = table.run_out() if ending == "time" else table.say(ending)
    assert only(effects, "turn")["tie_break"]
    assert table.scores == {"Red": 3, "Blue": 3}
    assert only(table.say("ready"), "card")["puzzle"] == "puzzle 8."


def test_ruling_pass_counts_only_on_its_own():
    game = Table().game
    assert rules.command_event(game, " Pass! ", 1.0) == events.Pass(at=1.0)
    assert rules.command_event(game, "pass this alt", 1.0) is None


def test_a_team_of_one_has_no_coach_but_steals():
    table = Table(teams=[rules.parse_team("Red: Ann"), rules.parse_team("Blue: Bo")])
    assert table.view.roles == rules.effects.Roles(stealer="Bo")


def test_s1_two_players_have_no_coach_and_no_stealing():
    table = Table(players=["Ann", "Bo"], target=2)
    assert table.view.roles == rules.effects.Roles()
    assert "steal" not in names(table.turn(2))
    assert only(table.turn(1), "game_over")["scores"] == {"Ann": 2, "Bo": 1}


def test_s2_three_players_rotate_and_the_highest_score_wins():
    table, cast = Table(players=["Ann", "Bo", "Cy"], turns=1), []
    for solved, stolen in [(2, 1), (2, 0), (0, 0)]:
        cast.append((table.view.team, table.view.roles.stealer, table.view.roles.dealer))
        effects = table.turn(solved, stolen)
    assert cast == [("Ann", "Bo", "Cy"), ("Bo", "Cy", "Ann"), ("Cy", "Ann", "Bo")]
    assert (effects[-1]["winner"], effects[-1]["reason"]) == ("Bo", "most_points")


def test_ruling_three_turns_each_and_a_tie_break_among_the_leaders():
    table = Table(players=["Ann", "Bo", "Cy"])
    for solved in [1, 2, 2] * 3:
        assert not table.view.tie_break
        table.turn(solved)
    assert table.view.playing == ("Bo", "Cy")
    table.say("ready")
    table.guess()
    assert table.send(events.NameTeam, team="Ann")[0]["reason"] == "Only Bo or Cy can win this card."
    assert only(table.say("Cy"), "game_over")["winner"] == "Cy"
