"""Print how the judge takes answers with synthetic stalls, and what else it lets in with them."""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.judge import report, synthetic
from benchmarks.judge.running import run
from benchmarks.judge.stutter import STALLS, blocked_in_a_word, cut_open, said_in_parts
from benchmarks.judge.trials import read_trials
from benchmarks.speech import Speaker, word_starts
from madgab_voice.speech.audio import Samples

_CARDS = (synthetic.HELD_OUT_CARDS, synthetic.DATA / "stalls-held-out.tsv")
_SETTINGS = {"relaxed": "relaxed", "no mending": "no mending", "ours": "normal"}


def speeches(card: synthetic.Row, say: Speaker, chance: np.random.Generator) -> Iterator[tuple[str, Samples]]:
    fluent = say(card["answer"])
    yield from (("answer", fluent), ("near-miss", say(card["near_miss"])))
    for kind in STALLS:
        yield f"answer-stalled-{kind}", said_in_parts(card["answer"], kind, say, chance)
    if starts := word_starts(fluent, card["answer"]):
        yield "answer-cut-open", cut_open(fluent, starts, 1, say, chance)
        yield "answer-cut-open-noisy", cut_open(fluent, starts, 1, say, chance)
        yield "answer-blocked-in-a-word", blocked_in_a_word(fluent, starts, chance)
        if len(starts) > 2:
            yield "answer-cut-open-twice", cut_open(fluent, starts, 2, say, chance)
    if starts := word_starts(reading := say(card["puzzle"]), card["puzzle"]):
        yield "reading-cut-open", cut_open(reading, starts, 1, say, chance)
    for kind, text in (("reading-stalled", card["puzzle"]), ("near-miss-stalled", card["near_miss"])):
        yield kind, said_in_parts(text, chance.choice(STALLS), say, chance)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.judge.stalls", description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path(".cache/stalled-trials"), help="built if missing")
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    if not (arguments.folder / "trials.tsv").exists():
        voices = synthetic.held_out_voices()
        print(f"Building {arguments.folder} with the voices {', '.join(voices)}", file=sys.stderr)
        cards = [card for path in _CARDS for card in synthetic.read_cards(path)]
        synthetic.build(arguments.folder, cards, voices, speeches)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        results = list(pool.map(partial(run, names=list(_SETTINGS)), read_trials(arguments.folder)))
    columns = {title: [each[name] for each in results] for name, title in _SETTINGS.items()}
    print(report.table(columns, pooled="answer-stalled"))


if __name__ == "__main__":
    main()
