"""A command counts only when it is said on its own, in a phase that takes it."""

from types import SimpleNamespace

import pytest

from madgab_voice.cards.card import Card
from madgab_voice.phonetics.hypothesis import Hypothesis
from tests.game.party import ANSWERS, CARDS, in_turn, named, play_aloud

HOLDS_PASS = (Card(puzzle="this pass tabs hall lid", answer="this pasta salad"), *CARDS)
A_POINT = ("ready", ANSWERS[0])
ASKED_WHICH_TEAM = (
    *A_POINT,
    "pass",
    "pass",
    "pass",
    "ready",
    ANSWERS[3],
    "pass",
    "pass",
    "pass",
    "ready",
    ANSWERS[6],
)


def commands_obeyed(events, after):
    """What happened after the last typed line's event, other than verdicts."""
    names = [event["event"] for event in events]
    return [name for name in names[len(names) - names[::-1].index(after) :] if name != "verdict"]


@pytest.mark.parametrize(
    ("typed", "words", "event"),
    [
        ((), "we're ready", "card"),
        (A_POINT, "pause", "paused"),
        ((*A_POINT, "pause"), "resume", "unpaused"),
        (A_POINT, "score", "score"),
        (A_POINT, "help", "help"),
        (A_POINT, "undo", "undone"),
        (A_POINT, "that was wrong", "point_removed"),
        (A_POINT, "void card", "voided"),
        (("ready", "treasure chest"), "that was right", "point"),
    ],
)
def test_a_spoken_command_is_obeyed_once(vosk, typed, words, event):
    assert len(named(play_aloud(vosk, *in_turn(words), after=typed), event)) == 1


@pytest.mark.parametrize(("lead", "cards"), [(-0.9, [1]), (0.5, [1]), (3.0, [1, 1])])
def test_a_command_must_be_likelier_than_no_speech(vosk, monkeypatch, lead, cards):
    # These are the leads that real laughter gets, and no synthetic sound was found that does.
    heard = [Hypothesis(), Hypothesis(("repeat",), ((0.4, 0.9),), lead)]
    monkeypatch.setattr(vosk, "examine", lambda *_: SimpleNamespace(feed=len, finish=lambda: heard))
    assert named(play_aloud(vosk, *in_turn("repeat")), "card", "card") == cards


def test_repeat_gives_the_card_again(vosk):
    assert named(play_aloud(vosk, *in_turn("repeat")), "card", "card") == [1, 1]


@pytest.mark.parametrize(
    "parts",
    [
        ("this pass tabs hall lid",),
        ("this", 0.2, "pass", 0.2, "tabs", 0.2, "hall", 0.2, "lid"),
        ("this", 0.8, "pass", 0.8, "tabs", 0.8, "hall", 0.8, "lid"),
        ("pass", 0.8, "tabs", 0.8, "hall", 0.8, "lid"),
        ("this", 0.8, "pass"),
    ],
)
def test_ruling_a_puzzle_that_contains_pass_does_not_pass(vosk, parts):
    assert commands_obeyed(play_aloud(vosk, 0.5, *parts, 2.0, cards=HOLDS_PASS), "card") == []


def test_pass_alone_still_passes_that_puzzle(vosk):
    events = play_aloud(vosk, 0.5, HOLDS_PASS[0].puzzle, 1.6, "pass", 2.0, cards=HOLDS_PASS)
    assert named(events, "passed", "card") == [1]


@pytest.mark.parametrize(
    "words",
    [
        "I'll pass the salt",
        "I think we should pass",
        "can you undo the lid for me",
        "what was the score last night",
        "I knew that was wrong of him",
        "ready",
        "resume",
        "blue",
        "both",
        "that was right",  # straight after a point, this is agreement
    ],
)
def test_chatter_and_commands_out_of_phase_do_nothing(vosk, words):
    events = play_aloud(vosk, *in_turn(words), after=A_POINT)
    assert named(events, "card", "card") == [1, 2]
    assert commands_obeyed(events, "card") == []


@pytest.mark.parametrize(
    ("teams", "words", "winners"),
    [
        (("Red: Ann", "Blue: Cy"), "red", ["Red"]),
        (("Red: Ann", "Blue: Cy"), "blue team", ["Blue"]),
        (("Red: Ann", "Blue: Cy"), "both", []),
        (("The Night Owls: Ann", "Early Birds: Cy"), "the night owls", ["The Night Owls"]),
        (("Red: Ann", "虎: Cy"), "team two", ["虎"]),
    ],
)
def test_a_team_is_named_by_voice(vosk, teams, words, winners):
    events = play_aloud(vosk, *in_turn(words), after=ASKED_WHICH_TEAM, teams=teams, target=1)
    assert named(events, "game_over", "winner") == winners
    assert len(named(events, "discarded")) == (not winners)
