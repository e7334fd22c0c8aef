"""Speech for tests, synthesised by flite, which gives the same samples every time."""

import functools

import numpy as np

from madgab_voice.speech.audio import BLOCK, RATE
from madgab_voice.speech.files import write_wav
from madgab_voice.speech.voices import Voice
from tests.support.command import require


@functools.cache
def say(text, voice="slt", speed=1.0):
    require("flite", "flite")
    samples = Voice("flite", voice).say(text, speed)
    return samples * (0.5 / np.abs(samples).max())


def script(*parts, voice="slt"):
    """Each part is text to say, seconds of quiet, or samples. A faint hiss lies under it all."""
    pieces = [
        say(part, voice)
        if isinstance(part, str)
        else np.zeros(round(part * RATE))
        if np.isscalar(part)
        else part
        for part in parts
    ]
    audio = np.concatenate(pieces)
    return (audio + np.random.default_rng(0).normal(0, 0.001, len(audio))).astype(np.float32)


def blocks(samples):
    return np.pad(samples, (0, -len(samples) % BLOCK)).reshape(-1, BLOCK)


def save(path, samples):
    write_wav(path, samples)
    return path
