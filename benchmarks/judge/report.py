"""Tables and the curve."""

import importlib
import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.judge.trials import Trial
from madgab_voice.judge.verdict import Outcome, Verdict

READINGS_PER_CARD = 10


@dataclass(frozen=True, slots=True)
class Result:
    trial: Trial
    verdict: Verdict
    cpu_seconds: float
    audio_seconds: float
    """Those that were listened to: a judge stops at the point."""

    @property
    def won(self) -> bool:
        return self.verdict.outcome is Outcome.CORRECT


Columns = Mapping[str, Sequence[Result]]


def wilson(hits: int, count: int) -> tuple[float, float]:
    """The 95% confidence interval of a share."""
    z, share = 1.96, hits / count
    spread = z * math.sqrt(share * (1 - share) / count + (z / count / 2) ** 2)
    middle, scale = share + z * z / count / 2, 1 + z * z / count
    return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)


def _share(flags: Sequence[bool]) -> str:
    if not flags:
        return "-"
    low, high = wilson(sum(flags), len(flags))
    return f"{100 * sum(flags) / len(flags):.1f} ({100 * low:.0f}-{100 * high:.0f})"


def _delay(results: Sequence[Result]) -> str:
    timed = [each for each in results if each.won and each.trial.kind.startswith("answer")]
    delays = [1000 * ((each.verdict.decided_at or 0) - each.trial.speech_end) for each in timed]
    if len(delays) < 2:
        return "-"
    return f"{statistics.median(delays):.0f}, {statistics.quantiles(delays, n=20)[-1]:.0f}"


def _wrong_points(results: Sequence[Result]) -> str:
    """As if each reading were independent. A card is gone at its first wrong point."""
    readings = [each.won for each in results if each.trial.kind.startswith("reading")]
    return f"{1 - (1 - statistics.mean(readings)) ** READINGS_PER_CARD:.3f}" if readings else "-"


def _refused_as_close(results: Sequence[Result]) -> str:
    refused = [each.verdict.outcome for each in results if each.trial.accept and not each.won]
    counts = (refused.count(outcome) for outcome in (Outcome.CLOSE, Outcome.READING))
    return "{}, {} of {}".format(*counts, len(refused))


def _cpu(results: Sequence[Result]) -> str:
    return f"{sum(each.cpu_seconds for each in results) / sum(each.audio_seconds for each in results):.3f}"


def table(columns: Columns, with_cpu: bool = False, pooled: str = "") -> str:
    """Markdown: the percentage given the point, with its 95% interval. Columns share their trials.

    The kinds whose names begin with `pooled` also get a row together.
    """
    trials = [each.trial for each in next(iter(columns.values()))]
    rows = [["Trial", "n", *columns], ["---"] * (len(columns) + 2)]
    kinds = {(not trial.accept, trial.kind) for trial in trials}
    for _, kind in sorted(kinds | {(False, pooled)} if pooled else kinds):
        meant = {name for _, name in kinds if name == kind or (kind == pooled and name.startswith(kind))}
        flags = [[each.won for each in results if each.trial.kind in meant] for results in columns.values()]
        rows.append([kind, str(len(flags[0])), *map(_share, flags)])
    figures = {
        "End of speech to point: median, p95 ms": _delay,
        "Wrong points per card after ten readings": _wrong_points,
        "Refused answers called close, reading": _refused_as_close,
        **({"CPU seconds per second of audio": _cpu} if with_cpu else {}),
    }
    rows += [[name, "", *map(figure, columns.values())] for name, figure in figures.items()]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _point(results: Sequence[Result], won: Sequence[bool] = ()) -> tuple[float, float]:
    pairs = list(zip(results, won or [each.won for each in results], strict=True))
    wrong, taken = ([hit for each, hit in pairs if each.trial.accept is accept] for accept in (False, True))
    return 100 * statistics.mean(wrong), 100 * statistics.mean(taken)


def draw_curve(ours: Columns, others: Columns, path: Path) -> None:
    """Answers taken against wrong points: our settings as a line, the baseline over its threshold."""
    figure = importlib.import_module("matplotlib.figure").Figure(figsize=(7, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot(
        *zip(*sorted(map(_point, ours.values())), strict=True),
        ".-",
        label="ours, as the required lead varies",
    )
    if baseline := others.get("baseline"):
        # Its scores above its own threshold are those of the first final result to pass.
        swept = [
            _point(baseline, [each.verdict.score >= least / 100 for each in baseline])
            for least in range(70, 101, 5)
        ]
        axes.plot(*zip(*swept, strict=True), ".-", label="baseline, as its threshold varies")
    for name, results in {"default": ours["ours"], **others}.items():
        axes.plot(*_point(results), "ko", markersize=4)
        axes.annotate(name, _point(results), xytext=(5, -11), textcoords="offset points")
    axes.set(
        xlabel="Wrong points, % of trials that should be refused",
        ylabel="Answers taken, %",
        xlim=0,
        ylim=(None, 100),
    )
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path, dpi=110)
