"""The one audio format that recognisers get, and converting to it."""

from collections.abc import Iterator

import numpy as np
import soxr
from numpy.typing import NDArray

RATE = 16_000
BLOCK = 320
BLOCK_SECONDS = BLOCK / RATE

Samples = NDArray[np.float32]
"""Mono at `RATE`, with full scale at 1."""

_CHANNEL_MEMORY_SECONDS = 0.5


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def from_pcm(pcm: bytes, channels: int = 1) -> NDArray[np.float32]:
    """16-bit little-endian bytes to frames, with a column for each channel."""
    return np.asarray(np.frombuffer(pcm, "<i2").reshape(-1, channels) / 32768, np.float32)


class Converter:
    """Turns a stream of any rate and channel count into blocks of `BLOCK` samples."""

    def __init__(self, rate: int, channels: int) -> None:
        self._rate = rate
        self._resampler = soxr.ResampleStream(rate, RATE, 1) if rate != RATE else None
        self._energy = np.zeros(channels)
        self._channel = 0
        self._pending: Samples = np.zeros(0, np.float32)

    def convert(self, frames: NDArray[np.float32], last: bool = False) -> Iterator[Samples]:
        mono = np.ascontiguousarray(self._live_channel(frames))
        if self._resampler:
            mono = self._resampler.resample_chunk(mono, last=last)
        samples = np.concatenate([self._pending, mono])
        if last:
            samples = np.pad(samples, (0, -len(samples) % BLOCK))
        whole = len(samples) - len(samples) % BLOCK
        self._pending = samples[whole:]
        return iter(samples[:whole].reshape(-1, BLOCK))

    def _live_channel(self, frames: NDArray[np.float32]) -> Samples:
        # A mean would be weakened by a dead channel and cancelled by one wired the wrong way round.
        if frames.shape[1] > 1 and len(frames):
            self._energy *= np.exp(-len(frames) / self._rate / _CHANNEL_MEMORY_SECONDS)
            self._energy += frames.var(axis=0) * len(frames)
            if self._energy.max() > 2 * self._energy[self._channel]:
                self._channel = int(self._energy.argmax())
        return frames[:, self._channel]
