"""Judging one trial with each of several judges, in a worker process."""

import functools
import time
from collections.abc import Callable, Iterable
from typing import cast

from benchmarks.judge import report
from benchmarks.judge.others import Baseline, Whisper
from benchmarks.judge.replay import Replaying
from benchmarks.judge.settings import ABLATIONS, CURVE, LENIENCIES, NO_MENDING
from benchmarks.judge.trials import Trial
from benchmarks.speech import model_folder
from madgab_voice.cards.card import Card
from madgab_voice.judge.verdict import Outcome, Verdict
from madgab_voice.session.listener import judge_blocks
from madgab_voice.speech.audio import BLOCK_SECONDS, Samples
from madgab_voice.speech.files import read_blocks
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.sphinx_engine import SphinxRecognizer
from madgab_voice.speech.vosk_engine import VoskRecognizer

Judge = Callable[[Iterable[Samples], Card], Verdict]
OTHERS = ("baseline", "Whisper", "PocketSphinx")
SETTINGS = LENIENCIES | ABLATIONS | CURVE


@functools.cache
def _vosk() -> Recognizer:
    return VoskRecognizer(model_folder())


@functools.cache
def _other(name: str) -> Judge:
    if name == "PocketSphinx":
        return functools.partial(judge_blocks, recognizer=SphinxRecognizer(), leniency="normal")
    return Baseline(model_folder()) if name == "baseline" else Whisper()


def run(trial: Trial, names: list[str]) -> dict[str, report.Result]:
    """Our default comes first, so that it does all its own decoding and its CPU time is true."""
    blocks, replaying = list(read_blocks(trial.path)), cast(Recognizer, Replaying(_vosk()))
    results = {}
    for name in names:
        setting = (SETTINGS | NO_MENDING).get(name)
        judge = functools.partial(setting.judge, recognizer=replaying) if setting else _other(name)
        began = time.process_time()
        verdict = judge(blocks, trial.card)
        heard = verdict.decided_at if verdict.outcome is Outcome.CORRECT else None
        results[name] = report.Result(
            trial, verdict, time.process_time() - began, heard or len(blocks) * BLOCK_SECONDS
        )
    return results
