"""The last half minute of audio, in memory only, with faint speech raised for the recognisers."""

import itertools
import math
from collections import deque

import numpy as np

from madgab_voice.speech.audio import BLOCK, BLOCK_SECONDS, Samples, to_pcm

KEPT_SECONDS = 30

# Shares of the loudest moment of some speech.
LULL_LEVEL = 0.3  # -10 dB
_FAINT_LEVEL, _NOISY_LEVEL = 0.02, 0.03  # -34 and -30 dB
_ABOVE_ROOM = 2.5
_ROOM_SECONDS = 1.0  # before the speech, so that the room is heard alone too

# Faint speech is raised, but never so far that the hiss before it becomes loud: the drop in gain at
# the first word would then be heard as an "h".
_SPEECH_LEVEL, _HISS_LEVEL = 0.1, 0.001
_MOST_GAIN = 300.0
_FLOOR_RISE = 2 ** (BLOCK_SECONDS / 2)  # doubles in two seconds
_PEAK_DECAY = 0.5 ** (BLOCK_SECONDS / 4)  # halves in four seconds
# Recognisers take the logarithm of each band, which digital silence breaks. A fixed noise keeps
# results repeatable, where their own dither would not.
_DITHER = np.random.default_rng(0).normal(0, 1 / 32768, (53, BLOCK)).astype(np.float32)


class Tape:
    """Times are in seconds from its first block."""

    def __init__(self) -> None:
        size = round(KEPT_SECONDS / BLOCK_SECONDS)
        self._blocks: deque[Samples] = deque(maxlen=size)
        self._levels: deque[float] = deque(maxlen=size)
        self._count = 0
        self._peak = 0.0
        self._floor = 1.0

    @property
    def now(self) -> float:
        return self._count * BLOCK_SECONDS

    def append(self, block: Samples) -> None:
        mean = float(block.sum()) / BLOCK
        level = math.sqrt(max(0.0, float(block @ block) / BLOCK - mean * mean))
        self._peak = max(level, self._peak * _PEAK_DECAY)
        self._floor = max(_HISS_LEVEL / _MOST_GAIN, min(level, self._floor * _FLOOR_RISE))
        self._blocks.append(block)
        self._levels.append(level)
        self._count += 1

    def levels(self, start: float, end: float = math.inf) -> list[float]:
        """The root mean square of each block."""
        return list(itertools.islice(self._levels, *self._indexes(start, end)))

    def loudest(self, start: float, end: float = math.inf) -> float:
        return max(self.levels(start, end), default=0.0)

    def room(self, start: float, end: float = math.inf) -> float:
        """How loud the quiet moments are, as a share of the loudest."""
        levels = sorted(self.levels(start, end))
        return levels[len(levels) // 10] / levels[-1] if levels and levels[-1] else 1.0

    def is_noisy(self, start: float, end: float = math.inf) -> bool:
        """Whether the room was loud beside this speech."""
        return self.room(start - _ROOM_SECONDS, end) > _NOISY_LEVEL

    def speech_share(self, start: float, end: float = math.inf) -> float:
        """The share of this speech's peak below which a sound is not part of it. It rises with the room."""
        room = self.room(start - _ROOM_SECONDS, end)
        return min(LULL_LEVEL, max(_FAINT_LEVEL, _ABOVE_ROOM * room))

    def samples(self, start: float, end: float = math.inf) -> Samples:
        """As they were heard."""
        first, last = self._indexes(start, end)
        return np.concatenate(
            [self._blocks[index] for index in range(first, last)] or [np.zeros(0, np.float32)]
        )

    def pcm(self, start: float, end: float = math.inf) -> bytes:
        """For a recogniser."""
        samples = self.samples(start, end).reshape(-1, BLOCK)
        dither = _DITHER[np.arange(self._count - len(samples), self._count) % len(_DITHER)]
        gain = max(1.0, min(_SPEECH_LEVEL / max(self._peak, self._floor), _HISS_LEVEL / self._floor))
        return to_pcm(samples * np.float32(gain) + dither)

    def earliest(self, wanted: float) -> float:
        """The nearest time to `wanted` at which a kept block starts."""
        return (self._indexes(wanted, wanted)[0] + self._count - len(self._blocks)) * BLOCK_SECONDS

    def _indexes(self, start: float, end: float) -> tuple[int, int]:
        dropped, kept = self._count - len(self._blocks), len(self._blocks)
        first, last = (round(min(time, self.now) / BLOCK_SECONDS) - dropped for time in (start, end))
        return max(0, first), max(0, min(last, kept))
