"""A beam search for the cheapest ways to cover some sounds with words."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from madgab_voice.phonetics.text import Words
from madgab_voice.wordplay.lexicon import Match


@dataclass(frozen=True, slots=True)
class Search:
    """How words are joined, and how many beginnings are kept at each sound."""

    link: Callable[[Words, str], float]  # the cost of a word after some others
    least_link: Callable[[str], float]  # a hopeful guess at that cost, to spare working it out
    beam: int
    most_alike: int  # of those kept, how many may end in the same word
    margin: float  # how much dearer than the best one may be

    def cheapest_phrases(self, matches: Iterable[Match], length: int) -> dict[Words, float]:
        """Phrases that cover sounds 0 to `length`, with their costs, the cheapest first."""
        ending_at: list[list[Match]] = [[] for _ in range(length + 1)]
        for match in matches:
            ending_at[match.end].append(match)
        reaching: list[dict[Words, float]] = [{(): 0.0}]
        for arrivals in ending_at[1:]:
            reaching.append(self._extend(reaching, arrivals))
        return reaching[length]

    def _extend(self, reaching: list[dict[Words, float]], arrivals: list[Match]) -> dict[Words, float]:
        best = [next(iter(phrases.values()), math.inf) for phrases in reaching]
        hopes = [(match.cost + self.least_link(match.word), match) for match in arrivals]
        phrases: dict[Words, float] = {}
        limit = math.inf
        for hope, (word, start, _, cost) in sorted(hopes, key=lambda pair: pair[0] + best[pair[1].start]):
            for before, so_far in reaching[start].items():
                if so_far + hope >= limit:
                    break
                total = so_far + cost + self.link(before, word)
                if total < limit and total < phrases.get(phrase := (*before, word), math.inf):
                    phrases[phrase] = total
                    limit = min(limit, total + self.margin)
            if len(phrases) > 2 * self.beam:
                phrases = self._kept(phrases, limit)
                if len(phrases) == self.beam:
                    limit = max(phrases.values())
        return self._kept(phrases, limit)

    def _kept(self, phrases: dict[Words, float], limit: float) -> dict[Words, float]:
        kept: dict[Words, float] = {}
        endings: Counter[str] = Counter()
        for phrase in sorted(phrases, key=phrases.__getitem__):
            if len(kept) == self.beam or phrases[phrase] > limit:
                break
            endings[phrase[-1]] += 1
            if endings[phrase[-1]] <= self.most_alike:
                kept[phrase] = phrases[phrase]
        return kept
