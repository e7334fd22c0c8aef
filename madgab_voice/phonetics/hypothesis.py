"""What a recogniser believes was said."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from madgab_voice.phonetics.text import Words

UNKNOWN = "[unk]"
"""Stands for speech that is none of the words being listened for."""


@dataclass(frozen=True, slots=True)
class Hypothesis:
    words: Words = ()
    spans: tuple[tuple[float, float], ...] = ()
    """Each word's start and end in seconds. Empty while the recogniser has not settled them."""
    likelihood: float = 0.0
    """A natural logarithm, comparable only between hypotheses about the same audio."""

    def retimed(self, convert: Callable[[float], float]) -> "Hypothesis":
        return replace(self, spans=tuple((convert(start), convert(end)) for start, end in self.spans))


def as_text(words: Words) -> str:
    """The words for a person to read, with "..." for each run of unknown speech."""
    kept = [
        word for index, word in enumerate(words) if word != UNKNOWN or words[index - 1 : index] != (word,)
    ]
    return " ".join("..." if word == UNKNOWN else word for word in kept)
