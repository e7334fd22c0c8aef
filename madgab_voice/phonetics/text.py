"""Written text to the lower-case words that a person would say."""

import itertools
import re
import unicodedata

from madgab_voice.phonetics.dictionary import look_up
from madgab_voice.phonetics.numbers import NUMBER, ROMAN_NUMERAL, say_number, say_roman

Words = tuple[str, ...]

MOST_READINGS = 8

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("’‘ʼ`´′", "'"),
        **{"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L"},
        **{"đ": "d", "ð": "th", "þ": "th", "Þ": "Th", "ı": "i", "½": " 1/2", "¼": " 1/4", "¾": " 3/4"},
        **dict.fromkeys("™®©\u00ad\u200d", ""),
    }
)
_SPOKEN = {
    "&": ["and"], "+": ["plus", "and"], "%": ["percent"], "@": ["at"], "=": ["equals"], "°": ["degrees"],
    "×": ["times"], "π": ["pi"], "mr": ["mister"], "mrs": ["missus"], "ms": ["miz", "miss"],
    "dr": ["doctor", "drive"], "st": ["saint", "street"], "mt": ["mount"], "vs": ["versus"], "jr": ["junior"],
    "sr": ["senior"], "etc": ["et cetera"], "prof": ["professor"], "capt": ["captain"], "sgt": ["sergeant"],
    "ave": ["avenue", "ave"], "bros": ["brothers", "bros"], "ok": ["okay"], "xmas": ["christmas", "ex mass"],
    "n": ["n", "and"],
}  # fmt: skip
_CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro"}
_TOKEN = re.compile(rf"(?P<sign>[$£€#]?)(?P<number>{NUMBER})|[^\W\d_]+(?:'[^\W\d_]+)*|[&+%@=°×]")
_ELIDED_AND = re.compile(r"(?i)\s*'n'\s*|\s'n\s|\sn'\s")
_LONGEST_INITIALS = 4


def spoken_words(text: str) -> Words:
    """The likeliest reading of a text: "Mr. & Mrs." gives mister, and, missus."""
    return tuple(word for ways in _tokens(text) for word in ways[0].split())


def readings(text: str) -> list[Words]:
    """The ways to read a text aloud, the likeliest first: "101" has several."""
    choices = itertools.islice(itertools.product(*_tokens(text)), MOST_READINGS)
    return list(dict.fromkeys(tuple(" ".join(choice).split()) for choice in choices))


def _tokens(text: str) -> list[list[str]]:
    decomposed = unicodedata.normalize("NFKD", text.translate(_PLAIN))
    plain = _ELIDED_AND.sub(" and ", "".join(c for c in decomposed if not unicodedata.combining(c)))
    return [list(dict.fromkeys(_say(token))) for token in _TOKEN.finditer(plain)]


def _say(token: re.Match[str]) -> list[str]:
    if not token["number"]:
        return _say_word(token[0])
    ways = say_number(token["number"])
    if token["sign"] == "#":
        return [f"number {way}" for way in ways]
    if unit := _CURRENCIES.get(token["sign"]):
        return [f"{way} {unit}{plural}" for way in ways for plural in ([""] if way == "one" else ["s", ""])]
    return ways


def _say_word(written: str) -> list[str]:
    word = written.lower()
    if word in _SPOKEN:
        return _SPOKEN[word]
    if ROMAN_NUMERAL.fullmatch(written):
        return say_roman(written)
    if word.isascii() and word.isalpha() and not look_up(word) and len(word) <= _LONGEST_INITIALS:
        if not re.search("[aeiouy]", word):
            return [" ".join(word)]
        if written.isupper():
            return [word, " ".join(word)]
    return [word]
