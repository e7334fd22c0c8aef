"""How likely words are in English, by the trigram model that ships with PocketSphinx."""

import functools
import math
from collections.abc import Callable, Sequence

import pocketsphinx

from madgab_voice.phonetics.dictionary import sphinx_folder

START, END = "<s>", "</s>"

_NATS = math.log(1.0001)  # the base of PocketSphinx's logarithms


@functools.cache
def _log_probability() -> Callable[[Sequence[str]], int]:
    model = pocketsphinx.NGramModel.readfile(str(sphinx_folder() / "en-us.lm.bin"))
    return model.prob  # type: ignore[no-any-return]


def surprise(*latest_first: str) -> float:
    """The negative natural logarithm of a word's probability after up to two others, the latest first.

    It is in the thousands for a word that the model lacks.
    """
    return -_NATS * _log_probability()(latest_first)
