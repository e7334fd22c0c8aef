"""Print the judge's accuracy beside other judges', and draw its trade-off curve."""

import argparse
import functools
import importlib.util
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import cast

from benchmarks.judge import report, synthetic
from benchmarks.judge.others import Baseline, Whisper
from benchmarks.judge.replay import Replaying
from benchmarks.judge.settings import ABLATIONS, CURVE, LENIENCIES
from benchmarks.judge.trials import Trial, first_of_each_kind, read_trials
from benchmarks.judge.typed import typed_table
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
_SETTINGS = LENIENCIES | ABLATIONS | CURVE


@functools.cache
def _vosk() -> Recognizer:
    return VoskRecognizer(model_folder())


@functools.cache
def _other(name: str) -> Judge:
    if name == "PocketSphinx":
        return functools.partial(judge_blocks, recognizer=SphinxRecognizer(), leniency="normal")
    return Baseline(model_folder()) if name == "baseline" else Whisper()


def _run(trial: Trial, names: list[str]) -> dict[str, report.Result]:
    """Our default comes first, so that it does all its own decoding and its CPU time is true."""
    blocks, replaying = list(read_blocks(trial.path)), cast(Recognizer, Replaying(_vosk()))
    results = {}
    for name in names:
        judge = (
            _other(name) if name in OTHERS else functools.partial(_SETTINGS[name].judge, recognizer=replaying)
        )
        began = time.process_time()
        verdict = judge(blocks, trial.card)
        heard = verdict.decided_at if verdict.outcome is Outcome.CORRECT else None
        results[name] = report.Result(
            trial, verdict, time.process_time() - began, heard or len(blocks) * BLOCK_SECONDS
        )
    return results


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.judge", description=__doc__)
    parser.add_argument(
        "trials", type=Path, nargs="?", help="a folder with trials.tsv; default: a synthetic set"
    )
    parser.add_argument("--sample", type=int, default=15, help="trials of each kind for the other judges")
    parser.add_argument(
        "--ablate", type=int, default=50, help="trials of each kind for the ablations and curve"
    )
    parser.add_argument("--without", choices=OTHERS, action="append", default=[])
    parser.add_argument("--curve", type=Path, default=Path(".cache/curve.png"))
    parser.add_argument("--jobs", type=int, default=2)
    return parser.parse_args()


def main() -> None:
    arguments = _arguments()
    folder = arguments.trials or Path(".cache/synthetic-trials")
    if not arguments.trials and not (folder / "trials.tsv").exists():
        voices = synthetic.held_out_voices()
        print(f"Building {folder} with the voices {', '.join(voices)}", file=sys.stderr)
        synthetic.build(folder, synthetic.read_cards(), voices)
    if "Whisper" not in arguments.without and not importlib.util.find_spec("transformers"):
        print('Whisper is left out. To compare with it: pip install ".[whisper]"', file=sys.stderr)
        arguments.without.append("Whisper")
    others = [name for name in OTHERS if name not in arguments.without]

    trials = read_trials(folder)
    sample = set(first_of_each_kind(trials, arguments.sample))
    ablated = set(first_of_each_kind(trials, arguments.ablate))
    everywhere: dict[str, list[report.Result]] = defaultdict(list)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        names = [
            [*(_SETTINGS if each in ablated else LENIENCIES), *others * (each in sample)] for each in trials
        ]
        for done, results in enumerate(pool.map(_run, trials, names), 1):
            print(f"{done} of {len(trials)}", end="\r", file=sys.stderr)
            for name, result in results.items():
                everywhere[name].append(result)

    def columns(chosen: set[Trial], *names: str) -> report.Columns:
        return {name: [each for each in everywhere[name] if each.trial in chosen] for name in names}

    print("\nPercentage given the point, with its 95% interval.\n")
    print(report.table({name: everywhere[name] for name in LENIENCIES}), end="\n\n")
    print(report.table(columns(sample, "ours", *others), with_cpu=True), end="\n\n")
    print(report.table(columns(ablated, "ours", *ABLATIONS)), end="\n\n")
    print(typed_table(), end="\n\n")
    arguments.curve.parent.mkdir(parents=True, exist_ok=True)
    marks = {**columns(ablated, "strict", "relaxed"), **columns(sample, *others)}
    report.draw_curve(columns(ablated, "ours", *CURVE), marks, arguments.curve)
    print(f"The curve is in {arguments.curve}")


if __name__ == "__main__":
    main()
