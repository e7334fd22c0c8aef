"""Deciding between a recogniser's several hypotheses about one stretch of audio."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from madgab_voice.judge.matcher import SILENCE, Match, Matcher
from madgab_voice.judge.tolerance import Tolerance
from madgab_voice.judge.verdict import Outcome
from madgab_voice.phonetics.hypothesis import UNKNOWN, Hypothesis
from madgab_voice.phonetics.keys import SOUND

SURE_LEAD = 2.0
"""An answer that leads the puzzle by less may have been a fluent reading."""
_MOST_DOUBT = 6.0
_UNSECONDED_SHARE = 0.35
_UNKNOWN_HANDICAP = 3.0  # by which UNKNOWN fits a wrong word worse than the word itself would


@dataclass(frozen=True, slots=True)
class Finding:
    match: Match
    hypothesis: Hypothesis
    doubtful: bool = False
    """Correct, but the puzzle was nearly as likely."""


def weigh(matcher: Matcher, hypotheses: Sequence[Hypothesis], *, seconded: bool, noisy: bool) -> Finding:
    """Judge hypotheses, given the likeliest first. The answer must lead both puzzle and near misses.

    It gets the full benefit of the doubt only if `seconded`: the first pass heard the whole of it too.
    """
    if not hypotheses:
        return Finding(SILENCE, Hypothesis())
    tolerance = matcher.tolerance
    seconded = seconded or not tolerance.needs_both_passes
    doubt = (
        tolerance.lead_per_word * max(0, len(matcher.answers[0].words) - 2) + tolerance.lead_in_noise * noisy
    )
    needed = tolerance.lead_over_rival - min(doubt, _MOST_DOUBT) * (1 if seconded else _UNSECONDED_SHARE)
    over_puzzle = tolerance.lead_over_puzzle + tolerance.lead_over_puzzle_in_noise * noisy

    findings: list[Finding] = []
    answer = None
    floor = hypotheses[0].likelihood + min(needed - tolerance.lead_over_rhyme, 0)
    for hypothesis in hypotheses:
        if hypothesis.likelihood < floor:
            break  # too unlikely to change anything
        finding = Finding(matcher.match(hypothesis.words, blurred=seconded), hypothesis)
        if finding.match.outcome is not Outcome.CORRECT:
            findings.append(finding)
        elif answer is None:
            answer = finding
            floor = hypothesis.likelihood - max(needed + _UNKNOWN_HANDICAP, over_puzzle, SURE_LEAD)
    if answer:
        return _against(answer, findings, needed, over_puzzle, tolerance, seconded)
    unlike = seconded and findings[0].match.outcome in (Outcome.WRONG, Outcome.SILENCE)
    return _not_quite(findings[0], "it was not clear enough") if unlike else findings[0]


def _against(
    answer: Finding,
    others: list[Finding],
    needed: float,
    over_puzzle: float,
    tolerance: Tolerance,
    seconded: bool,
) -> Finding:
    def lead(other: Finding) -> float:
        return answer.hypothesis.likelihood - other.hypothesis.likelihood

    reading = next((other for other in others if other.match.outcome is Outcome.READING), None)
    if reading and lead(reading) < over_puzzle:
        return reading if lead(reading) < 0 else _not_quite(answer, "that could as well have been the puzzle")
    for other in others:
        if other.match.outcome is Outcome.SILENCE and lead(other) < SURE_LEAD:
            return other  # a grammar makes words of laughter
        excused = tolerance.lead_over_rhyme * (other.match.distance <= SOUND)
        if other.hypothesis.words.count(UNKNOWN) > answer.hypothesis.words.count(UNKNOWN):
            excused -= _UNKNOWN_HANDICAP
        if lead(other) < needed - excused or (other.match.mixed and not seconded and lead(other) < 0):
            return _not_quite(answer, "one word was not clear")
    return replace(answer, doubtful=reading is not None and lead(reading) < SURE_LEAD)


def _not_quite(answer: Finding, why: str) -> Finding:
    return replace(answer, match=replace(answer.match, outcome=Outcome.CLOSE, reason=f"nearly, but {why}"))
