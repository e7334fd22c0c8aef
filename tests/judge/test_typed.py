import pytest
from hypothesis import given
from hypothesis import strategies as st

from madgab_voice import Card, InputError
from madgab_voice.judge.typed import judge_text

SEEK = Card(puzzle="high dance seek", answer="Hide and seek")


def outcome(guess, answer, **card):
    return judge_text(guess, Card(answer=answer, **card)).outcome


@pytest.mark.parametrize(
    ("guess", "answer"),
    [
        ("a peice of cake", "A piece of cake"),
        ("milky weigh", "The Milky Way"),
        ("the piece of cake", "A piece of cake"),
        ("oh, is it HIDE AND SEEK?!", "Hide and seek"),
        ("hide & seek", "Hide and seek"),
        ("hide-n-seek", "Hide and seek"),
        ("hideandseek", "Hide and seek"),
        ("hide um and seek", "Hide and seek"),
        ("seven eleven", "7-Eleven"),
        ("7 11", "7-Eleven"),
        ("mister and missus", "Mr. & Mrs."),
        ("h two oh", "H2O"),
        ("nineteen eighty-four", "1984"),
        ("1984", "Nineteen Eighty-Four"),
        ("one oh one dalmatians", "101 Dalmatians"),
        ("creme brulee", "Crème brûlée"),
        ("dont stop", "Don’t stop"),
        ("do not stop", "Don’t stop"),
        ("I'm a believer", "I am a believer"),
        ("your welcome", "You're welcome"),
        ("its a small world", "It's a small world"),
        ("albert einstien", "Albert Einstein"),
        ("william shakespear", "William Shakespeare"),
        ("mobile fone", "Mobile phone"),
        ("sun flower", "Sunflower"),
        ("bedtime", "Bed time"),
        ("spill the bean", "Spill the beans"),
        ("quidditch", "Quidditch"),
    ],
)
def test_homophones_spellings_and_spoken_forms_are_forgiven(guess, answer):
    assert outcome(guess, answer) == "correct"


@pytest.mark.parametrize(
    ("guess", "answer"),
    [
        ("I leave you", "I love you"),
        ("I love", "I love you"),
        ("I do not love you", "I love you"),
        ("a walk in the dark", "A walk in the park"),
        ("two peas in a pot", "Two peas in a pod"),
        ("hide", "Hide and seek"),
        ("seek and hide", "Hide and seek"),
        ("hide and go and eat and seek", "Hide and seek"),
        ("twinkle little star", "Twinkle twinkle little star"),
        ("plan", "Plan A"),
        ("1985", "1984"),
        ("credit car", "Credit card"),
        ("the", "The end"),
        ("привет", "Hide and seek"),
        ("???", "Hide and seek"),
    ],
)
def test_another_phrase_is_refused(guess, answer):
    assert outcome(guess, answer) in ("close", "wrong")


def test_one_sound_off_is_close_and_another_phrase_is_wrong():
    assert outcome("I leave you", "I love you") == "close"
    assert outcome("pass the salt", "I love you") == "wrong"


def test_metaphone_keys_let_a_word_be_spelled_by_ear():
    assert outcome("pink elefent", "Pink elephant") == "correct"
    assert outcome("pink elegant", "Pink elephant") != "correct"


@pytest.mark.parametrize("guess", ["high dance seek", "High Dance Seek!", "high dnace seek", "hi dance seek"])
def test_the_puzzle_typed_out_is_a_reading(guess):
    assert judge_text(guess, SEEK).outcome == "reading"


def test_a_puzzle_with_the_very_sounds_of_its_answer_is_still_a_reading():
    card = {"puzzle": "eye scream sun day"}
    assert outcome("eye scream sun day", "Ice cream sundae", **card) == "reading"
    assert outcome("ice cream sunday", "Ice cream sundae", **card) == "correct"


@pytest.mark.parametrize(
    ("guess", "answer", "puzzle"),
    [("free speach", "free speech", "freeze peach"), ("jak frost", "Jack Frost", "jay cough roast")],
)
def test_a_slip_that_is_as_near_a_puzzle_word_goes_by_its_sound(guess, answer, puzzle):
    assert outcome(guess, answer, puzzle=puzzle) == "correct"


def test_the_answer_after_the_puzzle_is_correct():
    assert judge_text("high dance seek... hide and seek!", SEEK).outcome == "correct"


def test_listed_wordings_are_accepted():
    assert outcome("hide and go seek", "Hide and seek") != "correct"
    assert outcome("hide and go seek", "Hide and seek", also=("Hide and go seek",)) == "correct"


def test_nothing_typed_is_silence():
    assert judge_text("  ", SEEK).outcome == "silence"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("", "empty"),
        ("?!", "no words"),
        ("la " * 41, "41 spoken words"),
        ("a" * 301, "301"),
        ("猫 cafe", "Latin"),
    ],
)
def test_an_unusable_answer_is_refused_by_name(answer, cause):
    with pytest.raises(InputError, match=cause):
        outcome("anything", answer)


def test_an_endless_guess_is_refused():
    with pytest.raises(InputError, match="too long"):
        judge_text("la " * 1000, SEEK)


@given(st.text(max_size=60))
def test_any_guess_gets_a_verdict_that_keeps_the_secret(guess):
    verdict = judge_text(guess, SEEK)
    assert 0 <= verdict.score <= 1
    assert not {"hide", "seek"} & set(verdict.reason.split())
