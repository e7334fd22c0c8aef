import pytest

from tests.support.command import json_lines, madgab


def test_answers_are_ranked_and_nothing_is_stored(home):
    shown = madgab("solve", "high", "dance", "seek\x1b", "-n", 1).stdout
    assert shown == "high dance seek\ufffd\n  1. hide and seek\n"
    assert not home.exists()


def test_a_batch_gives_one_result_a_line_in_order(tmp_path):
    batch = tmp_path / "puzzles.txt"
    batch.write_text("\x1b[32mPole Herb Hair\x1b[0m\n!!!\nhigh dance seek\n")
    first, bad, last = json_lines(madgab("solve", "--batch", batch, "--json", status=2))
    assert (first["puzzle"], first["answers"][0], len(first["answers"])) == (
        "Pole Herb Hair",
        "polar bear",
        5,
    )
    assert bad == {"puzzle": "!!!", "answers": [], "error": 'The puzzle "!!!" has no words to say.'}
    assert last["answers"][0] == "hide and seek"


def test_an_empty_batch_is_named(tmp_path):
    batch = tmp_path / "puzzles.txt"
    batch.write_text("\n \n")
    assert "is empty" in madgab("solve", "--batch", batch, status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give either one puzzle"),
        ([" "], "The puzzle is empty"),
        (["la " * 41], "The puzzle is too long"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    assert cause in madgab("solve", *arguments, status=2).stderr
