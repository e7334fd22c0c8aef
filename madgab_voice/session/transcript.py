"""The latest words from the first, cheap pass, and when each turned up."""

from madgab_voice.phonetics.text import Words

LAG_SECONDS = 0.9
"""A word turns up at most this long after it began."""

_KEPT_WORDS = 64
_KEPT_SECONDS = 12.0


class Transcript:
    """Words are numbered from the first ever heard, so that a number outlives the forgetting of old ones."""

    def __init__(self) -> None:
        self._words: list[str] = []
        self._seen: list[float] = []
        self._forgotten = 0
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
        self.utterance = utterance
        self._words[self.settled - self._forgotten :] = utterance
        # A word that replaces another was spoken at the other's time.
        self._seen = (self._seen + [now] * len(utterance))[: len(self._words)]
        return True

    def settle(self, now: float) -> None:
        self.settled, self.utterance = self.end, ()
        stale = max(len(self._words) - _KEPT_WORDS, sum(seen < now - _KEPT_SECONDS for seen in self._seen))
        del self._words[:stale], self._seen[:stale]
        self._forgotten += stale

    def since(self, number: int) -> tuple[int, Words]:
        """The kept words from a number on, and the number of the first of them."""
        first = max(number, self._forgotten)
        return first, tuple(self._words[first - self._forgotten :])

    def seen_at(self, number: int) -> float:
        return self._seen[max(0, min(number, self.end - 1) - self._forgotten)]
