"""Finding by loudness alone where a stretch of speech begins and ends."""

from dataclasses import dataclass

import numpy as np

from madgab_voice.speech.audio import BLOCK_SECONDS
from madgab_voice.speech.tape import Tape

_CONTEXT_SECONDS = 5.0
_LOUD, _FAINT = 0.4, 0.05  # of the burst's peak: -8 dB and -26 dB
_ABOVE_ROOM = 2.0


@dataclass(frozen=True, slots=True)
class Burst:
    start: float
    end: float
    floor: float
    """Anything quieter than this is the room."""


def burst_around(tape: Tape, start: float, end: float, gap: float) -> Burst:
    """The loudest moment between two times, with all that joins it by gaps shorter than `gap`."""
    first = tape.earliest(start - _CONTEXT_SECONDS)
    levels = np.array(tape.levels(first))
    low, high = (max(0, round((time - first) / BLOCK_SECONDS)) for time in (start, end))
    peak = low + int(levels[low:high].argmax())
    loud = np.flatnonzero(levels >= _LOUD * levels[peak])
    runs = np.split(loud, np.flatnonzero(np.diff(loud) * BLOCK_SECONDS > gap) + 1)
    run = next(run for run in runs if run[-1] >= peak)
    around = np.concatenate([levels[: run[0]], levels[run[-1] + 1 :], [0.0]])
    floor = np.clip(_ABOVE_ROOM * np.percentile(around, 70), _FAINT * levels[peak], _LOUD * levels[peak])
    return Burst(first + run[0] * BLOCK_SECONDS, first + (run[-1] + 1) * BLOCK_SECONDS, float(floor))
