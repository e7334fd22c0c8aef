"""How well and how fast the solver and the maker work: `python -m benchmarks.wordplay [CARDS.tsv ...]`.

A file has the columns `puzzle` and `answer`. Those in data/ are model-written by ear, without the maker.
The solver's costs were fitted to the tuning file, so quote the held-out one.
"""

import csv
import itertools
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from madgab_voice.cards.card import Card
from madgab_voice.cards.fairness import faults, sound_similarity
from madgab_voice.phonetics.dictionary import Sounds, look_up
from madgab_voice.phonetics.pronounce import sounds_of
from madgab_voice.phonetics.similarity import VOWELS
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.wordplay.maker import LEAST_AUDIBLE_CHANGES, audible_changes, make_puzzles
from madgab_voice.wordplay.solver import solve

FILES = [Path(__file__).parent / "data" / f"wordplay-{name}.tsv" for name in ("held-out", "tuning")]
COMMANDS_TIMED = 12


def read_cards(path: Path) -> list[Card]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Card(puzzle=row["puzzle"], answer=row["answer"]) for row in csv.DictReader(file, delimiter="\t")
        ]


def report(name: str, passes: Iterable[bool], total: int) -> None:
    count = sum(passes)
    print(f"  {name}: {count} of {total} ({count / total:.1%})")


def clocks() -> tuple[float, float]:
    """Seconds on the wall, and of processor time here and in finished commands."""
    return time.perf_counter(), sum(os.times()[:4])


def timed(name: str, job: Callable[[str], list[str]], texts: Sequence[str]) -> list[list[str]]:
    results, readings = [], [clocks()]
    for text in texts:
        results.append(job(text))
        readings.append(clocks())
    for kind, clock in zip(("wall", "CPU"), zip(*readings, strict=True), strict=True):
        spans = [after - before for before, after in itertools.pairwise(clock)]
        print(
            f"  {kind} s {name}: median {statistics.median(spans):.2f}, most {max(spans):.2f} of {len(spans)}"
        )
    return results


def time_command(words: list[str], texts: Sequence[str]) -> None:
    """Time whole processes, on texts from the longest to the shortest."""

    def run(text: str) -> list[str]:
        command = [sys.executable, "-m", "madgab_voice", *words, text]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()

    timed("a command", run, sorted(texts, key=len, reverse=True)[:: max(1, len(texts) // COMMANDS_TIMED)])


def sounds(text: str) -> Sounds:
    return sounds_of(spoken_words(text))


def word_shapes(text: str) -> list[tuple[int, bool]]:
    """Where the words part: after how many syllables, and whether after a vowel."""
    words = [sounds_of([word]) for word in spoken_words(text)]
    syllables = itertools.accumulate(sum(sound in VOWELS for sound in word) for word in words)
    return [(count, word[-1] in VOWELS) for count, word in zip(syllables, words, strict=True)][:-1]


def measure_solver(cards: list[Card]) -> None:
    puzzles = [card.puzzle for card in cards]
    print(f"Solver, on puzzles of median similarity {statistics.median(map(sound_similarity, cards)):.2f}")
    report("with a made-up word", (not all(map(look_up, spoken_words(p))) for p in puzzles), len(cards))
    found = list(zip(cards, timed("a puzzle", solve, puzzles), strict=True))
    for name, first in (("right phrase first", 1), ("in the first five", 5)):
        hits = (spoken_words(card.answer) in map(spoken_words, offers[:first]) for card, offers in found)
        report(name, hits, len(cards))
    time_command(["solve"], puzzles)


def measure_maker(answers: list[str]) -> None:
    print("Maker's first offers for the same answers")
    found = zip(answers, timed("a phrase", make_puzzles, answers), strict=True)
    cards = [Card(answer=answer, puzzle=offers[0]) for answer, offers in found if offers]
    changes = (audible_changes(sounds(card.puzzle), sounds(card.answer)) for card in cards)
    report("fair", (not faults(card) for card in cards), len(answers))
    report("two audible changes or more", (count >= LEAST_AUDIBLE_CHANGES for count in changes), len(answers))
    report("boundaries moved", (word_shapes(c.puzzle) != word_shapes(c.answer) for c in cards), len(answers))
    print(f"  median similarity: {statistics.median(map(sound_similarity, cards)):.2f}")
    time_command(["cards", "make"], answers)


def main() -> None:
    solve("warm up")
    make_puzzles("warm up")
    for path in [Path(name) for name in sys.argv[1:]] or FILES:
        print(f"== {path.name}")
        cards = read_cards(path)
        measure_solver(cards)
        measure_maker([card.answer for card in cards])


if __name__ == "__main__":
    main()
