"""Speed beside the baseline, in one run on an idle machine: `python -m benchmarks.judge.speed TRIALS`."""

import argparse
import itertools
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np

from benchmarks.judge.latency import report_latency
from benchmarks.judge.others import Baseline
from benchmarks.judge.trials import Trial, read_trials
from benchmarks.speech import model_folder
from benchmarks.table import new_game, scratch_home
from madgab_voice.judge.matcher import Matcher
from madgab_voice.session.hearing import Focus
from madgab_voice.session.listener import Listener, hear
from madgab_voice.speech.audio import BLOCK_SECONDS, Samples
from madgab_voice.speech.files import read_blocks
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.vosk_engine import VoskRecognizer

_LONG_TURN_SECONDS, _SHORT_TURN_SECONDS = 600, 6


def _cpu(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def report_cpu(trials: Sequence[Trial], vosk: Recognizer, baseline: Baseline) -> None:
    """Whole files, with a game's commands open. The judges take turns, so that a busy moment hits all."""
    cards = list(dict.fromkeys(trial.card for trial in trials if trial.card.puzzle))
    game = new_game(cards)
    game.command("ready", 0)
    commands = game.focus().commands
    spent, seconds = np.zeros(3), 0.0
    for number, trial in enumerate(trials):
        blocks = list(read_blocks(trial.path))
        others = [card for card in (cards * 2)[number % len(cards) :] if card != trial.card][:3]
        spent += _three_ways(
            blocks,
            trial,
            Focus((trial.card,), commands),
            Focus((trial.card, *others), commands),
            vosk,
            baseline,
        )
        seconds += len(blocks) * BLOCK_SECONDS
    game.close(0)
    base, one, four = spent / seconds
    print(f"CPU seconds per second, over {seconds:.0f} s of audio: baseline {base:.3f}")
    print(f"  one card {one:.3f} (ratio {one / base:.2f}); four cards {four:.3f} (ratio {four / base:.2f})")


def _three_ways(
    blocks: list[Samples], trial: Trial, one: Focus, four: Focus, vosk: Recognizer, baseline: Baseline
) -> list[float]:
    return [
        _cpu(lambda: list(baseline.verdicts(blocks, trial.card))),
        _cpu(lambda: list(hear(Listener(vosk, one), blocks))),
        _cpu(lambda: list(hear(Listener(vosk, four), blocks))),
    ]


def report_core(trials: Sequence[Trial], vosk: Recognizer) -> None:
    """One card's trials over and over, as a ten-minute turn; then the same audio in six-second turns."""
    card = next(trial.card for trial in trials if trial.card.puzzle)
    own = [block for trial in trials if trial.card == card for block in read_blocks(trial.path)]
    turn = list(itertools.islice(itertools.cycle(own), round(_LONG_TURN_SECONDS / BLOCK_SECONDS)))
    short = round(_SHORT_TURN_SECONDS / BLOCK_SECONDS)
    focus, real = Focus((card,)), Matcher.match
    costs: list[float] = []

    def timed(*arguments: Any, **options: Any) -> Any:
        began = time.perf_counter()
        match = real(*arguments, **options)
        costs.append(time.perf_counter() - began)
        return match

    def turns(size: int) -> Iterator[object]:
        for start in range(0, len(turn), size):
            yield from hear(Listener(vosk, focus), turn[start : start + size])

    with mock.patch.object(Matcher, "match", timed):
        for name, size in (("6-second turns", short), ("a 10-minute turn", len(turn))):
            costs.clear()
            whole = _cpu(lambda: list(turns(size)))  # noqa: B023
            p50, p99 = np.percentile(costs, (50, 99)) * 1e6
            share = sum(costs) / whole
            print(
                f"Matching core in {name}: {len(costs)} hypotheses, "
                f"p50 {p50:.0f} µs, p99 {p99:.0f} µs, {share:.2%} of CPU"
            )


def report_loading(model: Path) -> float:
    script = "import sys, vosk; vosk.SetLogLevel(-2); m = vosk.Model(sys.argv[1]); print(flush=True)"
    times = []
    for _ in range(5):
        began = time.monotonic()
        with subprocess.Popen([sys.executable, "-c", script, model], stdout=subprocess.PIPE) as process:
            assert process.stdout and process.stdout.readline()
            times.append(time.monotonic() - began)
    print(f"Importing Vosk and loading the model: {statistics.median(times):.2f} s")
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.judge.speed", description=__doc__)
    parser.add_argument("trials", type=Path)
    parser.add_argument("--files", type=int, default=100, help="how many for the CPU figures")
    parser.add_argument("--answers", type=int, default=20, help="how many through the virtual microphone")
    arguments = parser.parse_args()
    trials, model = read_trials(arguments.trials), model_folder()
    vosk, baseline = VoskRecognizer(model), Baseline(model)
    with scratch_home():
        report_cpu(trials[: arguments.files], vosk, baseline)
        report_core(trials, vosk)
        report_latency(trials, arguments.answers, model, baseline, report_loading(model))


if __name__ == "__main__":
    main()
