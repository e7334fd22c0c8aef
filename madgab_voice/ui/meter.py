"""The microphone's level as a share of a meter."""

import math

_RANGE_DB = 60


def loudness(level: float) -> float:
    """From 0 at -60 dB to 1 at full scale."""
    return min(1.0, max(0.0, 1 + 20 * math.log10(level) / _RANGE_DB)) if level > 0 else 0.0
