"""The words that a puzzle may use, and what it must never sound like."""

import functools
import itertools
import re
from collections.abc import Iterable
from importlib import resources

from madgab_voice.phonetics.dictionary import Sounds
from madgab_voice.phonetics.pronounce import sounds_of
from madgab_voice.phonetics.text import Words

_LONGEST_RUDE_RUN = 3  # words
_SHORTEST_BURIED = 3  # sounds; shorter ones are heard only as whole words


def _read(name: str) -> str:
    return re.sub("#.*", "", resources.files(__package__).joinpath(name).read_text(encoding="utf-8"))


@functools.cache
def rude_terms() -> frozenset[str]:
    return frozenset(filter(None, map(str.strip, re.split("[,\n]", _read("rude.txt")))))


@functools.cache
def puzzle_words() -> tuple[str, ...]:
    return tuple(_read("puzzle_words.txt").split())


def _run_together(sounds: Sounds) -> str:
    return "".join(f"<{sound}>" for sound, _ in itertools.groupby(sounds))


def _said(words: Iterable[str]) -> str:
    return _run_together(sounds_of(words))


@functools.cache
def _rude_sounds() -> frozenset[str]:
    return frozenset(_said(term.split()) for term in rude_terms())


def sounds_rude(puzzle: Words, answer: Words) -> bool:
    """Whether some words of a puzzle say something rude, or do so where they meet and the answer does not."""
    runs = (
        puzzle[start : start + count]
        for count in range(2, _LONGEST_RUDE_RUN + 1)
        for start in range(len(puzzle) - count + 1)
    )
    if any(_said(run) in _rude_sounds() for run in runs):
        return True
    whole = _said(puzzle)
    return any(
        rude in whole
        and rude.count("<") >= _SHORTEST_BURIED
        and not any(rude in _said(innocent) for innocent in (answer, *zip(puzzle, strict=True)))
        for rude in _rude_sounds()
    )
