"""The time left, for those who do not watch the clock."""

from madgab_voice.session.notices import TimeLeft

_MILESTONES = {10: "10 seconds.", 30: "30 seconds.", 60: "One minute.", 120: "2 minutes.", 300: "5 minutes."}
_LEAST_TIMER = 1.5  # times the milestone: one that comes at once is no news


class Milestones:
    def __init__(self) -> None:
        self._left = 0.0

    def passed(self, length: float | None, left: float | None) -> TimeLeft | None:
        """Given the timer's length and what is left of it, at every tick."""
        before, self._left = self._left, left or 0.0
        if not length or not left:
            return None
        for seconds, message in _MILESTONES.items():
            if seconds - 2 < left <= seconds < before and length >= _LEAST_TIMER * seconds:
                return TimeLeft(message=message, seconds=seconds)
        return None
