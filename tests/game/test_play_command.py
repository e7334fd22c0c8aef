"""`madgab play` as scripts drive it. No test here has a model or a microphone."""

import pytest

from tests.game.party import ANSWERS, CARDS, CLASSIC_GAME, PUZZLES, TEAMS, game_options, named, play_typed
from tests.support.command import json_lines, madgab
from tests.support.microphone import Running

THREE = ("--player", "Ann", "--player", "Bo", "--player", "Cy")
NO_MODEL = ("--audio", "tests/recordings/silence-hiss.flac", "--model", "nowhere")


def resume(*lines, more=()):
    return madgab(
        "play", "--resume", "--typed", "--json", *more, input="".join(f"{line}\n" for line in lines)
    )


def test_a_typed_game_gives_the_documented_events_in_order(tmp_path):
    events = play_typed(tmp_path, [words for words, _ in CLASSIC_GAME], "--target", 2)
    documented = {"turn", "card", "verdict", "point", "steal", "which_team", "game_over"}
    assert " ".join(event["event"] for event in events if event["event"] in documented) == (
        "turn card verdict point card card verdict point steal verdict point "
        "turn card verdict point card card steal "
        "turn card verdict which_team point game_over"
    )
    assert named(events, "turn", "team")[:2] == ["Red", "Blue"]
    assert named(events, "card", "puzzle") == PUZZLES[:7]
    assert [(steal["team"], steal["puzzles"]) for steal in named(events, "steal")] == [
        ("Blue", []),
        ("Red", []),
    ]
    assert named(events, "game_over", "scores") == [{"Red": 2, "Blue": 3}]
    assert "no unfinished saved game" in madgab("play", "--resume", *NO_MODEL, status=2).stderr


def test_ruling_homophones_articles_and_words_around_the_answer_are_forgiven(tmp_path):
    guesses = [
        "ready",
        "island treasure",
        "treasure",
        "Oh, is it TREASURE island?",
        "a happy birthday",
        ANSWERS[2],
    ]
    events = play_typed(tmp_path, [*guesses, "ready", "marry christmas"], sides=THREE[:4])
    assert named(events, "point", "team") == ["Ann", "Ann", "Ann", "Bo"]
    assert named(events, "verdict", "verdict").count("correct") == 4 == len(named(events, "verdict")) - 2


def test_the_end_of_input_saves_and_resume_ignores_set_up_flags(tmp_path):
    done = madgab(*game_options(tmp_path, "--typed"), input=f"ready\n{ANSWERS[0]}\n")
    assert done.stdout.splitlines()[1:] == [
        f"Card: {PUZZLES[0]}",
        "Correct!",
        "A point to Red.",
        f"Card: {PUZZLES[1]}",
    ]
    assert "madgab play --resume" in done.stderr
    done = resume(ANSWERS[1], "ready", ANSWERS[1], more=("--target", 1, "--deck", "gone.tsv"))
    assert "Ignored" in done.stderr and "--target, --deck" in done.stderr
    events = json_lines(done)
    assert events[0] == {"event": "resumed", "scores": {"Red": 1, "Blue": 0}}
    assert named(events, "point", "card") == [2]


def test_a_killed_game_resumes_from_its_last_point(tmp_path):
    with Running(*game_options(tmp_path, "--typed")) as game:
        game.type(f"ready\n{ANSWERS[0]}\n{ANSWERS[1]}")
        game.wait_for("point")
        game.wait_for("point")
    assert game.process.returncode == -9
    events = json_lines(resume("ready"))
    assert events[0] == {"event": "resumed", "scores": {"Red": 2, "Blue": 0}}
    assert named(events, "card", "puzzle") == [PUZZLES[2]]


def test_the_winning_point_can_be_undone(tmp_path):
    lines = [*(words for words, _ in CLASSIC_GAME), "undo", "RED!"]
    assert named(play_typed(tmp_path, lines, "--target", 2), "game_over", "winner") == ["Blue", "Red"]


def test_plain_lines_hold_no_answer_or_guess_before_the_reveal(tmp_path):
    lines = [
        "ready",
        "treasure chest",
        ANSWERS[0],
        "pass",
        "repeat",
        "score",
        "pass",
        "ready",
        ANSWERS[2],
        "pass",
    ]
    done = madgab(*game_options(tmp_path, "--typed"), input="\n".join(lines))
    before, after = done.stdout.split("The answers:")
    assert [word for word in ("treasure", "birthday", "peanut") if word in before + done.stderr] == []
    assert all(answer in after for answer in ANSWERS[:3])


def test_three_players_are_told_that_they_have_no_target(tmp_path):
    done = madgab(*game_options(tmp_path, "--typed", "--target", 5, sides=THREE))
    assert "--target is ignored" in done.stderr
    assert done.stdout.startswith("Turn 1: Ann.")


@pytest.mark.parametrize(
    ("sides", "more", "cards", "named_fault"),
    [
        (("--team", "Red:", "--team", "Blue: Cy"), (), CARDS, 'The team "Red" is empty'),
        (("--player", "Ann", "--player", "ann"), (), CARDS, '"ann" is used twice'),
        (("--player", "Ann", "--player", "\x1b[2JBo"), (), CARDS, '"\ufffd[2JBo" has a character'),
        (TEAMS, ("--target", 0), CARDS, "The target must be from 1"),
        (TEAMS, (), CARDS[:2], "The deck is too small"),
        ((), (), CARDS, "no terminal to ask at"),
    ],
)
def test_a_bad_set_up_is_refused_before_a_model_is_sought(tmp_path, home, sides, more, cards, named_fault):
    done = madgab(*game_options(tmp_path, *more, *NO_MODEL, sides=sides, cards=cards), status=2)
    assert named_fault in done.stderr
    assert not (home / "saves").exists()
