"""Memory over an hour of play, heard as fast as it can be: `python -m benchmarks.memory`. Linux only.

A synthetic voice plays a classic game with the built-in deck through a real session. It reads each
card, chats, and then answers or passes, over a faint hiss.
"""

import argparse
import itertools
import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.table import new_game, scratch_home
from madgab_voice.cards.decks import builtin_deck
from madgab_voice.session.activity import Announcements
from madgab_voice.session.ears import Ears
from madgab_voice.session.game import GameActivity
from madgab_voice.session.loop import Session, Snapshot
from madgab_voice.speech.audio import BLOCK, BLOCK_SECONDS, RATE, Samples
from madgab_voice.speech.engines import load_recognizer
from madgab_voice.speech.voices import Voice
from madgab_voice.ui.terminal.frame import draw
from madgab_voice.ui.terminal.scene import Scene, advanced

MOST_MEGABYTES, MOST_GROWTH = 400, 0.10
_SETTLED_MINUTE = 5
_CHAT = ("what on earth is that", "say it a bit faster", "no I have no idea", "is there any more lemonade")


class Tally(Counter[str]):
    """A screen that counts what is announced, and lays out the live view for it."""

    _scene: Scene | None = None

    def show(self, announcements: Announcements, snapshot: Snapshot) -> None:
        self.update(type(each).__name__ for each in announcements)
        self._scene = advanced(self._scene or Scene(snapshot=snapshot), announcements, snapshot, 0)
        if announcements:
            draw(self._scene, 80, 23)


def resident_megabytes() -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024


def talk(game: GameActivity) -> Iterator[Samples]:
    """Endless blocks, each utterance chosen by what the game has open by then."""
    chance, hiss, voice = random.Random(0), np.random.default_rng(0), Voice("flite", "rms")
    while True:
        focus = game.focus()
        if focus.cards:
            card = chance.choice(focus.cards)
            texts = (card.puzzle, chance.choice(_CHAT), f"the answer is {card.answer}", "pass")
            (text,) = chance.choices(texts, weights=(10, 4, 3, 1))
        else:
            text = chance.choice(("ready", "ready", *_CHAT))
        speech = np.pad(voice.say(text), (0, round(chance.uniform(0.5, 2.5) * RATE)))
        audio = speech[: len(speech) // BLOCK * BLOCK].reshape(-1, BLOCK)
        yield from (audio + hiss.normal(0, 0.001, audio.shape)).astype(np.float32)


def metered(blocks: Iterator[Samples], minutes: int, resident: dict[int, float]) -> Iterator[Samples]:
    for minute in range(1, minutes + 1):
        yield from itertools.islice(blocks, round(60 / BLOCK_SECONDS))
        resident[minute] = resident_megabytes()
        if minute % _SETTLED_MINUTE == 0:
            print(f"{minute:>3} minutes: {resident[minute]:.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=60)
    minutes = max(_SETTLED_MINUTE, parser.parse_args().minutes)
    ears, tally = Ears(load_recognizer("vosk", None, print)), Tally()
    resident: dict[int, float] = {}
    with scratch_home():
        game = new_game(builtin_deck().cards, target=10_000)
        Session(game, tally, ears).run_recording(metered(talk(game), minutes, resident))
    growth = resident[minutes] / resident[_SETTLED_MINUTE] - 1
    print(f"{tally['TurnWaits']} turns, {tally['Judged']} verdicts, {tally['Point']} points")
    print(f"most: {max(resident.values()):.1f} MB; growth since minute {_SETTLED_MINUTE}: {growth:+.1%}")
    sys.exit(
        0 if max(resident.values()) < MOST_MEGABYTES and growth <= MOST_GROWTH else "A target was missed."
    )


if __name__ == "__main__":
    main()
