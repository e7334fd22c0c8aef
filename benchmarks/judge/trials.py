"""A trials folder: recordings, and `trials.tsv` with audio, answer, puzzle, kind, expect and speech_end."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from madgab_voice.cards.card import Card
from madgab_voice.session.batch import read_batch


@dataclass(frozen=True, slots=True)
class Trial:
    path: Path
    card: Card
    kind: str
    accept: bool
    speech_end: float


def read_trials(folder: Path) -> list[Trial]:
    return [
        Trial(
            row.path(),
            row.card,
            row.cells["kind"],
            row.cells["expect"] == "accept",
            float(row.cells["speech_end"]),
        )
        for row in read_batch(folder / "trials.tsv")
    ]


def first_of_each_kind(trials: list[Trial], count: int) -> list[Trial]:
    """Files are named by a hash, so the first are a fair sample."""
    seen: Counter[str] = Counter()
    sample = []
    for trial in trials:
        seen[trial.kind] += 1
        if seen[trial.kind] <= count:
            sample.append(trial)
    return sample
