"""Words arranged by their sounds, to find all that are near some stretch of a phrase."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from madgab_voice.wordplay.sound_model import CODES, NEVER, Costs, Edits

Indices = NDArray[np.intp]

_HEADWORD = re.compile(r"^([^ (\n]+).*", re.MULTILINE)


class Match(NamedTuple):
    """A word that can stand for the sounds from `start` up to `end`, and the cost of its edits."""

    word: str
    start: int
    end: int
    cost: float


@dataclass(frozen=True, slots=True)
class Breadth:
    """How widely to look. A word's cost and rarity may come to `budget`, and more for each sound covered."""

    budget: float
    budget_per_sound: float
    words_per_stretch: int


@dataclass(frozen=True, slots=True)
class _Level:
    """The nodes at one depth of the trie. Node n has children and entries from [n] up to [n + 1]."""

    phoneme: Indices
    least_rarity: Costs
    children_of_parent: Indices
    first_entry: Indices
    entries: Indices


class _Walks(NamedTuple):
    """Parts of words, each matched to the sounds from `start` up to `end`."""

    start: Indices
    end: Indices
    node: Indices
    cost: Costs

    def take(self, chosen: Indices | NDArray[np.bool_]) -> "_Walks":
        return _Walks(self.start[chosen], self.end[chosen], self.node[chosen], self.cost[chosen])


class Lexicon:
    """A trie of phonemes, kept as arrays so that every walk through it takes its next step at once."""

    def __init__(self, listing: str, rarity: Callable[[str], float]) -> None:
        """`listing` has lines as the dictionary has: "read(2) R IY D".

        A word's rarity counts against it in a search. At `NEVER` or more, the word is left out.
        """
        self._words = _HEADWORD.findall(listing)
        self._rarity = np.array(list(map(rarity, self._words)))
        self._levels = list(_levels(*_phonemes(listing), self._rarity))

    def matches(self, edits: Edits, breadth: Breadth) -> list[Match]:
        """The best words for every stretch of the given sounds."""
        found = _joined(list(self._whole_words(edits, breadth)))
        stretch = found.start * len(edits.skip) + found.end
        order = np.lexsort((found.cost + self._rarity[found.node], stretch))
        rank = np.arange(len(order)) - np.searchsorted(stretch[order], stretch[order])
        best = found.take(order[rank < breadth.words_per_stretch])
        rows = zip(*(column.tolist() for column in best), strict=True)
        return [Match(self._words[entry], start, end, cost) for start, end, entry, cost in rows]

    def _whole_words(self, edits: Edits, breadth: Breadth) -> Iterator[_Walks]:
        """Finished walks, whose `node` is an entry's index."""
        starts = np.arange(len(edits.skip) - 1)
        walks = _Walks(starts, starts, np.zeros_like(starts), np.zeros(len(starts)))
        walks = _joined([walks, _skipping(walks, edits)])
        for level in self._levels:
            walks = _step(walks, level, edits, breadth)
            owner, entry = _ranges(level.first_entry, walks.node)
            words = walks.take(owner)._replace(node=level.entries[entry])
            yield words.take((words.end > words.start) & _affordable(words, self._rarity, breadth))


def _phonemes(listing: str) -> tuple[NDArray[np.uint8], Indices]:
    """The codes of all the lines' phonemes, and how many each line has.

    Splitting the dictionary's 135,000 lines one by one would take a quarter of the solver's time.
    """
    by_letters = np.zeros((256, 256), np.uint8)
    for phoneme, code in CODES.items():
        by_letters[ord(phoneme[0]), list((phoneme[1:] or " \n").encode())] = code
    text = np.frombuffer(listing.rstrip().encode() + b"\n", np.uint8)
    spaces = np.flatnonzero(text == ord(" "))
    line_ends = np.searchsorted(spaces, np.flatnonzero(text == ord("\n")))
    return by_letters[text[spaces + 1], text[spaces + 2]], np.diff(line_ends, prepend=0)


def _levels(codes: NDArray[np.uint8], lengths: Indices, rarity: Costs) -> Iterator[_Level]:
    offsets = np.cumsum(lengths) - lengths
    going = np.flatnonzero(rarity < NEVER)
    node, parents = np.zeros_like(going), 1
    for depth in range(lengths[going].max()):
        keys, node = np.unique(node * len(CODES) + codes[offsets[going] + depth], return_inverse=True)
        least_rarity = np.full(len(keys), np.inf)
        np.minimum.at(least_rarity, node, rarity[going])
        ended = lengths[going] == depth + 1
        order = np.argsort(node[ended], kind="stable")
        yield _Level(
            phoneme=keys % len(CODES),
            least_rarity=least_rarity,
            children_of_parent=np.searchsorted(keys // len(CODES), np.arange(parents + 1)),
            first_entry=np.searchsorted(node[ended][order], np.arange(len(keys) + 1)),
            entries=going[ended][order],
        )
        going, node, parents = going[~ended], node[~ended], len(keys)


def _ranges(bounds: Indices, nodes: Indices) -> tuple[Indices, Indices]:
    """Every index from bounds[n] up to bounds[n + 1] for each node n, and which of `nodes` it came from."""
    counts = bounds[nodes + 1] - bounds[nodes]
    owner = np.repeat(np.arange(len(nodes)), counts)
    return owner, np.arange(len(owner)) + (bounds[nodes] - np.cumsum(counts) + counts)[owner]


def _joined(parts: Sequence[_Walks]) -> _Walks:
    return _Walks(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def _affordable(walks: _Walks, rarity: Costs, breadth: Breadth) -> NDArray[np.bool_]:
    budget = breadth.budget + breadth.budget_per_sound * (walks.end - walks.start)
    return walks.cost + rarity[walks.node] < np.minimum(budget, NEVER)


def _skipping(walks: _Walks, edits: Edits) -> _Walks:
    return walks._replace(end=walks.end + 1, cost=walks.cost + edits.skip[walks.end])


def _step(walks: _Walks, level: _Level, edits: Edits, breadth: Breadth) -> _Walks:
    """Add a sound to every word, in each way that the budget allows."""

    def kept(tried: _Walks) -> _Walks:
        return tried.take(_affordable(tried, level.least_rarity, breadth))

    owner, child = _ranges(level.children_of_parent, walks.node)
    start, end, _, cost = walks.take(owner)
    phoneme = level.phoneme[child]
    ways = enumerate((edits.insert, edits.swap, edits.fuse))
    moved = _joined([kept(_Walks(start, end + used, child, cost + way[end, phoneme])) for used, way in ways])
    skipped = kept(_skipping(moved, edits))
    walks = _joined([moved, skipped, kept(_skipping(skipped, edits))])
    key = (walks.node * len(edits.skip) + walks.start) * len(edits.skip) + walks.end
    order = np.argsort(key)
    firsts = np.flatnonzero(np.diff(key[order], prepend=-1))
    return walks.take(order[firsts])._replace(cost=np.minimum.reduceat(walks.cost[order], firsts))
