"""How much the judge forgives."""

from dataclasses import dataclass, replace
from typing import Literal

from madgab_voice.errors import InputError

Leniency = Literal["strict", "normal", "relaxed"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Tolerance:
    """Edits are in sound keys, where a sound is 2. Leads are in log likelihood."""

    light_word_edits: int
    """Allowed in a word such as "of" or "and", which speech swallows."""
    stray_edits: int
    """Allowed between the answer's words."""
    blur: float
    """A word may be this many times as far off as the rest of the phrase. An accent blurs every
    word a little; a wrong guess has one word wrong among clear ones."""
    most_blur: float
    """The share of a word that may be off, however blurred the rest is."""
    lead_over_rival: float
    """By which a two-word answer must beat any other phrase."""
    lead_per_word: float
    """Taken off that for each further word, since each is one more chance to mishear."""
    lead_over_puzzle: float
    forgives_stalls: bool = False
    """Skip repeated syllables and false starts."""


TYPED = Tolerance(
    light_word_edits=0,
    stray_edits=0,
    blur=0,
    most_blur=0,
    lead_over_rival=0,
    lead_per_word=0,
    lead_over_puzzle=0,
)
_NORMAL = Tolerance(
    light_word_edits=3,
    stray_edits=6,
    blur=2.5,
    most_blur=0.6,
    lead_over_rival=0.5,
    lead_per_word=1.0,
    lead_over_puzzle=0.0,
)
SPOKEN: dict[Leniency, Tolerance] = {
    "strict": replace(
        _NORMAL, stray_edits=4, blur=0, lead_over_rival=2.0, lead_per_word=0.5, lead_over_puzzle=2
    ),
    "normal": _NORMAL,
    "relaxed": replace(
        _NORMAL,
        light_word_edits=4,
        stray_edits=12,
        blur=5,
        most_blur=0.75,
        lead_over_rival=-3,
        forgives_stalls=True,
    ),
}


def spoken_tolerance(leniency: Leniency) -> Tolerance:
    if leniency not in SPOKEN:
        raise InputError(f'The leniency "{leniency}" is none of {", ".join(SPOKEN)}.')
    return SPOKEN[leniency]
