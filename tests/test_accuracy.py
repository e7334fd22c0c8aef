"""A small accuracy check, on a sample of the tuning cards in flite's voice."""

from collections import Counter

import pytest

from benchmarks.judge import stalls, synthetic
from benchmarks.judge.stutter import STALLS
from benchmarks.judge.trials import read_trials
from madgab_voice.session.listener import judge_blocks
from madgab_voice.speech.files import read_blocks
from madgab_voice.speech.voices import Voice
from tests.support.command import require

CARDS = 12
# At least and at most, of 12 each. So few catch a broken judge, not a point lost; benchmarks/ measures that.
FLUENT = (
    None,
    "normal",
    {"answer": 11, "answer-led-in": 11, "answer-noisy": 9},
    {"reading-fluent": 0, "reading-noisy": 1, "near-miss": 1},
)
STALLED = (
    stalls.speeches,
    "relaxed",
    {f"answer-stalled-{kind}": 11 for kind in STALLS},
    {"reading-stalled": 1, "near-miss-stalled": 2},
)


@pytest.mark.parametrize(
    ("speeches", "leniency", "at_least", "at_most"), [FLUENT, STALLED], ids=["fluent", "stalled"]
)
def test_answers_are_taken_and_readings_and_near_misses_are_not(
    vosk, tmp_path, speeches, leniency, at_least, at_most
):
    require("flite", "flite")
    cards = synthetic.read_cards(synthetic.TUNING_CARDS)[::4][:CARDS]
    synthetic.build(tmp_path, cards, {"awb": Voice("flite", "awb").say}, speeches)
    tried, points = Counter(), Counter()
    for trial in read_trials(tmp_path):
        if trial.kind in at_least | at_most:
            tried[trial.kind] += 1
            points[trial.kind] += (
                judge_blocks(read_blocks(trial.path), trial.card, vosk, leniency).outcome == "correct"
            )
    assert tried == dict.fromkeys(at_least | at_most, CARDS)
    assert all(points[kind] >= least for kind, least in at_least.items()), points
    assert all(points[kind] <= most for kind, most in at_most.items()), points
