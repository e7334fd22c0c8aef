"""The interface that Vosk and PocketSphinx sit behind."""

from collections.abc import Sequence
from typing import Protocol

from madgab_voice.phonetics.hypothesis import Hypothesis
from madgab_voice.phonetics.text import Words


class Decoder(Protocol):
    """Decodes one stream, on one thread. Times are in seconds from its first sample."""

    def feed(self, pcm: bytes) -> bool:
        """Take 16-bit mono audio at 16 kHz. True once the speaker has paused."""

    def partial(self) -> Words:
        """The words so far. They may change, and the last may not have been spoken to its end."""

    def end_utterance(self) -> Words:
        """After a pause: the settled words. Decoding goes on with the next utterance."""

    def finish(self) -> list[Hypothesis]:
        """End the stream, and give timed hypotheses about its last utterance, the likeliest first."""


class Recognizer(Protocol):
    name: str
    is_weaker: bool
    """The fallback, which should be marked as such wherever it judges."""

    def knows(self, word: str) -> bool:
        """Whether the model has this very word."""

    def stand_in(self, word: str) -> Words:
        """How the word is listened for: itself, or known words of its sound. Empty if it cannot be."""

    def spot(self, phrases: Sequence[Words], asides: Sequence[Words] = ()) -> Decoder:
        """Cheaply: the words of these phrases, the less likely asides, and `UNKNOWN` for any other speech."""

    def examine(self, phrases: Sequence[Words], rivals: Sequence[Words]) -> Decoder:
        """Carefully: the phrases, against less likely rivals and against ordinary English."""

    def transcribe(self) -> Decoder:
        """With the model's whole vocabulary."""
