"""Print the judge's accuracy beside other judges', and draw its trade-off curve."""

import argparse
import importlib.util
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.judge import report, synthetic
from benchmarks.judge.running import OTHERS, SETTINGS, run
from benchmarks.judge.settings import ABLATIONS, CURVE, LENIENCIES
from benchmarks.judge.trials import Trial, first_of_each_kind, read_trials
from benchmarks.judge.typed import typed_table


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
            [*(SETTINGS if each in ablated else LENIENCIES), *others * (each in sample)] for each in trials
        ]
        for done, results in enumerate(pool.map(run, trials, names), 1):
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
