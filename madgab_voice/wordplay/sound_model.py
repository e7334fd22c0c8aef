"""What it costs for a puzzle to have one sound where its answer has another.

A cost is roughly the negative natural logarithm of how often a puzzle's writer takes that liberty.
The solver reads the costs from puzzle to answer, and the maker from answer to puzzle.
"""

import functools
import itertools
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from madgab_voice.phonetics.dictionary import Sounds
from madgab_voice.phonetics.similarity import VOWELS

Costs = NDArray[np.float64]

PHONEMES = (*sorted(VOWELS), *"B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH".split())  # noqa: SIM905
CODES = {phoneme: code for code, phoneme in enumerate(PHONEMES)}

NEVER = 30.0
_ANY_VOWEL = 5.6
_ANY_CONSONANT = 8.5
_VOICING = "P-B T-D K-G F-V S-Z TH-DH CH-JH SH-ZH"
# "X-Y" holds both ways round. "X>Y" is for X in the answer and Y in the puzzle.
_SWAPS = {
    0.9: "AH>AH",
    0.4: "IH>IH ER>ER",
    1.4: "AA-AO AH>IH",
    2.0: "IH>AH IH>IY AH>EH Z>S DH>TH",
    2.5: "AH>AE AH>AA AH>EY IH-EH IY>IH UH-UW AH>ER ZH>SH NG>N",
    3.0: f"{_VOICING} AH>OW AH>UW AH>AO AH>IY AH>UH AE-EH AA>AH EH>AH UH>AH AO-OW EH-EY UW>AH AE>AH ER>R",
    3.6: "ER>AH ER>AO ER>EH AA-AE AO>AH OW>AH UH-AO UH-ER UH-OW AE>IH IH>AE IH>EY AA-OW Y>IY AH>AY",
    4.2: "N>NG M-N SH-CH ZH-JH DH-D TH-F TH-T IY-EY AY-AA AW-AA AW-AE AW-OW OW-UW EH-IY AE-EY R>ER "
    "IH>ER UW>IH AA>ER AO>ER EH>ER ER>IH ER>AA OY-AO OY-OW AY-EY AY>AH EY>IH IY>AH IY>Y W-UW",
    5.2: "S-SH Z-ZH T-CH D-JH DH-V DH-Z DH-T TH-S V-B V-W F-P M-NG Y-JH Y-HH W-HH Z-JH Z-SH S-CH TH-D",
    6.5: "P-T T-K P-K B-D D-G B-G L-R L-W R-W L-N D-N B-M T-S D-Z F-S F-HH L-OW L-UW NG-G NG-K",
}
_TWINS = {a: b for pair in _VOICING.split() for a, b in (pair.split("-"), pair.split("-")[::-1])}
# The glide that is heard anyway when a vowel runs into the next one: "go on" is "go won".
_GLIDES = {
    **dict.fromkeys(("IY", "EY", "AY", "OY"), "Y"),
    **dict.fromkeys(("UW", "OW", "AW"), "W"),
    "ER": "R",
}
# Two sounds that pass for one.
_FUSIONS = {
    **{(vowel, "R"): ("ER", 2.6) for vowel in VOWELS},
    ("T", "SH"): ("CH", 2.0), ("D", "ZH"): ("JH", 2.0), ("T", "Y"): ("CH", 3.0), ("D", "Y"): ("JH", 3.0),
    ("S", "Y"): ("SH", 3.5), ("Z", "Y"): ("ZH", 3.0), ("N", "G"): ("NG", 2.5), ("N", "K"): ("NG", 4.0),
    ("AA", "IY"): ("AY", 3.0), ("AO", "IY"): ("OY", 3.0), ("OW", "IY"): ("OY", 3.0), ("T", "HH"): ("TH", 5.0),
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class _Unmatched:
    """Costs of a sound that only one side has, by kind."""

    doubled: float  # "cake up" as "cake cup"
    twin: float  # beside the same sound with the other voicing
    glide: float
    breath: float  # an H
    stop: float  # a T or D beside another consonant
    schwa: float
    consonant: float
    vowel: float


_ADDED = _Unmatched(
    doubled=1.3, twin=2.6, glide=1.8, breath=1.6, stop=3.7, schwa=4.5, consonant=5.5, vowel=7.0
)
_DROPPED = _Unmatched(
    doubled=1.0, twin=1.5, glide=1.9, breath=2.9, stop=2.9, schwa=3.2, consonant=4.7, vowel=7.5
)


@dataclass(frozen=True, slots=True)
class Edits:
    """The costs of spelling some given sounds in words. Rows are places, and columns the words' phonemes."""

    swap: Costs  # a word's sound stands for the given sound here
    fuse: Costs  # a word's sound stands for the two given sounds from here
    insert: Costs  # a word's sound stands for nothing, before this place
    skip: Costs  # nothing stands for the given sound here


def edits_from_puzzle(sounds: Sounds) -> Edits:
    return _edits(sounds, _swaps().T, insert=_DROPPED, skip=_ADDED)


def edits_from_answer(sounds: Sounds) -> Edits:
    return _edits(sounds, _swaps(), insert=_ADDED, skip=_DROPPED)


@functools.cache
def _swaps() -> Costs:
    """Rows are the answer's phonemes, and columns the puzzle's."""
    table = np.full((len(PHONEMES), len(PHONEMES)), NEVER)
    table[: len(VOWELS), : len(VOWELS)] = _ANY_VOWEL
    table[len(VOWELS) :, len(VOWELS) :] = _ANY_CONSONANT
    np.fill_diagonal(table, 0)
    for cost, pairs in sorted(_SWAPS.items(), reverse=True):
        for pair in pairs.split():
            answer, puzzle = (CODES[phoneme] for phoneme in pair.replace(">", "-").split("-"))
            table[answer, puzzle] = cost
            if "-" in pair:
                table[puzzle, answer] = cost
    return table


def _unmatched(sound: str, before: str, after: str, costs: _Unmatched) -> float:
    if sound in VOWELS:
        return costs.schwa if sound in ("AH", "IH") else costs.vowel
    kinds = (
        (costs.doubled, sound in (before, after)),
        (costs.twin, _TWINS.get(sound) in (before, after) or (before == "NG" and sound in ("G", "K", "N"))),
        (costs.twin, (sound, after) in (("T", "CH"), ("D", "JH"))),
        (costs.glide, _GLIDES.get(before) == sound and (after in VOWELS or sound == "R")),
        (costs.breath, sound == "HH"),
        (costs.stop, sound in ("T", "D") and not (before in VOWELS and after in VOWELS)),
        (costs.stop, (sound, after) == ("Y", "UW")),
    )
    return min((cost for cost, applies in kinds if applies), default=costs.consonant)


def _edits(sounds: Sounds, swaps: Costs, *, insert: _Unmatched, skip: _Unmatched) -> Edits:
    padded = ("", *sounds, "")
    gaps = list(itertools.pairwise(padded))
    swap, fuse = np.full((2, len(gaps), len(PHONEMES)), NEVER)
    swap[:-1] = swaps[[CODES[sound] for sound in sounds]]
    for place, pair in enumerate(gaps[1:]):
        if pair in _FUSIONS:
            fused, cost = _FUSIONS[pair]
            fuse[place, CODES[fused]] = cost
    inserts = [[_unmatched(sound, *gap, insert) for sound in PHONEMES] for gap in gaps]
    skips = [_unmatched(sound, padded[place], padded[place + 2], skip) for place, sound in enumerate(sounds)]
    return Edits(swap, fuse, np.array(inserts), np.array([*skips, NEVER]))
