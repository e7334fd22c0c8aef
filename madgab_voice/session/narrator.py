"""Saying what is announced. Nothing is heard while the program speaks, so stale speech is cut off."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from madgab_voice.phonetics.text import spoken_words
from madgab_voice.rules import effects
from madgab_voice.session import notices
from madgab_voice.session.access import Access
from madgab_voice.session.activity import Announcements
from madgab_voice.session.practice.views import Sounding
from madgab_voice.session.settings import FASTEST, SLOWEST
from madgab_voice.speech.audio import Samples
from madgab_voice.speech.speaker import Speaker
from madgab_voice.speech.splicing import loud_enough, spaced
from madgab_voice.speech.voices import Voice

_WORD_GAP_SECONDS, _SENTENCE_GAP_SECONDS = 0.35, 0.4
_LEAST_GAP_SECONDS, _CLOSING = 0.05, 0.6  # each time that the Reader repeats a card, the gaps close a little
_SPEED_STEP = 1.25
_MINOR = (notices.Message, notices.Listening, notices.MicrophoneLost)  # these make nothing else stale
_READ_BY_THE_READER = (effects.CardUp, effects.StealWaits, notices.Spelled)


@dataclass(frozen=True, slots=True)
class Apart:
    """Words to say one by one, so that a puzzle does not turn into its answer."""

    words: tuple[str, ...]


Part = str | Apart
Script = Callable[[Announcements, bool], list[Part]]
"""What to say for some announcements, and whether they were asked for again."""


def apart(puzzle: str) -> Apart:
    return Apart(spoken_words(puzzle))


class Narrator:
    def __init__(self, voice: Voice, speaker: Speaker, script: Script, access: Access) -> None:
        self._say = functools.lru_cache(maxsize=64)(voice.say)
        self._speaker = speaker
        self._script = script
        self._reads_only = not access.speak
        self.speed = access.speed
        self._gap = _WORD_GAP_SECONDS
        self._prompt: effects.Prompt | None = None

    def change_speed(self, faster: bool) -> None:
        wanted = self.speed * (_SPEED_STEP if faster else 1 / _SPEED_STEP)
        self.speed = min(FASTEST, max(SLOWEST, wanted))

    def tell(self, announcements: Announcements) -> None:
        if any(isinstance(each, Sounding) for each in announcements):
            return  # its sound is playing already
        again = announcements == [self._prompt]
        self._prompt = next((e for e in announcements if isinstance(e, effects.Prompt)), self._prompt)
        if any(isinstance(each, effects.CardUp) for each in announcements):
            self._gap = _WORD_GAP_SECONDS
        if not all(isinstance(each, _MINOR) for each in announcements):
            self._speaker.interrupt()
        told = [e for e in announcements if not self._reads_only or isinstance(e, _READ_BY_THE_READER)]
        self._play(self._script(told, again), _WORD_GAP_SECONDS)

    def read_again(self, puzzle: str) -> None:
        self._gap = max(_LEAST_GAP_SECONDS, self._gap * _CLOSING)
        self._play([apart(puzzle)], self._gap)

    def _play(self, parts: Sequence[Part], gap: float) -> None:
        if parts:
            self._speaker.play(functools.partial(self._sound, parts, self.speed, gap))

    def _sound(self, parts: Sequence[Part], speed: float, gap: float) -> Samples:
        pieces = (
            self._say(part, speed)
            if isinstance(part, str)
            else spaced((self._say(word, speed) for word in part.words), gap / speed)
            for part in parts
        )
        return loud_enough(spaced(pieces, _SENTENCE_GAP_SECONDS / speed))
