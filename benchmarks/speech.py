"""The model and the synthetic voices that benchmarks share."""

import functools
import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from madgab_voice.speech import engines
from madgab_voice.speech.audio import RATE, Samples

Speaker = Callable[[str], Samples]


def model_folder() -> Path:
    """The Vosk model that the game would use."""
    named = engines.named_model(None)
    return engines.usable_folder(named) if named else engines.default_folder(engines.no_progress_bar)


def piper(model: Path) -> Speaker:
    @functools.cache
    def voice() -> Any:
        return importlib.import_module("piper").PiperVoice.load(model)

    def say(text: str) -> Samples:
        """Piper now and then babbles on after a short text, so this is the shortest of three tries."""
        return min((attempt(text) for _ in range(3)), key=len)

    def attempt(text: str) -> Samples:
        chunks = list(voice().synthesize(f"{text}."))
        joined = np.concatenate([chunk.audio_float_array for chunk in chunks])
        samples: Samples = soxr.resample(joined, chunks[0].sample_rate, RATE)
        audible = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
        return samples[audible[0] : audible[-1]]

    return say
