import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madgab_voice.errors import InputError
from madgab_voice.phonetics.pronounce import pronunciations
from madgab_voice.wordplay.solver import solve


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [
        ("high dance seek", "hide and seek"),
        ("HIGH DANCE-SEEK!", "hide and seek"),
        pytest.param("pole herb hair", "polar bear", id="added H"),
        pytest.param("trick court reed", "trick or treat", id="doubled consonant and voicing"),
        pytest.param("grow sir ease tore", "grocery store", id="Z for S"),
        pytest.param("lap top come pew tore", "laptop computer", id="vowel and R for ER"),
        pytest.param("chick hen new dull supe", "chicken noodle soup", id="made-up word"),
    ],
)
def test_the_answer_comes_first(puzzle, answer):
    assert solve(puzzle)[0] == answer


def test_answers_differ_and_never_repeat_the_puzzle():
    answers = solve("thank you very much", 10)
    assert len(set(answers)) == 10
    assert "thank you very much" not in answers


def test_the_longest_puzzle_is_solved():
    assert solve("pole herb hair " * 13, 1) == [" ".join(["polar bear"] * 13)]


@pytest.mark.parametrize(
    ("word", "sounds"),
    [
        ("glie", "G L AY"),
        ("zall", "Z AO L"),
        ("thook", "TH UH K"),
        ("gless", "G L EH S"),
        ("blicked", "B L IH K T"),
        ("zuhh", "Z AH"),
        ("twazzle", "T W AE Z AH L"),
    ],
)
def test_made_up_words_are_sounded_out(word, sounds):
    assert " ".join(pronunciations(word)[0]) == sounds


@settings(max_examples=40)
@given(st.text(max_size=15) | st.text("abcdefghijklmnopqrstuvwxyz' 19", max_size=15))
def test_any_text_gives_answers_or_a_clear_error(puzzle):
    try:
        answers = solve(puzzle)
    except InputError as error:
        assert "puzzle" in str(error)
    else:
        assert len(answers) == len(set(answers)) <= 5
