"""A `Listener` on the session's clock, deaf to the program's own sound."""

from dataclasses import replace

import numpy as np

from madgab_voice.session.card_listener import unhearable_words
from madgab_voice.session.hearing import Focus, Guess, Heard
from madgab_voice.session.kept_audio import KeptAudio
from madgab_voice.session.listener import Listener
from madgab_voice.session.notices import Message
from madgab_voice.speech.audio import BLOCK, Samples
from madgab_voice.speech.microphone import Block
from madgab_voice.speech.recognizer import Recognizer

_LEVEL_SECONDS = 0.12
_ROOM_SECONDS = 5.0
_QUIET_LEVEL, _INAUDIBLE = 4.0, 0.002  # times the room's level; of full scale


class Ears:
    def __init__(self, recognizer: Recognizer, kept: KeptAudio | None = None) -> None:
        self.recognizer = recognizer
        self.listener = Listener(recognizer, Focus())
        self._kept = kept
        self._focus = Focus()
        self._offset = 0.0  # from the tape's clock to the session's
        self._noise = np.random.default_rng(0)

    @property
    def level(self) -> float:
        """The latest loudness, from 0 to 1."""
        return self.listener.tape.loudest(self.listener.tape.now - _LEVEL_SECONDS)

    def is_hearing_speech_from_before(self, time: float) -> bool:
        since = self.listener.speaking_since
        return since is not None and since + self._offset < time

    def is_quiet_for(self, seconds: float) -> bool:
        """Whether nobody has spoken for so long. Loudness tells of a word before the recogniser does."""
        tape = self.listener.tape
        loud = tape.loudest(tape.now - seconds) > max(_QUIET_LEVEL * self._room(), _INAUDIBLE)
        return not loud and self.listener.speaking_since is None

    def refocus(self, focus: Focus) -> list[Message]:
        """A card that cannot be listened for is reported, and can still be typed or overruled."""
        if focus == self._focus:
            return []
        before, self._focus = self._focus, focus
        unheard = [card for card in focus.cards if unhearable_words(card, self.recognizer)]
        self.listener.refocus(
            replace(focus, cards=tuple(card for card in focus.cards if card not in unheard))
        )
        told = f"{self.recognizer.name} cannot hear a word on this card. Type the answer, or pass."
        return [Message(message=told)] if set(unheard) - set(before.cards) else []

    def hear(self, block: Block | None, deaf: bool = False) -> Heard | None:
        """None for a block means that the audio has ended.

        While `deaf`, a hiss as loud as the quiet room takes the block's place. The block reaches neither the
        recogniser nor the tape, and what a player said just before is still judged.
        """
        if block and deaf:
            block = replace(block, samples=self._hiss())
        heard = self.listener.feed(block.samples) if block else self.listener.finish()
        if block:
            self._offset = block.time - self.listener.tape.now
        if isinstance(heard, Guess) and self._kept:
            self._kept.keep(heard, self.listener.tape)
        return heard and replace(
            heard, began_at=heard.began_at + self._offset, ended_at=heard.ended_at + self._offset
        )

    def _hiss(self) -> Samples:
        # Dead silence would upset the tape's gain for seconds afterwards.
        noise = self._noise.normal(0, 1, BLOCK)
        return np.asarray(self._room() / noise.std() * noise, np.float32)

    def _room(self) -> float:
        tape = self.listener.tape
        return float(np.percentile(tape.levels(tape.now - _ROOM_SECONDS) or [0.0], 20))
