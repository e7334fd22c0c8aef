"""Deciding between a recogniser's several hypotheses about one stretch of audio."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from madgab_voice.judge.matcher import SILENCE, Match, Matcher
from madgab_voice.judge.verdict import Outcome
from madgab_voice.phonetics.hypothesis import Hypothesis

SURE_LEAD = 3.0
"""An answer that leads the puzzle by less may have been a fluent reading."""
_LARGEST_DEFICIT = 6.0


@dataclass(frozen=True, slots=True)
class Finding:
    match: Match
    hypothesis: Hypothesis
    doubtful: bool = False
    """Correct, but the puzzle was nearly as likely."""


def weigh(matcher: Matcher, hypotheses: Sequence[Hypothesis]) -> Finding:
    """Judge hypotheses, given the likeliest first. The answer must lead both puzzle and near misses."""
    if not hypotheses:
        return Finding(SILENCE, Hypothesis())
    tolerance = matcher.tolerance
    extra_words = max(0, len(matcher.wordings[0]) - 2)
    needed = max(-_LARGEST_DEFICIT, tolerance.lead_over_rival - tolerance.lead_per_word * extra_words)

    best: dict[Outcome, Finding] = {}
    floor = hypotheses[0].likelihood + min(needed, 0)
    for hypothesis in hypotheses:
        if hypothesis.likelihood < floor:
            break  # too unlikely to change anything
        match = matcher.match(hypothesis.words)
        if match.outcome not in best:
            best[match.outcome] = Finding(match, hypothesis)
            if match.outcome is Outcome.CORRECT:
                floor = hypothesis.likelihood - max(needed, tolerance.lead_over_puzzle, SURE_LEAD)

    likeliest = next(iter(best.values()))
    answer = best.pop(Outcome.CORRECT, None)
    if answer is None:
        return likeliest
    leads = {
        outcome: answer.hypothesis.likelihood - other.hypothesis.likelihood for outcome, other in best.items()
    }
    over_puzzle = leads.pop(Outcome.READING, math.inf)
    if over_puzzle < min(0, tolerance.lead_over_puzzle):
        return best[Outcome.READING]
    if over_puzzle < tolerance.lead_over_puzzle:
        return _not_quite(answer, "that could as well have been the puzzle")
    if min(leads.values(), default=math.inf) < needed:
        return _not_quite(answer, "one word was not clear")
    return replace(answer, doubtful=over_puzzle < SURE_LEAD)


def _not_quite(answer: Finding, why: str) -> Finding:
    return replace(answer, match=replace(answer.match, outcome=Outcome.CLOSE, reason=f"nearly, but {why}"))
