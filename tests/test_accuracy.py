"""A small accuracy check, on a sample of the tuning cards in flite's voice."""

from collections import Counter

from benchmarks.judge import synthetic
from benchmarks.judge.trials import read_trials
from madgab_voice.session.listener import judge_blocks
from madgab_voice.speech.files import read_blocks
from madgab_voice.speech.voices import Voice
from tests.support.command import require

CARDS = 12
# Of 12 each. A sample this small catches a broken judge, not a point lost; benchmarks/ measures that.
AT_LEAST = {"answer": 11, "answer-led-in": 11, "answer-noisy": 9, "answer-stalled": 10}
AT_MOST = {"reading-fluent": 0, "reading-noisy": 1, "near-miss": 1}


def test_answers_are_taken_and_readings_and_near_misses_are_not(vosk, tmp_path):
    require("flite", "flite")
    cards = synthetic.read_cards(synthetic.TUNING_CARDS)[::4][:CARDS]
    synthetic.build(tmp_path, cards, {"awb": Voice("flite", "awb").say})
    tried, points = Counter(), Counter()
    for trial in read_trials(tmp_path):
        if trial.kind in AT_LEAST | AT_MOST:
            leniency = "relaxed" if trial.kind == "answer-stalled" else "normal"
            tried[trial.kind] += 1
            points[trial.kind] += (
                judge_blocks(read_blocks(trial.path), trial.card, vosk, leniency).outcome == "correct"
            )
    assert tried == dict.fromkeys(AT_LEAST | AT_MOST, CARDS)
    assert all(points[kind] >= least for kind, least in AT_LEAST.items()), points
    assert all(points[kind] <= most for kind, most in AT_MOST.items()), points
