"""Finding by loudness alone where a stretch of speech begins and ends."""

from dataclasses import dataclass

import numpy as np

from madgab_voice.speech.audio import BLOCK_SECONDS
from madgab_voice.speech.tape import Tape

_GAP = 17  # blocks: sounds that are closer together than a third of a second are one burst
_PEAK_BLOCKS = 60
_CONTEXT_SECONDS = 5.0
# A block is loud if it is well above the room, but always within these shares of the peak: -15 to -8 dB.
_ABOVE_ROOM, _QUIET_ROOM_LOUD, _NOISY_ROOM_LOUD = 10.0, 0.18, 0.4


@dataclass(frozen=True, slots=True)
class Burst:
    start: float
    end: float
    peak: float
    room: float
    """The usual level around it."""
    loud: float
    """The level from which a sound could be part of it."""


def burst_just_ended(tape: Tape, last_block: bool) -> Burst | None:
    """The burst that this block has shown to be over, if there is one."""
    latest = tape.levels(tape.now - (_GAP + 1) * BLOCK_SECONDS)
    if len(latest) <= _GAP or not (last_block or latest[0] > max(latest[1:])):
        return None
    first = tape.earliest(tape.now - _CONTEXT_SECONDS)
    levels = np.array(tape.levels(first))
    peak, room = float(levels[-_PEAK_BLOCKS:].max()), float(np.percentile(levels, 40))
    threshold = min(max(_ABOVE_ROOM * room, _QUIET_ROOM_LOUD * peak), _NOISY_ROOM_LOUD * peak)
    loud = np.flatnonzero(levels >= threshold)
    quiet_blocks = len(levels) - 1 - loud[-1]
    if not (quiet_blocks < _GAP if last_block else quiet_blocks == _GAP):
        return None
    run = np.split(loud, np.flatnonzero(np.diff(loud) > _GAP) + 1)[-1]
    start, end = (first + int(block) * BLOCK_SECONDS for block in (run[0], run[-1] + 1))
    return Burst(start, end, peak, room, threshold)
