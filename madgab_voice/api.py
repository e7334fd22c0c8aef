"""Judging from Python. The package exports the public names."""

import os
import warnings
from pathlib import Path

from madgab_voice.cards.card import Card
from madgab_voice.judge.tolerance import Leniency, spoken_tolerance
from madgab_voice.judge.typed import judge_text
from madgab_voice.judge.verdict import Verdict
from madgab_voice.session.listener import judge_blocks
from madgab_voice.speech.engines import Engine, load_recognizer
from madgab_voice.speech.files import read_blocks
from madgab_voice.speech.recognizer import Recognizer


class Judge:
    """Judges guesses against cards. The speech model is loaded for the first file, and then kept."""

    def __init__(
        self,
        *,
        leniency: Leniency = "normal",
        engine: Engine = "auto",
        model: str | os.PathLike[str] | None = None,
    ) -> None:
        spoken_tolerance(leniency)
        self._leniency = leniency
        self._engine = engine
        self._model = Path(model) if model else None
        self._recognizer: Recognizer | None = None

    def text(self, guess: str, card: Card) -> Verdict:
        """A typed guess. It needs no model."""
        return judge_text(guess, card)

    def file(self, audio: str | os.PathLike[str], card: Card) -> Verdict:
        """A WAV, FLAC, OGG or MP3 file, heard as the game would hear it."""
        blocks = read_blocks(Path(audio))
        if self._recognizer is None:
            self._recognizer = load_recognizer(
                self._engine, self._model, lambda text: warnings.warn(text, stacklevel=4)
            )
        return judge_blocks(blocks, card, self._recognizer, self._leniency)
