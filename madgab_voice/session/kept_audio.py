"""`--keep-audio`: each judged utterance as a WAV file, with a row that `madgab judge --batch` replays."""

import csv
import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from madgab_voice.cards.cells import guard_cell
from madgab_voice.errors import InputError
from madgab_voice.session.hearing import Guess
from madgab_voice.speech.files import write_wav
from madgab_voice.speech.tape import Tape

TABLE = "trials.tsv"
_COLUMNS = ("audio", "answer", "puzzle", "also", "verdict", "heard", "score", "reason")


class KeptAudio:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._failed = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / TABLE).open("a+", encoding="utf-8", errors="replace") as table:
                table.seek(0)
                header = table.readline()
                if not header:
                    table.write("\t".join(_COLUMNS) + "\n")
                elif tuple(header.split()) != _COLUMNS:
                    raise InputError(f"{folder / TABLE} is some other table. Keep audio in another folder.")
        except OSError as error:
            raise InputError(f"Audio cannot be kept in {folder}: {error.strerror}.") from None

    def keep(self, guess: Guess, tape: Tape) -> None:
        """A failure is told once, and does not stop the game."""
        name = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.wav"
        card, verdict = guess.card, guess.verdict
        texts = (card.answer, card.puzzle, "|".join(card.also), verdict.outcome, verdict.heard)
        try:
            write_wav(self._folder / name, tape.samples(guess.audio_from))
            with (self._folder / TABLE).open("a", encoding="utf-8", newline="") as table:
                row = [name, *map(guard_cell, texts), verdict.score, verdict.reason]
                csv.writer(table, delimiter="\t", lineterminator="\n").writerow(row)
        except OSError as error:
            if not self._failed:
                self._warn(f"Audio could not be kept in {self._folder}: {error.strerror}.")
            self._failed = True
