"""Words arranged by their sounds, to find all that are near some stretch of a phrase."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from madgab_voice.phonetics.dictionary import Sounds
from madgab_voice.wordplay.sound_model import CODES, NEVER, Costs, Edits

Indices = NDArray[np.intp]


class Entry(NamedTuple):
    """One way to say a word. Of two that sound as near, the one with the lower `rarity` is kept."""

    word: str
    sounds: Sounds
    rarity: float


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

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._words = [entry.word for entry in entries]
        self._rarity = np.array([entry.rarity for entry in entries])
        self._levels = list(_levels([entry.sounds for entry in entries], self._rarity))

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


def _levels(words: Sequence[Sounds], rarity: Costs) -> Iterator[_Level]:
    lengths = np.array([len(sounds) for sounds in words])
    codes = np.array([CODES[sound] for sounds in words for sound in sounds])
    offsets = np.cumsum(lengths) - lengths
    going, node, parents = np.arange(len(words)), np.zeros(len(words), np.intp), 1
    for depth in range(lengths.max()):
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
