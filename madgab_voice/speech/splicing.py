"""Joining pieces of audio."""

from collections.abc import Iterable, Sequence

import numpy as np

from madgab_voice.speech.audio import RATE, Samples

_FADE = round(0.015 * RATE)
_PEAK = 0.7
_MOST_GAIN = 50.0


def spaced(pieces: Iterable[Samples], gap: float) -> Samples:
    """With `gap` seconds of silence between each piece and the next."""
    silence = np.zeros(round(gap * RATE), np.float32)
    return np.concatenate([part for piece in pieces for part in (silence, piece)][1:] or [silence[:0]])


def run_together(pieces: Sequence[Samples]) -> Samples:
    """Each piece fades into the next, and the whole fades in and out, so that no cut clicks."""
    joined = np.zeros(_FADE, np.float32)
    for piece in (*pieces, joined):
        size = min(_FADE, len(piece))
        rise = np.linspace(0, 1, size, dtype=np.float32)
        kept = len(joined) - size
        joined = np.concatenate(
            [joined[:kept], joined[kept:] * (1 - rise) + piece[:size] * rise, piece[size:]]
        )
    return joined


def loud_enough(samples: Samples) -> Samples:
    """At a level to listen to, whatever the microphone's gain was."""
    peak = float(np.abs(samples).max(initial=0))
    return samples * np.float32(_PEAK / max(peak, _PEAK / _MOST_GAIN))
