"""The CMU pronouncing dictionary that ships with PocketSphinx."""

import bisect
import functools
import importlib.util
from collections.abc import Iterable, Iterator
from pathlib import Path

Sounds = tuple[str, ...]
"""ARPAbet phonemes, without stress."""


def sphinx_folder() -> Path:
    """The folder of PocketSphinx's English models, found without loading its library."""
    spec = importlib.util.find_spec("pocketsphinx")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "model" / "en-us"


@functools.cache
def _lines() -> list[str]:
    # Searching sorted lines starts ten times sooner than building a dict of 135,000 words.
    return sorted((sphinx_folder() / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines())


def _starting_with(prefix: str) -> Iterator[str]:
    lines = _lines()
    for index in range(bisect.bisect_left(lines, prefix), len(lines)):
        if not lines[index].startswith(prefix):
            return
        yield lines[index]


@functools.lru_cache(maxsize=20_000)
def look_up(word: str) -> tuple[Sounds, ...]:
    """Every listed way to say a lower-case word, the usual one first. Empty if it is not listed."""
    lines = (*_starting_with(word + " "), *_starting_with(word + "("))
    return tuple(tuple(line.split()[1:]) for line in lines)


def usual_sounds(words: Iterable[str]) -> list[Sounds]:
    """The first pronunciation of each of many listed words, without filling the cache of `look_up`."""
    lines = _lines()
    return [tuple(lines[bisect.bisect_left(lines, word + " ")].split()[1:]) for word in words]
