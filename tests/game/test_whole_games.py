"""Games played to the end by voice alone, through the real command and the real recogniser."""

import signal

from tests.game.party import ANSWERS, CLASSIC_GAME, PUZZLES, game_options, in_turn, named
from tests.support.command import json_lines, madgab
from tests.support.microphone import Running
from tests.support.speech import save, script


def assert_the_classic_game(events):
    points = [(point["team"], point["stolen"]) for point in named(events, "point")]
    assert points == [("Red", False), ("Red", False), ("Blue", True), ("Blue", False), ("Blue", False)]
    assert len(named(events, "passed")) == 3
    assert named(events, "turn", "tie_break") == [False, False, True]
    assert named(events, "game_over") == [
        {"event": "game_over", "winner": "Blue", "scores": {"Red": 2, "Blue": 3}, "reason": "tie_break"}
    ]


def test_a_classic_game_with_a_pass_a_steal_and_a_tie_break(tmp_path, with_model):
    audio = save(tmp_path / "game.wav", script(*in_turn(*(words for words, _ in CLASSIC_GAME))))
    assert_the_classic_game(
        json_lines(madgab(*game_options(tmp_path, "--target", 2, "--audio", audio, "--json")))
    )


def test_a_board_game_with_a_steal_and_a_special_space(tmp_path, with_model):
    claims = [f"the answer is {answer}" for answer in ANSWERS]
    reds_turn = ("ready", PUZZLES[0], PUZZLES[0], *claims[:3])
    blues_turn = ("ready", claims[3], PUZZLES[4], "give up", "ready", claims[4])
    audio = save(tmp_path / "game.wav", script(*in_turn(*reds_turn, *blues_turn, "ready", *claims[6:])))
    options = game_options(tmp_path, "--rules", "board", "--target", 7, "--audio", audio, "--json")
    events = json_lines(madgab(*options))
    moves = [(move["team"], move["position"], move["space"]) for move in named(events, "moved")]
    assert moves == [("Red", 3, "blank"), ("Blue", 1, "blank"), ("Red", 4, "double_time"), ("Red", 7, None)]
    assert named(events, "turn", "seconds") == [60, 60, 120]
    assert named(events, "game_over", "scores") == [{"Red": 7, "Blue": 1}]


def test_a_classic_game_through_the_microphone(tmp_path, with_model, microphone):
    said = {words: save(tmp_path / f"{words}.wav", script(0.5, words, 0.1)) for words in dict(CLASSIC_GAME)}
    with Running(*game_options(tmp_path, "--target", 2, "--seconds", 0), env=microphone.env) as game:
        game.wait_for("listening")
        for words, event in CLASSIC_GAME:
            microphone.play(said[words])
            game.wait_for(event)
    assert_the_classic_game(game.events)


def test_an_unplugged_microphone_pauses_the_game_until_it_is_back(tmp_path, with_model, microphone):
    answer = save(tmp_path / "answer.wav", script(0.5, ANSWERS[0], 0.1))
    with Running(*game_options(tmp_path, "--seconds", 600), env=microphone.env) as game:
        game.wait_for("listening")
        game.type("ready")
        game.wait_for("card")
        microphone.unplug()
        game.wait_for("microphone_lost")
        game.wait_for("paused")
        microphone.plug_in()
        game.wait_for("unpaused")
        assert game.wait_for("card")["puzzle"] == PUZZLES[0]
        microphone.play(answer)
        assert game.wait_for("point")["team"] == "Red"
        game.process.terminate()
        assert game.process.wait() == 128 + signal.SIGTERM
        assert "Saved at Red 1, Blue 0. To go on: madgab play --resume" in game.process.stderr.read()
