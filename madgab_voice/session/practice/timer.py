"""Time on the session's clock, less the pauses."""


class Timer:
    def __init__(self, now: float) -> None:
        self._started_at = now
        self._paused_at: float | None = None

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    def elapsed(self, now: float) -> float:
        return (now if self._paused_at is None else self._paused_at) - self._started_at

    def when(self, elapsed: float) -> float:
        """The time at which so much will have elapsed, if there is no pause before."""
        return self._started_at + elapsed

    def pause(self, now: float) -> None:
        if self._paused_at is None:
            self._paused_at = now

    def resume(self, now: float) -> None:
        self._started_at, self._paused_at = now - self.elapsed(now), None
