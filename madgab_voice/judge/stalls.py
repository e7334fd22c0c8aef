"""Leaving out the repeats, false starts and fillers of stuttered speech."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from madgab_voice.judge.phrase import Phrase, Window
from madgab_voice.judge.wordings import HESITATIONS, NEGATIONS
from madgab_voice.phonetics.hypothesis import UNKNOWN
from madgab_voice.phonetics.keys import SOUND, sound_keys
from madgab_voice.phonetics.text import Words

FILLERS: tuple[Words, ...] = (("um",), ("uh",))
"""Listened for, or else the first pass takes an "um" for the answer's next word."""

_LONGEST_FALSE_START = 3 * SOUND
_LONGEST_STALL_SECONDS = 1.2
_LEAST_SHARE_HEARD = 0.6


class Piece(NamedTuple):
    """Words with a break before and after them."""

    words: Words
    start: float
    end: float


def without_stalls(words: Words, places: list[int], answer: Phrase) -> tuple[Words, list[int]]:
    """Drop each word that only begins or repeats the answer's word that follows it."""
    doubled = {first for first, second in itertools.pairwise(answer.words) if first == second}
    kept: list[int] = []
    for index in reversed(range(len(words))):
        word, following = words[index], words[kept[-1]] if kept else ""
        if following not in answer.words or not (
            word not in doubled if word == following else _is_false_start(word, following, answer)
        ):
            kept.append(index)
    kept.reverse()
    return tuple(words[index] for index in kept), [places[index] for index in kept]


def _is_false_start(word: str, following: str, answer: Phrase) -> bool:
    key = sound_keys(word)[0]
    same_family = key[0] == sound_keys(following)[0][0]
    return word == UNKNOWN or (word not in answer.words and same_family and len(key) <= _LONGEST_FALSE_START)


def may_hold(words: Words, answer: Phrase) -> bool:
    """Whether most of the answer's sounds are among these words, in order."""
    sounds = "".join(sound_keys(word)[0] for word in words)
    return LCSseq.similarity(answer.sound, sounds) >= _LEAST_SHARE_HEARD * len(answer.sound)


def pieces_to_keep(pieces: Sequence[Piece], answer: Phrase) -> list[Piece]:
    """Those that together sound most like the answer. Between them, only brief ones are skipped."""

    def badness(choice: list[Piece]) -> int:
        window = _window(choice, answer)
        return window.distance + SOUND * (window.end < len(choice))  # an answer is looked for as it ends

    fillers = HESITATIONS - set(answer.words)
    kept = [piece for piece in pieces if not fillers.issuperset(piece.words)]
    while (best := min([kept, *_less_a_stall(kept)], key=badness)) is not kept:
        kept = best
    start, end, _ = _window(kept, answer)
    return kept[start:end]


def _less_a_stall(pieces: list[Piece]) -> Iterator[list[Piece]]:
    for first in range(1, len(pieces) - 1):
        for last, piece in enumerate(pieces[first:-1], first):
            if piece.end - piece.start > _LONGEST_STALL_SECONDS or not NEGATIONS.isdisjoint(piece.words):
                break
            yield pieces[:first] + pieces[last + 1 :]


def _window(pieces: Sequence[Piece], answer: Phrase) -> Window:
    """Counted in pieces."""
    owners = [index for index, piece in enumerate(pieces) for _ in piece.words]
    words, places = answer.restate(tuple(word for piece in pieces for word in piece.words))
    start, end, distance = answer.nearest_window(words)
    if start == end:
        return Window(0, 0, distance)
    return Window(owners[places[start]], owners[places[end - 1]] + 1, distance)
