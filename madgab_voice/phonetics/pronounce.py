"""The sounds of any word: from the dictionary, else from its parts, else from its letters."""

import functools
import re
from collections.abc import Iterable

from madgab_voice.phonetics.dictionary import Sounds, look_up

_VOICELESS = frozenset({"P", "T", "K", "F", "TH", "S", "SH", "CH"})
_HISSING = frozenset({"S", "Z", "SH", "ZH", "CH", "JH"})
_ENDINGS = {
    "ing": "IH NG",
    "in'": "IH N",
    "ly": "L IY",
    "er": "ER",
    "ness": "N AH S",
    "ish": "IH SH",
    "y": "IY",
}
_SHORTEST_PART = 3

_C = "[bcdfghjklmnpqrstvwxz]"
_LONG = rf"(?={_C}(?:e|es|ed|er|ers|ing|ely)$)"  # the vowel of "bake", "baked" and "baker"
_LATER = f"(?:(?<=[aeiouy]{_C})|(?<=[aeiouy]{_C}{_C})|(?<=[aeiouy]{_C}{_C}{_C}))"  # not the first vowel
# Tried in order at each letter, so longer and narrower patterns come first.
_LETTER_RULES = [
    (re.compile(pattern), tuple(sounds.split()))
    for pattern, sounds in {
        "tion": "SH AH N", "sion": "ZH AH N", "ture": "CH ER", "[oa]ugh(?=t)|augh": "AO", "ough": "AH F",
        "eigh": "EY", "igh": "AY", "tch": "CH", "dg": "JH", "sch": "S K", "^[kg]n|gn$": "N", "^wr|^rh": "R",
        "^ps|sc(?=[eiy])": "S", "m[bn]$": "M", "ch": "CH", "sh+": "SH", "th": "TH", "ph": "F", "wh": "W",
        "ck|que$": "K", "nk": "NG K", "n(?=ge[sd]?$)": "N", "ng": "NG", "qu": "K W", "gh|gue$": "G",
        "zh": "ZH", "c(?=[eiy])": "S", "g(?=e[sd]?$|y)": "JH", f"(?<={_C})le(?=[sd]?$)": "AH L",
        "(?<=[td])ed$": "IH D", f"{_LATER}(?:(?<=[pkfsxc])|(?<=[cs]h))ed$": "T", "(?<=[sxzcgh])es$": "IH Z",
        f"{_LATER}e(?=[sd]?$)": "", f"{_LATER}[ao]r(?=s?$)": "ER",
        f"{_LATER}(?:[aeo](?=[lnm]s?$)|ou(?=s$))": "AH",
        "air|are(?=[sd]?$)": "EH R", f"ear(?={_C}(?<!s))": "ER", "ear|eer": "IH R", "ire(?=[sd]?$)": "AY ER",
        "(?<=w)or(?!e)": "ER", "(?<=w)ar+|o[ao]r|or+": "AO R", "ar+(?![aeiouyr])": "AA R",
        "[eiuy]r+(?![aeiouyr])|ur+": "ER", "a(?=ll|lt)|al(?=k)": "AO", "(?<=w)a(?=sh|tch|[ndtp])": "AA",
        "o(?=l[dlt])": "OW", "i(?=[nl]d$|gn$)": "AY", "oo(?=k)": "UH", "eau": "OW",
        f"{_LATER}(?:ie|e?y$)": "IY", "(?:ie|ye|uy)(?=[sd]?$)|y$": "AY", "ee+|ea|ie": "IY",
        "aye?|ai|ei|ey|ae": "EY", "oa|oe|owe|ow$": "OW", "oo+h?|ewe?|eu|ue|ui": "UW", "ou|ow": "AW",
        "oi|oy": "OY", "au|awe$|aw": "AO", "a+h+(?![aeiou])|aa+": "AA", "uh+": "AH", "oh+": "OW", "eh+": "EH",
        f"a{_LONG}": "EY", f"e{_LONG}": "IY", f"[iy]{_LONG}": "AY", f"o{_LONG}": "OW", f"u{_LONG}": "UW",
        "a$": "AH", "[ei]$": "IY", "o$": "OW", "u$": "UW", "y(?=[aeiou])": "Y",
        "a": "AE", "e": "EH", "[iy]": "IH", "o": "AA", "u": "AH",
        "(?<![pktf]e)(?<=[bdglmnrvweyo])s$": "Z", "x": "K S", "[ckq]+": "K", "h": "HH", "j": "JH",
        **{f"{letter}+": letter.upper() for letter in "bdfglmnprstvwz"},
    }.items()
]  # fmt: skip


@functools.lru_cache(maxsize=20_000)
def pronunciations(word: str) -> tuple[Sounds, ...]:
    """The ways to say a lower-case word, the usual one first. A word with no Latin letter has no sounds."""
    return look_up(word) or (_from_ending(word) or _from_compound(word) or from_letters(word),)


def sounds_of(words: Iterable[str]) -> Sounds:
    """The usual sounds of some words, run together."""
    return tuple(sound for word in words for sound in pronunciations(word)[0])


def _stem(word: str, ending: str) -> Sounds:
    """The sounds of a listed word that gives `word` when `ending` is added, or none."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < _SHORTEST_PART:
        return ()
    undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
    return next((found[0] for guess in (stem, undoubled, stem + "e") if (found := look_up(guess))), ())


def _from_ending(word: str) -> Sounds:
    if stem := _stem(word, "'s") or _stem(word, "s") or _stem(word, "es"):
        return (*stem, "IH", "Z") if stem[-1] in _HISSING else (*stem, "S" if stem[-1] in _VOICELESS else "Z")
    if stem := _stem(word, "ed"):
        return (*stem, "IH", "D") if stem[-1] in "TD" else (*stem, "T" if stem[-1] in _VOICELESS else "D")
    for ending, sounds in _ENDINGS.items():
        if stem := _stem(word, ending):
            return (*stem, *sounds.split())
    return ()


def _from_compound(word: str) -> Sounds:
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    for cut in sorted(cuts, key=lambda cut: abs(2 * cut - len(word))):
        if (first := look_up(word[:cut])) and (second := look_up(word[cut:])):
            return first[0] + second[0]
    return ()


def from_letters(word: str) -> Sounds:
    """The sounds that the spelling suggests to someone who does not know the word."""
    letters = re.sub("[^a-z]", "", word)
    sounds: list[str] = []
    position = 0
    while position < len(letters):
        match, said = next((m, s) for rule, s in _LETTER_RULES if (m := rule.match(letters, position)))
        sounds += said
        position = match.end()
    return tuple(sounds)
