"""Wall-clock times through the virtual microphone: from launch to listening, and from speech to point."""

import contextlib
import importlib
import math
import os
import queue
import statistics
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.judge.others import Baseline
from benchmarks.judge.trials import Trial
from madgab_voice.cards.writing import write_deck
from madgab_voice.home import home
from madgab_voice.judge.verdict import Outcome
from madgab_voice.speech.audio import BLOCK_SECONDS, Samples
from madgab_voice.speech.microphone import Block, Microphone

_KINDS = ("answer", "answer-noisy")
_SOUND = 1e-4  # the virtual microphone is all zeros until a file begins


class _Witness:
    """A second listener on the microphone, which notes when a file's first sample reaches PortAudio."""

    def __init__(self) -> None:
        self.blocks: queue.SimpleQueue[Block] = queue.SimpleQueue()
        self.began_at = math.inf
        self._microphone = Microphone("")
        self._microphone.open()
        self._microphone.post_to(self._note)

    def _note(self, item: object) -> None:
        if isinstance(item, Block):
            self.blocks.put(item)
            if self.began_at == math.inf and np.abs(item.samples).max() > _SOUND:
                self.began_at = item.time - BLOCK_SECONDS

    def afresh(self) -> None:
        time.sleep(0.5)
        self.blocks, self.began_at = queue.SimpleQueue(), math.inf

    def until(self, done: threading.Event) -> Iterator[Samples]:
        while not (done.is_set() and self.blocks.empty()):
            yield self.blocks.get().samples

    def close(self) -> None:
        self._microphone.close()


def _ours(
    trial: Trial, support: Any, microphone: Any, witness: _Witness, model: Path
) -> tuple[float, float | None]:
    """The installed command, as a user runs it."""
    write_deck([trial.card], deck := home() / "deck.tsv", overwrite=True)
    launched = time.monotonic()
    arguments = ("practice", "--deck", deck, "--in-order", "--claim", "never", "--model", model)
    with support.Running(*arguments) as game, ThreadPoolExecutor(1) as pool:
        game.wait_for("listening")
        started = time.monotonic() - launched
        witness.afresh()
        pool.submit(microphone.play, trial.path).add_done_callback(lambda _: game.process.kill())
        try:
            game.wait_for("point")
        except AssertionError:
            return started, None
        return started, time.monotonic() - witness.began_at - trial.speech_end


def _theirs(trial: Trial, microphone: Any, witness: _Witness, baseline: Baseline) -> float | None:
    witness.afresh()
    done = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(microphone.play, trial.path).add_done_callback(lambda _: done.set())
        for verdict in baseline.verdicts(witness.until(done), trial.card):
            if verdict.outcome is Outcome.CORRECT:
                return time.monotonic() - witness.began_at - trial.speech_end
    return None


def report_latency(
    trials: Sequence[Trial], count: int, model: Path, baseline: Baseline, loading: float
) -> None:
    support = importlib.import_module("tests.support.microphone")
    chosen = [trial for trial in trials if trial.kind in _KINDS][:count]
    with support.VirtualMicrophone() as microphone:
        os.environ.update(microphone.env)
        with contextlib.closing(_Witness()) as witness:
            runs = [
                (
                    *_ours(trial, support, microphone, witness, model),
                    _theirs(trial, microphone, witness, baseline),
                )
                for trial in chosen
            ]
    starts, ours, theirs = (
        [time for time in column if time is not None] for column in zip(*runs, strict=True)
    )
    start = statistics.median(starts)
    print(f"Start to listening: {start:.2f} s (ratio {start / loading:.2f})")
    print(f"End of speech to point, wall clock, over {len(chosen)} answers, clean and noisy:")
    for name, delays in (("baseline", theirs), ("ours", ours)):
        median, ratio = statistics.median(delays), statistics.median(delays) / statistics.median(theirs)
        print(
            f"  {name}: {len(delays)} taken, median {1000 * median:.0f} ms (ratio {ratio:.2f}), "
            f"most {1000 * max(delays):.0f} ms"
        )
