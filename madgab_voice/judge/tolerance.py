"""How much the judge forgives."""

from dataclasses import dataclass, replace
from typing import Literal

from madgab_voice.errors import InputError

Leniency = Literal["strict", "normal", "relaxed"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Tolerance:
    """Edits are in sound keys, where a sound is 2. Leads are in log likelihood."""

    light_word_edits: int = 0
    """Allowed in a word such as "of" or "and", which speech swallows."""
    stray_edits: int = 0
    """Allowed between the answer's words."""
    blur: float = 0
    """A word may be this many times as far off as the rest of the phrase. An accent blurs every
    word a little; a wrong guess has one word wrong among clear ones."""
    most_blur: float = 0
    """The share of a word that may be off, however blurred the rest is."""
    lead_over_rival: float = 0
    """By which a two-word answer must beat any other phrase. Below 0, it may trail by that much."""
    lead_per_word: float = 0
    """Taken off that for each further word, since each is one more chance to mishear."""
    lead_over_rhyme: float = 0
    """Taken off it against a phrase with one sound changed, which a recogniser hears far more often
    than a player says it."""
    lead_in_noise: float = 0
    """Also taken off it, in a noisy room."""
    lead_over_puzzle: float = 0
    lead_over_puzzle_in_noise: float = 0
    """Added to that in a noisy room, where a reading passes for the answer more often."""
    worth_a_look: float = 0.7
    """The score in the first pass from which speech is examined."""
    needs_both_passes: bool = True
    """Blur and the full benefit of the doubt are only for an answer that the first pass heard whole."""
    forgives_stalls: bool = False
    """Skip repeated syllables and false starts."""


TYPED = Tolerance()
_NORMAL = Tolerance(
    light_word_edits=4,
    stray_edits=4,
    blur=3.0,
    most_blur=0.6,
    lead_over_rival=-1.0,
    lead_per_word=1.0,
    lead_over_rhyme=1.5,
    lead_in_noise=2.0,
    lead_over_puzzle=1.25,
    lead_over_puzzle_in_noise=0.75,
)
SPOKEN: dict[Leniency, Tolerance] = {
    "strict": Tolerance(
        light_word_edits=3, stray_edits=4, lead_over_rival=1.5, lead_per_word=0.5, lead_over_puzzle=2.0
    ),
    "normal": _NORMAL,
    # As hard on a reading as normal is: with no lead over the puzzle, about 3% of fluent ones win.
    "relaxed": replace(
        _NORMAL,
        stray_edits=12,
        blur=6.0,
        most_blur=0.8,
        lead_per_word=1.25,
        lead_over_rhyme=2.5,
        worth_a_look=0.5,
        needs_both_passes=False,
        forgives_stalls=True,
    ),
}
MENDED = replace(SPOKEN["relaxed"], blur=_NORMAL.blur, most_blur=_NORMAL.most_blur)
"""For speech with its stalls cut out, where choosing the pieces has already favoured the answer."""


def spoken_tolerance(leniency: Leniency) -> Tolerance:
    if leniency not in SPOKEN:
        raise InputError(f'The leniency "{leniency}" is none of {", ".join(SPOKEN)}.')
    return SPOKEN[leniency]
