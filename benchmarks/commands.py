"""Spoken commands taken, and false ones: `python -m benchmarks.commands TRIALS`.

TRIALS holds `speech/` and `noise/`, with recordings in which nobody gives a command, and `cards.tsv`.
The commands are spoken by synthetic voices. Everything is heard by the `Listener` that a game uses,
with the commands and cards that a game has open.
"""

import argparse
import csv
import itertools
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.speech import Speaker, piper
from benchmarks.table import new_game, scratch_home
from madgab_voice.cards.card import Card
from madgab_voice.cards.decks import read_deck
from madgab_voice.rules.setup import Rules
from madgab_voice.session.hearing import Command, Focus
from madgab_voice.session.listener import Listener, hear
from madgab_voice.speech.audio import BLOCK, RATE, Samples
from madgab_voice.speech.engines import load_recognizer
from madgab_voice.speech.files import read_blocks, write_wav
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.voices import Voice

LEAST_TAKEN, MOST_FALSE = 0.95, 1.0
FLITE_VOICES = ("slt", "rms", "awb", "kal16")
NOISE_DB = 10
_BEFORE, _AFTER, _GAP = 1.5, 2.0, 1.2  # seconds of the room around a command, and between recordings

_TURN = ("ready", "that was right", "pass", "pass")
_TIE = (*_TURN, "pass", *_TURN, "pass")
# How to reach each phase, after a point, so that there is something to overrule or undo.
PHASES: dict[str, tuple[Rules, tuple[str, ...]]] = {
    "solving": ("classic", ("ready", "that was right", "pass")),
    "paused": ("classic", ("ready", "that was right", "pause")),
    "steal waits": ("classic", _TURN),
    "stealing": ("classic", (*_TURN, "ready")),
    "between turns": ("classic", (*_TURN, "pass")),
    "which team": ("classic", (*_TIE, "ready", "that was right")),
    "board": ("board", ("ready",)),
}


def focus_in(phase: str, cards: Sequence[Card]) -> Focus:
    rules, moves = PHASES[phase]
    game = new_game(cards, rules, target=1 if rules == "classic" else None)
    for move in moves:
        game.command(move, 0)
    focus = game.focus()
    game.close(0)
    return focus


def commands_heard(recognizer: Recognizer, focus: Focus, audio: Samples) -> list[Command]:
    blocks = audio[: len(audio) // BLOCK * BLOCK].reshape(-1, BLOCK)
    return [heard for heard in hear(Listener(recognizer, focus), blocks) if isinstance(heard, Command)]


def load(path: Path) -> Samples:
    return np.concatenate(list(read_blocks(path)))


def in_a_room(speech: Samples, before: float, after: float, noise: Samples | None, seed: str) -> Samples:
    """At one level, over a faint hiss or over noise that is `NOISE_DB` below it."""
    chance = random.Random(seed)
    audio = np.pad(speech * (0.05 / speech.std()), (round(before * RATE), round(after * RATE)))
    if noise is None:
        room = np.random.default_rng(chance.getrandbits(32)).normal(0, 0.0005, len(audio))
    else:
        room = np.resize(np.roll(noise, -chance.randrange(len(noise))), len(audio))
        room = room * (0.05 / 10 ** (NOISE_DB / 20) / room.std())
    return np.asarray(audio + room, np.float32)


def spoken(text: str, name: str, speaker: Speaker, kept: Path) -> Samples:
    if not (path := kept / f"{name} {text}.wav").exists():
        write_wav(path, speaker(text))
    return load(path)


def command_trials(cards: Sequence[Card], voice: str) -> Iterator[tuple[str, Focus]]:
    """Each wording in two of the phases that take it, or twice in its only one, with fresh cards."""
    chance = random.Random(voice)
    open_in = {phase: focus_in(phase, cards).commands for phase in PHASES}
    for wording in dict.fromkeys(itertools.chain(*open_in.values())):
        phases = [phase for phase, commands in open_in.items() if wording in commands]
        for phase in chance.sample(phases, 2) if len(phases) > 1 else phases * 2:
            yield wording, focus_in(phase, chance.sample(cards, 9))


def measure_taken(
    recognizer: Recognizer,
    cards: Sequence[Card],
    voices: dict[str, Speaker],
    noises: list[Samples],
    kept: Path,
) -> bool:
    tried, taken, mistaken = Counter[str](), Counter[str](), 0
    for voice, speaker in voices.items():
        for number, (wording, focus) in enumerate(command_trials(cards, voice)):
            speech = spoken(wording, voice, speaker, kept)
            for room, noise in (("clean", None), ("noisy", noises[number % len(noises)])):
                audio = in_a_room(speech, _BEFORE, _AFTER, noise, f"{voice}{number}")
                names = [command.name for command in commands_heard(recognizer, focus, audio)]
                right = names == [focus.commands[wording]]
                tried.update(("all", room, voice))
                taken.update(("all", room, voice) if right else ())
                mistaken += bool(names) and not right
                if not right:
                    print(f'missed "{wording}", {voice}, {room}: {names}', file=sys.stderr)
    for group, count in tried.items():
        print(f"taken, {group:<28} {taken[group]:>4} of {count:<4} {taken[group] / count:.1%}")
    print(f"taken for another command: {mistaken}")
    return taken["all"] >= LEAST_TAKEN * tried["all"]


def report_false(name: str, recognizer: Recognizer, streams: Iterable[tuple[str, Focus, Samples]]) -> bool:
    minutes, count = 0.0, 0
    for source, focus, audio in streams:
        minutes += len(audio) / RATE / 60
        for command in commands_heard(recognizer, focus, audio):
            count += 1
            print(f'false "{command.name}" in {source}, {name}', file=sys.stderr)
    print(f"false, {name:<44} {count} in {minutes:.1f} minutes: {10 * count / minutes:.2f} in 10")
    return 10 * count / minutes <= MOST_FALSE


def chatter(
    recordings: Sequence[Path], noises: dict[str, Samples], foci: Iterator[Focus], noisy: bool
) -> Iterator[tuple[str, Focus, Samples]]:
    """Each recording stands alone, as a command would. Then the noises follow by themselves."""
    for path, noise in zip(recordings, itertools.cycle(noises.values())):
        yield (
            path.name,
            next(foci),
            in_a_room(load(path), _GAP / 2, _GAP / 2, noise if noisy else None, path.name),
        )
    if not noisy:
        yield from ((name, next(foci), noise) for name, noise in noises.items())


def readings(batch: Path, solving: Focus) -> Iterator[tuple[str, Focus, Samples]]:
    with batch.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["kind"].startswith("reading")]
    for row in rows:
        focus = Focus((Card(puzzle=row["puzzle"], answer=row["answer"]),), solving.commands)
        yield f"{row['audio']} ({row['puzzle']})", focus, load(batch.parent / row["audio"])


def measure_false(
    recognizer: Recognizer, cards: Sequence[Card], recordings: Sequence[Path], noises: dict[str, Samples]
) -> bool:
    widest = max((focus_in(phase, cards) for phase in PHASES), key=lambda focus: len(focus.commands))
    solving = focus_in("solving", cards).commands
    in_play = (Focus((card,), solving) for card in itertools.cycle(cards))
    runs = {
        "the widest vocabulary": chatter(recordings, noises, itertools.repeat(widest), noisy=False),
        "waiting to steal": chatter(
            recordings, noises, itertools.repeat(focus_in("steal waits", cards)), noisy=False
        ),
        "solving a card": chatter(recordings, noises, in_play, noisy=False),
        "solving a card, speech over noise": chatter(recordings, noises, in_play, noisy=True),
    }
    return all([report_false(name, recognizer, streams) for name, streams in runs.items()])  # noqa: C419


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", type=Path)
    parser.add_argument("--readings", type=Path, help="a batch whose rows of kind reading-* are also played")
    parser.add_argument("--piper", type=Path, action="append", default=[], help="a Piper voice's .onnx file")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the synthetic speech between runs")
    parser.add_argument("--half", type=int, choices=(0, 1), help="every other voice and recording")
    parser.add_argument("--engine", choices=("vosk", "sphinx"), default="vosk")
    arguments = parser.parse_args()
    half = slice(None) if arguments.half is None else slice(arguments.half, None, 2)
    recognizer = load_recognizer(arguments.engine, None, print)
    cards = read_deck(arguments.trials / "cards.tsv").cards
    noises = {path.name: load(path) for path in sorted((arguments.trials / "noise").glob("*.flac"))}
    recordings = sorted((arguments.trials / "speech").glob("*.flac"))[half]
    voices: list[tuple[str, Speaker]] = [(name, Voice("flite", name).say) for name in FLITE_VOICES]
    voices += [(model.stem, piper(model)) for model in arguments.piper]
    with scratch_home(), tempfile.TemporaryDirectory(prefix="madgab-") as scratch:
        kept = arguments.keep or Path(scratch)
        kept.mkdir(exist_ok=True)
        met = measure_taken(recognizer, cards, dict(voices[half]), list(noises.values()), kept)
        met &= measure_false(recognizer, cards, recordings, noises)
        if arguments.readings:
            streams = readings(arguments.readings, focus_in("solving", cards))
            met &= report_false("readings of puzzles", recognizer, streams)
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
