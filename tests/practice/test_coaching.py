import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madgab_voice.cards.card import Card
from madgab_voice.cards.decks import builtin_deck
from madgab_voice.judge.typed import judge_text
from madgab_voice.judge.verdict import Outcome, Verdict
from madgab_voice.judge.wordings import ARTICLES, LIGHT_WORDS
from madgab_voice.phonetics.pronounce import sounds_of
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.session.hearing import Guess
from madgab_voice.session.practice.coach import Coach
from madgab_voice.session.practice.lining_up import line_up, links
from madgab_voice.session.practice.readings import Reading
from madgab_voice.session.practice.tips import Tips
from tests.practice.rounds import CHEESE, SEEK

DECK = builtin_deck().cards


def spans(card, gaps, length=0.2):
    """Words of one length, with these gaps after them, round and round."""
    found, start = [], 0.0
    for place in range(len(spoken_words(card.puzzle))):
        found.append((start, start + length))
        start += length + gaps[place % len(gaps)]
    return tuple(found)


def all_advice(card, timings, outcome=Outcome.READING, fluency=True):
    """What a player hears who makes the same attempt again and again."""
    verdict = Verdict(
        outcome=outcome, heard="", score=0.8, reason="nearly, but one word is off", decided_at=1
    )
    guess = Guess(card=card, verdict=verdict, began_at=0, ended_at=1)
    coach, reading = Coach(card, fluency), Reading(None, timings, whole=True)
    return list(filter(None, (coach.advise(guess, reading, hints_left=True) for _ in range(12))))


def assert_keeps_the_secret(card, advice):
    answer, puzzle = set(spoken_words(card.answer)), spoken_words(card.puzzle)
    for each in advice:
        assert answer.isdisjoint(set(spoken_words(each.message)) - LIGHT_WORDS - ARTICLES), (card, each)
        if each.words:
            named = re.findall('"(.*?)"', each.message)
            assert named == [puzzle[place] for place in each.words] and answer.isdisjoint(named), (card, each)


def test_every_card_is_coached_and_no_tip_names_a_word_of_its_answer():
    for card in (*DECK, SEEK):
        timings = spans(card, [0.3])
        tips = Tips(card).for_reading(timings, fluency=True)
        assert any(tip.words for tip in tips), card
        assert_keeps_the_secret(
            card, [*tips, *all_advice(card, timings), *all_advice(card, timings, Outcome.CLOSE)]
        )


@settings(max_examples=60)
@given(
    st.integers(0, len(DECK) - 1),
    st.lists(st.floats(0, 1), min_size=1, max_size=5),
    st.floats(0.05, 0.8),
    st.booleans(),
)
def test_whatever_the_timings_advice_keeps_the_secret_and_is_not_repeated(place, gaps, length, fluency):
    card = DECK[place]
    advice = all_advice(card, spans(card, gaps, length), fluency=fluency)
    assert_keeps_the_secret(card, advice)
    assert judge_text(" ".join(each.message for each in advice), card).outcome is not Outcome.CORRECT
    assert len(set(advice)) == len(advice) < 12
    assert fluency or not {"faster", "join"} & {each.advice for each in advice}


def test_the_first_tip_follows_the_timings():
    def first(gaps, length):
        tip = all_advice(CHEESE, spans(CHEESE, gaps, length))[0]
        return tip.advice, tip.words

    assert first([0.4], 0.3) == ("faster", ())
    assert first([0], 0.6) == ("faster", ())
    assert first([0.3, 0], 0.2) == ("join", (0, 1))
    assert first([0, 0.3], 0.2) == ("join", (1, 2))


def test_the_beat_that_was_hurried_is_the_one_to_stress():
    assert all_advice(CHEESE, ((0, 0.1), (0.1, 0.3), (0.3, 0.7)))[0].message.startswith('Stress "got"')
    assert all_advice(CHEESE, ((0, 0.4), (0.4, 0.6), (0.6, 0.7)))[0].message.startswith('Stress "ease"')


@pytest.mark.parametrize(
    ("puzzle", "answer", "stressed", "softened"),
    [
        ("sham pooh", "shampoo", ["pooh"], ["sham"]),
        ("but her fly", "butterfly", ["but"], ["her", "fly"]),
        ("bee gar mad ill owe", "big armadillo", ["bee"], []),  # the second word's stress is not listed
    ],
)
def test_stress_is_the_dictionary_s_or_goes_unsaid(puzzle, answer, stressed, softened):
    card = Card(puzzle=puzzle, answer=answer)
    tips = Tips(card).for_reading(spans(card, [0]), fluency=False)
    for advice, words in (("stress", stressed), ("lighten", softened)):
        assert {puzzle.split()[tip.words[0]] for tip in tips if tip.advice == advice} == set(words)


def test_the_same_reading_again_brings_another_kind_of_help():
    kinds = [each.advice for each in all_advice(CHEESE, spans(CHEESE, [0.4]))]
    assert kinds == ["faster", "listen", "join", "listen", "stress", "offer", "offer"]


def test_lining_up_uses_every_sound_of_every_puzzle_in_order():
    for card in DECK:
        linked = links(card)
        assert tuple(link.sound for link in linked) == sounds_of(spoken_words(card.puzzle))
        assert [link.answer_word for link in linked] == sorted(link.answer_word for link in linked)
        assert tuple(column.word for column in line_up(card).columns) == spoken_words(card.answer)
