"""The latest words from the first, cheap pass, and when each turned up."""

from madgab_voice.phonetics.text import Words

LAG_SECONDS = 0.9
"""A word turns up at most this long after it began."""

_KEPT_WORDS = 64
_KEPT_SECONDS = 20.0
_LONGEST_PAUSE = 4.0  # after which the next words begin something new


class Transcript:
    """Words are numbered from the first ever heard, so that a number outlives the forgetting of old ones."""

    def __init__(self) -> None:
        self._words: list[str] = []
        self._seen: list[float] = []
        self._forgotten = 0
        self._spoken_at = 0.0
        self.settled = 0
        """The number of the first word of the utterance that is going on."""
        self.utterance: Words = ()

    @property
    def end(self) -> int:
        return self._forgotten + len(self._words)

    def revise(self, utterance: Words, now: float) -> bool:
        """Replace the current utterance, and say whether that changed it."""
        if utterance == self.utterance:
            return False
        if not self.utterance and now - self._spoken_at > _LONGEST_PAUSE:
            self._forget(len(self._words))
            self._seen.clear()
        self.utterance, self._spoken_at = utterance, now
        self._words[self.settled - self._forgotten :] = utterance
        # A word that replaces another, or comes back after vanishing, was spoken at the other's time.
        self._seen += [now] * (len(self._words) - len(self._seen))
        return True

    def settle(self, now: float) -> None:
        self.settled, self.utterance = self.end, ()
        del self._seen[len(self._words) :]
        stale = sum(seen < now - _KEPT_SECONDS for seen in self._seen)
        self._forget(max(stale, len(self._words) - _KEPT_WORDS))

    def _forget(self, count: int) -> None:
        del self._words[:count], self._seen[:count]
        self._forgotten += count

    def since(self, number: int) -> tuple[int, Words]:
        """The kept words from a number on, and the number of the first of them."""
        first = max(number, self._forgotten)
        return first, tuple(self._words[first - self._forgotten :])

    def seen_at(self, number: int) -> float:
        return self._seen[max(0, min(number, self.end - 1) - self._forgotten)]
