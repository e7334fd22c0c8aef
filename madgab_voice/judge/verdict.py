"""What the judge decides."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    """From the least to the most that a player can achieve."""

    SILENCE = "silence"
    WRONG = "wrong"
    READING = "reading"
    CLOSE = "close"
    CORRECT = "correct"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {outcome: rank for rank, outcome in enumerate(Outcome)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """What the judge made of one guess. `heard` can give the answer away; `reason` never does."""

    outcome: Outcome
    heard: str
    score: float
    """How like the answer the guess sounded, from 0 to 1. A reading scores high too."""
    reason: str
    decided_at: float | None = None
    """Seconds of audio consumed by the time of the verdict. None for typed text."""

    @property
    def merit(self) -> tuple[int, float]:
        """Sorts verdicts from the worst to the best."""
        return self.outcome.rank, self.score
