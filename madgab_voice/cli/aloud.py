"""Speaking the messages from before and after play, for a player with no screen."""

import contextlib
import re
import textwrap
import time
from collections.abc import Callable, Iterator

from madgab_voice.errors import MadgabError
from madgab_voice.speech.speaker import Speaker
from madgab_voice.speech.splicing import loud_enough
from madgab_voice.speech.voices import best_voice

_ADDRESS = re.compile(r"https?://\S+")
_MOST_CHARACTERS = 300
_MOST_WAITING = 4  # a deck can have a hundred bad rows, and the last message sums them up
_POLL_SECONDS = 0.05


class Aloud:
    """With no voice or loudspeaker it is silent, and the session says what is missing."""

    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._speaker = Speaker(lambda _: None)
        self._waiting = 0
        self._session: Callable[[str], None] | None = None

    def say(self, message: str) -> None:
        text = textwrap.shorten(
            _ADDRESS.sub("the printed address", message), _MOST_CHARACTERS, placeholder=""
        )
        if self._session:
            self._session(text)
            return
        self._waiting = self._waiting + 1 if self._speaker.is_busy else 1
        if self._waiting > _MOST_WAITING:
            self._speaker.interrupt()
        with contextlib.suppress(MadgabError):
            voice = best_voice()
            self._speaker.play(lambda: loud_enough(voice.say(text, self._speed)))

    def hush(self) -> None:
        self._speaker.interrupt()

    def finish(self) -> None:
        """Wait until its last echo has gone."""
        try:
            while self._speaker.is_busy or self._speaker.was_audible(time.monotonic()):
                time.sleep(_POLL_SECONDS)
        finally:
            self.hush()

    @contextlib.contextmanager
    def through(self, session: Callable[[str], None]) -> Iterator[None]:
        """A session's microphone is deaf to the session's own voice alone, so that voice takes over."""
        self.finish()
        self._session = session
        try:
            yield
        finally:
            self._session = None
