"""Knowing, not just saying: "the answer is ..." before a guess."""

from madgab_voice.judge.wordings import ARTICLES, HESITATIONS
from madgab_voice.phonetics.text import Words

FULL_CLAIM: Words = ("the", "answer", "is")
CLAIMS: tuple[Words, ...] = (FULL_CLAIM, ("it's",), ("is", "it"))
_HEARD_AS: tuple[Words, ...] = (
    ("answer", "is"),
    ("answers",),
    ("it's",),
    ("its",),
    ("is", "it"),
    ("it", "is"),
)


def claim_start(before: Words, puzzle: Words) -> int | None:
    """Where the claim begins that these words end on, if they end on one."""
    end = len(before)
    while end and before[end - 1] in ARTICLES | HESITATIONS:
        end -= 1
    for claim in _HEARD_AS:
        # A puzzle that opens or closes with "it's" must not claim itself when it is read.
        if before[:end][-len(claim) :] == claim and claim not in (
            puzzle[: len(claim)],
            puzzle[-len(claim) :],
        ):
            start = end - len(claim)
            return start - 1 if before[start - 1 : start + 1] == FULL_CLAIM[:2] else start
    return None


def has_full_claim(words: Words) -> bool:
    return any(words[index : index + 2] == FULL_CLAIM[1:] for index in range(len(words) - 2))
