"""The model and the synthetic voices that benchmarks share."""

import functools
import importlib
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pocketsphinx
import soxr

from madgab_voice.phonetics.pronounce import pronunciations
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.speech import engines
from madgab_voice.speech.audio import RATE, Samples, to_pcm

Speaker = Callable[[str], Samples]

_CARRIER = "and the next word I will speak,"
_FRAME, _SHORTEST_WORD, _MARGIN = RATE // 100, RATE // 10, RATE // 5


def model_folder() -> Path:
    """The Vosk model that the game would use."""
    named = engines.named_model(None)
    return engines.usable_folder(named) if named else engines.default_folder(engines.no_progress_bar)


def pause(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def piper(model: Path) -> Speaker:
    @functools.cache
    def voice() -> Any:
        return importlib.import_module("piper").PiperVoice.load(model)

    def say(text: str) -> Samples:
        """Piper babbles on short texts. So this is the shortest of three tries, or cut from a sentence."""
        if len(spoken_words(text)) == 1:
            for _ in range(3):
                carried = attempt(sentence := f"{_CARRIER} {text}")
                starts = word_starts(carried, sentence)
                if starts and len(carried) - starts[-1] > _SHORTEST_WORD:  # or it was swallowed
                    return _trimmed(carried[starts[-1] :])
        return min((attempt(text) for _ in range(3)), key=len)

    def attempt(text: str) -> Samples:
        chunks = list(voice().synthesize(f"{text}."))
        joined = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return _trimmed(soxr.resample(joined, chunks[0].sample_rate, RATE))

    return say


def word_starts(samples: Samples, text: str) -> list[int]:
    """The sample at which each word begins, by PocketSphinx. Empty if it cannot find the words."""
    words = spoken_words(text)
    decoder = pocketsphinx.Decoder(lm=None, dict=None, loglevel="FATAL", beam=1e-80, pbeam=1e-80, wbeam=1e-70)
    for word in set(words):
        for number, sounds in enumerate(pronunciations(word), 1):
            decoder.add_word(word if number == 1 else f"{word}({number})", " ".join(sounds), False)
    decoder.set_align_text(" ".join(words))
    padded = np.pad(samples, _MARGIN)
    decoder.start_utt()
    hiss = np.random.default_rng(0).normal(0, 0.001, len(padded))
    decoder.process_raw(to_pcm((padded + hiss).astype(np.float32)), full_utt=True)
    decoder.end_utt()
    found = [each for each in decoder.seg() or () if not each.word.startswith(("<", "[", "("))]
    starts = [max(0, each.start_frame * _FRAME - _MARGIN) for each in found]
    in_order = all(one < other for one, other in itertools.pairwise([*starts, len(samples)]))
    return starts if len(starts) == len(words) and in_order else []


def _trimmed(samples: Samples) -> Samples:
    audible = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
    return samples[audible[0] : audible[-1]]
