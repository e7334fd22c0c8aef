"""How speech scores in a game."""

import itertools
import json

import pytest

from madgab_voice.cards.card import Card
from madgab_voice.speech.audio import RATE
from tests.game.party import ANSWERS, CARDS, PUZZLES, in_turn, named, play_aloud
from tests.support.speech import say

SAME_SOUND = Card(puzzle="eye scream cone", answer="ice cream cone")
ALL_PASSED = ("ready", "pass", "pass", "pass", "ready")


@pytest.mark.parametrize(
    ("claim", "card", "words", "scores"),
    [
        ("always", CARDS[1], "happy birthday", False),
        ("always", CARDS[1], "the answer is happy birthday", True),
        ("always", CARDS[1], "is it happy birthday", True),
        ("unsure", CARDS[1], "happy birthday", True),
        ("unsure", SAME_SOUND, "ice cream cone", False),
        ("unsure", SAME_SOUND, "the answer is ice cream cone", True),
        ("never", CARDS[1], "happy birthday", True),
        ("never", SAME_SOUND, "ice cream cone", True),
    ],
)
def test_a_claim_is_needed_as_set(vosk, claim, card, words, scores):
    events = play_aloud(vosk, *in_turn(words), cards=(card, *CARDS[2:]), claim=claim)
    assert len(named(events, "point")) == scores
    assert ["You're saying it! What is it?" in told for told in named(events, "claim_needed", "message")] == (
        [] if scores else [True]
    )


def test_the_board_game_needs_a_claim_by_default_but_not_for_a_typed_guess(vosk):
    events = play_aloud(vosk, *in_turn(ANSWERS[1]), after=("ready", ANSWERS[0]), rules="board")
    assert named(events, "point", "card") == [1]
    assert named(events, "claim_needed")


@pytest.mark.parametrize("order", list(itertools.permutations(range(3)))[1::2])
def test_a_steal_takes_the_open_cards_in_any_order_with_barely_a_breath(vosk, order):
    parts = [part for index in order for part in (0.3, ANSWERS[index])]
    events = play_aloud(vosk, *parts, 1.0, after=ALL_PASSED)
    stolen = [(point["team"], point["card"]) for point in named(events, "point")]
    assert stolen == [("Blue", index + 1) for index in order]


def test_speech_from_one_card_never_scores_the_next(vosk):
    twins = (CARDS[1], Card(puzzle="hip peep earth hay", answer=ANSWERS[1]), CARDS[2])
    assert named(play_aloud(vosk, 0.5, ANSWERS[1], 3.0, cards=twins), "point", "card") == [1]


def test_the_next_cards_answer_said_early_does_not_count_later(vosk):
    events = play_aloud(vosk, 0.5, ANSWERS[1], 0.3, ANSWERS[0], 3.0)
    assert named(events, "point", "card") == [1]


def test_ruling_an_answer_begun_before_the_buzzer_may_finish(vosk):
    assert len(say(ANSWERS[0])) / RATE > 0.7
    events = play_aloud(vosk, 2.7, ANSWERS[0], 2.0, seconds=3)
    assert [event["event"] for event in events][-4:] == ["verdict", "point", "time_up", "steal"]


def test_ruling_an_answer_begun_after_the_buzzer_does_not_count(vosk):
    events = play_aloud(vosk, 3.2, ANSWERS[0], 2.0, seconds=3)
    assert not named(events, "point")
    assert named(events, "steal", "puzzles") == [PUZZLES[:3]]


def test_ruling_answers_and_transcripts_stay_hidden_until_the_steal_is_over(vosk):
    solving = (PUZZLES[0], "treasure chest", ANSWERS[0], "happy holiday", "pass", "peanut brittle", "pass")
    events = play_aloud(vosk, *in_turn(*solving, "ready", ANSWERS[2], "pass"))
    reveal = events.index(named(events, "reveal")[0])
    assert len(named(events[:reveal], "point")) == 2
    assert len(named(events[:reveal], "verdict")) >= 4
    before = json.dumps(events[:reveal])
    assert [
        word for word in ("treasure", "island", "happy", "birthday", "peanut", "butter") if word in before
    ] == []
    assert [card["answer"] for card in events[reveal]["cards"]] == ANSWERS[:3]
