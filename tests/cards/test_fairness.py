import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from madgab_voice.cards.card import Card
from madgab_voice.cards.fairness import faults, sound_similarity, sounds_the_same
from madgab_voice.phonetics.pronounce import pronunciations


def causes(puzzle, answer, known=None):
    return [fault.cause for fault in faults(Card(puzzle=puzzle, answer=answer), known)]


@pytest.mark.parametrize(
    ("puzzle", "answer", "expected"),
    [
        ("high dance sick", "Hide and seek!", []),
        ("High dance SEEK", "hide and seek", ["shared_word"]),
        ("high dan zeak", "hide and seek", ["not_in_dictionary"]),
        ("purple elephant", "hide and seek", ["too_far"]),
        ("eye scream", "I scream", ["shared_word", "same_sound"]),
        ("", "hide and seek", ["no_puzzle"]),
        ("seven he leaven", "7-Eleven", ["shared_word"]),
    ],
)
def test_each_cause_is_named(puzzle, answer, expected):
    assert causes(puzzle, answer) == expected


def test_words_are_named_once_on_either_side():
    card = Card(puzzle="high dance sick", answer="hide and seek", also=("hide and go seek",))
    found = faults(card, known=lambda word: word not in ("sick", "seek", "go"))
    assert [fault.message for fault in found] == [
        f'the recogniser does not know "{word}"' for word in ("sick", "seek", "go")
    ]


def test_the_least_similarity_is_itself_fair():
    assert sound_similarity(Card(puzzle="plums", answer="plank")) == pytest.approx(0.4)
    assert sound_similarity(Card(puzzle="bland", answer="plant")) == pytest.approx(0.6)
    assert causes("bland", "plant") == []
    assert "similarity 0.40" in faults(Card(puzzle="plums", answer="plank"))[0].message


def test_another_pronunciation_can_make_a_card_the_same():
    assert sound_similarity(Card(puzzle="reed sum", answer="read some")) < 1
    assert causes("reed sum", "read some") == ["same_sound"]


def test_other_readings_and_wordings_count():
    assert sounds_the_same(Card(puzzle="won owe won", answer="101"))
    assert sounds_the_same(Card(puzzle="sea saw", answer="teeter totter", also=("seesaw",)))
    assert not sounds_the_same(Card(answer="seesaw"))


def test_many_pronunciations_do_not_multiply():
    assert sounds_the_same(Card(puzzle="read " * 40, answer="red reed " * 20))
    assert not sounds_the_same(Card(puzzle="read " * 39 + "it", answer="read " * 40))


def every_way(words):
    return {sum(choice, ()) for choice in itertools.product(*map(pronunciations, words))}


phrases = st.lists(
    st.sampled_from(["a", "an", "nice", "ice", "uh", "read", "red", "aim", "name"]), min_size=1, max_size=3
)


@given(phrases, phrases)
def test_agrees_with_trying_every_combination(puzzle, answer):
    card = Card(puzzle=" ".join(puzzle), answer=" ".join(answer))
    assert sounds_the_same(card) == bool(every_way(puzzle) & every_way(answer))
