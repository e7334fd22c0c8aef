import pytest

from madgab_voice import rules
from madgab_voice.rules import events
from tests.rules.table import Table, names, only


@pytest.fixture
def table():
    table = Table()
    table.say("ready")
    return table


def test_c2_a_turns_cards_do_not_come_back_even_if_not_reached():
    table = Table()
    table.turn(0)
    assert only(table.say("ready"), "card")["puzzle"] == "puzzle 4."


def test_ruling_when_the_deck_runs_out_say_so_and_reshuffle():
    table = Table(cards=4)
    table.turn(3)
    effects = table.turn(3)
    assert names(effects)[:2] == ["reshuffled", "card"]
    assert [card.puzzle for card in table.view.reveal.cards] == ["puzzle 4.", "puzzle 1.", "puzzle 2."]


def test_a_deck_of_three_plays_four_cards_as_three():
    table = Table("board", cards=3, spaces={1: "four_cards"})
    table.turn(1)
    table.turn(0)
    table.say("ready")
    assert len(table.view.hand) == 3
    assert only(table.say("void"), "voided")["replaced"] is False


@pytest.mark.parametrize("verdict", ["wrong", "close", "reading"])
def test_ruling_a_wrong_guess_costs_nothing(table, verdict):
    before = table.view
    assert table.guess(verdict, committed=True) == [{"event": "verdict", "verdict": verdict, "card": 1}]
    assert table.view == before


def test_ruling_an_answer_begun_before_the_buzzer_may_finish(table):
    table.now += 62
    assert "after time ran out" in table.guess(began=160.1)[0]["reason"]
    assert names(table.guess(began=159.9)) == ["verdict", "point", "time_up", "steal"]


def test_one_breath_across_the_buzzer_can_steal_two_cards(table):
    table.run_out()
    table.say("ready")
    began, table.now = table.now + 9, table.now + 12
    table.guess(began=began)
    table.guess(began=began)
    assert table.scores["Blue"] == 2


def test_speech_for_one_card_never_scores_the_next(table):
    table.guess()
    before = table.game
    assert names(table.guess(card=1)) == ["refused"]
    assert table.game is before


def test_a_stale_buzzer_is_refused(table):
    table.now += 59
    assert table.send(events.TimeUp) == [{"event": "refused", "reason": "There is still time."}]


def test_ruling_the_timer_is_60_seconds_from_ready():
    table = Table()
    table.now += 1000
    assert (table.view.seconds_left, rules.deadline(table.game)) == (60, None)
    table.say("ready")
    assert rules.deadline(table.game) == table.now + 60


def test_zero_seconds_turns_off_every_timer():
    table = Table(seconds=0)
    table.say("ready", "pass", "pass", "pass", "ready")
    table.now += 1e6
    assert (table.view.seconds_left, rules.deadline(table.game)) == (None, None)
    assert "point" in names(table.guess())


@pytest.mark.parametrize(("factor", "turn", "steal"), [(2.5, 150, 25), (None, None, None)])
def test_a_players_stretch_applies_only_when_they_solve_or_steal(factor, turn, steal):
    table, timers = Table(stretch={"di": factor}), []
    for _ in range(3):
        table.say("ready")
        timers.append(table.view.seconds_left)
        table.say("pass", "pass", "pass", "ready")
        timers.append(table.view.seconds_left)
        table.say("pass")
    assert timers == [60, 10, turn, 10, 60, steal]


def test_ruling_answers_stay_hidden_until_the_steal_is_over(table):
    during = table.solve(1) + table.run_out() + table.say("ready") + table.solve(1)
    assert "answer" not in repr(during) + repr(table.view)
    assert only(table.run_out(), "reveal")["cards"][1] == {
        "card": 2,
        "puzzle": "puzzle 2.",
        "answer": "answer 2.",
        "result": "stolen",
        "teams": ["Blue"],
    }
    assert table.results == [("solved", "Red"), ("stolen", "Blue"), ("missed",)]
    table.say("ready")
    assert table.view.reveal is None


@pytest.mark.parametrize("word", ["resume", "ready"])
def test_ruling_anyone_can_pause(table, word):
    table.now += 20
    table.say("pause")
    table.now += 500
    assert (table.view.puzzles, table.view.seconds_left, table.open) == ((), 40, [])
    assert names(table.say("pass") + table.guess(card=1)) == ["refused", "refused"]
    assert names(table.say(word)) == ["unpaused", "card"]
    assert rules.deadline(table.game) == table.now + 40


def test_an_answer_spoken_before_a_pause_counts_and_the_next_card_stays_covered(table):
    table.now += 20
    table.say("pause")
    table.now += 100
    assert names(table.guess(card=1, began=119)) == ["verdict", "point"]


def test_the_commands_follow_the_phase():
    table = Table(target=1)
    assert rules.commands(table.game) == ("ready", "pause", "repeat", "score")
    table.say("ready")
    assert rules.commands(table.game) == (
        "pass",
        "pause",
        "undo",
        "that was right",
        "void",
        "repeat",
        "score",
    )
    table.solve(3)
    table.turn(3)
    table.say("ready")
    assert rules.command_event(table.game, "Red", table.now) is None
    table.guess()
    assert {"Red", "Blue", "both", "that was wrong"} < set(rules.commands(table.game))
    table.say("Red")
    assert rules.commands(table.game) == ("undo", "that was wrong", "void", "repeat", "score")
