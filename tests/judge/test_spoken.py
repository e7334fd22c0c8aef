"""The matching core on a recogniser's words, without audio."""

import pytest

from madgab_voice import Card
from madgab_voice.judge.claims import claim_start, has_full_claim
from madgab_voice.judge.matcher import Matcher
from madgab_voice.judge.rivals import near_misses
from madgab_voice.judge.tolerance import SPOKEN
from madgab_voice.judge.weighing import weigh
from madgab_voice.phonetics.hypothesis import Hypothesis

PAN = Card(puzzle="pea tar pen", answer="Peter Pan")


def match(heard, answer, puzzle="", leniency="normal", blurred=True):
    matcher = Matcher(Card(answer=answer, puzzle=puzzle), SPOKEN[leniency])
    return matcher.match(tuple(heard.split()), blurred).outcome


def weighed(likelihoods, seconded=True, noisy=False, leniency="normal"):
    hypotheses = [Hypothesis(tuple(text.split()), (), value) for text, value in likelihoods.items()]
    return weigh(Matcher(PAN, SPOKEN[leniency]), hypotheses, seconded=seconded, noisy=noisy)


def test_a_swallowed_small_word_is_forgiven_but_not_a_last_one():
    assert match("salt an pepper", "salt and pepper") == "correct"
    assert match("i love to", "i love you") == "close"


def test_a_wrong_word_among_clear_ones_is_not_an_accent():
    assert match("he looked bike at her", "he looked back at her") == "close"
    assert match("see looked bike hat her", "he looked back at her") == "correct"
    assert match("see looked bike hat her", "he looked back at her", blurred=False) == "close"


def test_two_wrong_words_do_not_excuse_each_other_in_a_short_answer():
    assert match("lied and sneak", "hide and seek") == "close"


def test_a_puzzle_word_is_not_taken_for_an_inflection_of_the_answer():
    assert match("spilled the beans", "spill the beans") == "correct"
    assert match("spilled the beans", "spill the beans", "spilled hub beans") != "correct"


def test_half_a_reading_does_not_join_half_an_answer():
    assert match("high dance seek", "hide and seek", "high dance seek") == "reading"
    assert match("hide and high dance seek", "hide and seek", "high dance seek") != "correct"


def test_only_relaxed_forgives_false_starts():
    stalled = "pea pea peanut but but but butter and [unk] [unk] jelly"
    assert match(stalled, "peanut butter and jelly", leniency="relaxed") == "correct"
    assert match(stalled, "peanut butter and jelly") != "correct"
    assert match("twinkle little star", "twinkle twinkle little star", leniency="relaxed") != "correct"


def test_the_answer_must_lead_the_puzzle():
    assert weighed({"pea tar pen": 0, "peter pan": -0.5}).match.outcome == "reading"
    assert weighed({"peter pan": 0, "pea tar pen": -1.5}).doubtful
    assert weighed({"peter pan": 0, "pea tar pen": -0.5}).match.outcome == "close"
    assert not weighed({"peter pan": 0, "pea tar pen": -5}).doubtful
    assert weighed({"peter pan": 0, "pea tar pen": -1.2}, leniency="strict").match.outcome == "close"


def test_relaxed_is_no_softer_on_a_reading():
    assert weighed({"peter pan": 0, "pea tar pen": -1}, leniency="relaxed").match.outcome == "close"
    assert weighed({"peter pan": 0, "pea tar pen": -1.5}, leniency="relaxed").match.outcome == "correct"


def test_noise_excuses_a_near_miss_but_never_the_puzzle():
    assert weighed({"peter tan": 0, "peter pan": -3}).match.outcome == "close"
    assert weighed({"peter tan": 0, "peter pan": -3}, noisy=True).match.outcome == "correct"
    assert weighed({"pea tar pen": 0, "peter pan": -1.5}, noisy=True).match.outcome == "reading"


def test_noise_asks_for_a_wider_lead_over_the_puzzle():
    assert weighed({"peter pan": 0, "pea tar pen": -1.5}).match.outcome == "correct"
    assert weighed({"peter pan": 0, "pea tar pen": -1.5}, noisy=True).match.outcome == "close"


@pytest.mark.parametrize("leniency", SPOKEN)
def test_an_answer_that_may_as_well_be_no_speech_is_silence(leniency):
    for lead in (-0.2, 1.5):
        heard = dict(sorted({"": 0, "peter pan": lead}.items(), key=lambda each: -each[1]))
        assert weighed(heard, noisy=True, leniency=leniency).match.outcome != "correct"
    assert weighed({"peter pan": 0, "": -1.5}, leniency=leniency).match.outcome == "silence"
    assert weighed({"peter pan": 0, "": -4}, leniency=leniency).match.outcome == "correct"


def test_unknown_speech_in_place_of_a_word_gets_less_doubt_than_another_word():
    assert weighed({"peter pan": 0, "peter house": -1}).match.outcome == "correct"
    assert weighed({"peter pan": 0, "peter [unk]": -1}).match.outcome == "close"


def test_an_answer_that_only_the_first_pass_heard_is_close():
    assert weighed({"meet her": 0}).match.outcome == "close"
    assert weighed({"meet her": 0}, seconded=False).match.outcome == "wrong"


def test_rivals_differ_by_one_sound_and_keep_their_neighbours():
    rivals = near_misses(("a", "walk", "in", "the", "park"))
    assert {("the", "dark"), ("a", "talk", "in")} <= set(rivals)
    assert ("the", "park") not in rivals


def test_a_long_word_gets_rivals_by_its_consonants():
    assert {("the", "police"), ("the", "place")} <= set(near_misses(("the", "palace")))


@pytest.mark.parametrize(
    ("before", "start"),
    [("oh the answer is", 1), ("it's a", 0), ("is it um", 0), ("it's not", None), ("", None)],
)
def test_a_claim_comes_straight_before_the_guess(before, start):
    assert claim_start(tuple(before.split()), ()) == start


def test_a_puzzle_cannot_claim_itself_and_a_claim_needs_a_guess():
    assert claim_start(("thaw", "it's"), ("four", "yore", "thaw", "it's")) is None
    assert not has_full_claim(("the", "answer", "is"))
    assert has_full_claim(("the", "answer", "is", "[unk]"))
