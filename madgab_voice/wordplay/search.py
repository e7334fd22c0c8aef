"""A beam search for the cheapest ways to cover some sounds with words."""

import heapq
import math
from collections.abc import Callable, Iterable

from madgab_voice.phonetics.text import Words
from madgab_voice.wordplay.lexicon import Match

Link = Callable[[Words, str], float]
"""The cost, never negative, of a word after some others."""


def cheapest_phrases(matches: Iterable[Match], length: int, link: Link, beam: int) -> dict[Words, float]:
    """Up to `beam` phrases that cover sounds 0 to `length`, with their costs, the cheapest first."""
    ending_at: list[list[Match]] = [[] for _ in range(length + 1)]
    for match in matches:
        ending_at[match.end].append(match)
    reaching: list[dict[Words, float]] = [{(): 0.0}]
    for arrivals in ending_at[1:]:
        reaching.append(_extend(reaching, arrivals, link, beam))
    return reaching[length]


def _extend(
    reaching: list[dict[Words, float]], arrivals: list[Match], link: Link, beam: int
) -> dict[Words, float]:
    def least_cost(match: Match) -> float:
        return match.cost + next(iter(reaching[match.start].values()), math.inf)

    phrases: dict[Words, float] = {}
    limit = math.inf
    for word, start, _, cost in sorted(arrivals, key=least_cost):
        for before, so_far in reaching[start].items():
            if so_far + cost >= limit:
                break
            total = so_far + cost + link(before, word)
            if total < limit and total < phrases.get(phrase := (*before, word), math.inf):
                phrases[phrase] = total
        if len(phrases) > 2 * beam:
            phrases = _cheapest(phrases, beam)
            limit = max(phrases.values())
    return _cheapest(phrases, beam)


def _cheapest(phrases: dict[Words, float], count: int) -> dict[Words, float]:
    return dict(heapq.nsmallest(count, phrases.items(), key=lambda item: item[1]))
