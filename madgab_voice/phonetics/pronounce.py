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
_LONG = rf"(?={_C}(?:e|es|ed)$)"  # the vowel of "bake", "bakes" and "baked"
# Tried in order at each letter, so longer and narrower patterns come first.
_LETTER_RULES = [
    (re.compile(pattern), tuple(sounds.split()))
    for pattern, sounds in {
        "tion": "SH AH N", "sion": "ZH AH N", "ture": "CH ER", "ough": "AO", "augh": "AO", "eigh": "EY",
        "igh": "AY", "tch": "CH", "dge": "JH", "sch": "S K", "^kn": "N", "^wr": "R", "^ps": "S", "mb$": "M",
        "ch": "CH", "sh": "SH", "th": "TH", "ph": "F", "wh": "W", "ck": "K", "nk": "NG K", "ng": "NG",
        "qu": "K W", "gh": "G", "zh": "ZH", "c(?=[eiy])": "S", "g(?=e$|y)": "JH", f"(?<={_C})le$": "AH L",
        "air|are$": "EH R", "ear|eer": "IH R", "ore$|oar": "AO R", "ar+(?![aeiouy])": "AA R",
        "or+": "AO R", "[eiu]r+(?![aeiouy])": "ER", "ee|ea|ie|ey$": "IY", "ai|ay|ei|ey": "EY",
        "oa|oe|ow$": "OW",
        "oo|ew|ue|ui": "UW", "ou|ow": "AW", "oi|oy": "OY", "au|aw": "AO", "ah": "AA", "uh": "AH", "oh": "OW",
        "eh": "EH", f"a{_LONG}": "EY", f"e{_LONG}": "IY", f"[iy]{_LONG}": "AY", f"o{_LONG}": "OW",
        f"u{_LONG}": "UW", f"(?<=[aeiouy]{_C})e(?=[sd]?$)": "", f"(?<=[aeiouy]{_C}{_C})e$": "",
        "a$": "AH", "[eiy]$": "IY", "o$": "OW", "u$": "UW", "y(?=[aeiou])": "Y",
        "a": "AE", "e": "EH", "[iy]": "IH", "o": "AA", "u": "AH",
        "(?<=[bdglmnrvw])s$": "Z", "x": "K S", "[ckq]+": "K", "h": "HH", "j": "JH",
        **{f"{letter}+": letter.upper() for letter in "bdfglmnprstvwz"},
    }.items()
]  # fmt: skip


@functools.lru_cache(maxsize=20_000)
def pronunciations(word: str) -> tuple[Sounds, ...]:
    """The ways to say a lower-case word, the usual one first. A word with no Latin letter has no sounds."""
    return look_up(word) or (_from_ending(word) or _from_compound(word) or _from_letters(word),)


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


def _from_letters(word: str) -> Sounds:
    letters = re.sub("[^a-z]", "", word)
    sounds: list[str] = []
    position = 0
    while position < len(letters):
        match, said = next((m, s) for rule, s in _LETTER_RULES if (m := rule.match(letters, position)))
        sounds += said
        position = match.end()
    return tuple(sounds)
