"""The ways in which people say a written number."""

import re

_LONGEST_CARDINAL = 12  # digits; longer numbers are read out one digit at a time
_FRACTIONS = {"1/2": ["a half", "one half"], "1/4": ["a quarter"], "3/4": ["three quarters"]}
_ROMAN = {"I": 1, "V": 5, "X": 10}

NUMBER = r"\d+:\d\d|[13]/[24](?!\d)|\d+(?:,\d{3})*(?:\.\d+|(?i:st|nd|rd|th|'?s)(?![^\W\d_]))?"
ROMAN_NUMERAL = re.compile(r"(?=..)X{0,2}(IX|IV|V?I{0,3})")


def _words(number: int, kind: str = "cardinal") -> str:
    from num2words import num2words  # slow to import, and most cards have no digits

    return re.sub("[-,]", " ", num2words(number, to=kind))


def _digits(digits: str, zero: str) -> str:
    return " ".join(_words(int(digit)) if int(digit) else zero for digit in digits)


def _whole(digits: str) -> list[str]:
    if len(digits) > _LONGEST_CARDINAL or (len(digits) > 1 and digits.startswith("0")):
        plain = _digits(digits, "oh")
        return [plain.replace("oh oh", "double oh"), plain, _digits(digits, "zero")]
    number = int(digits)
    full = _words(number)
    ways = [full, full.replace(" and ", " ")]
    if number >= 100:
        ways.append(re.sub("^one ", "a ", full))
    if 1100 <= number < 2100:
        ways.insert(0, _words(number, "year"))
    if not 100 < number < 1000 or number % 100 == 0:
        return ways
    return [*ways, _digits(digits, "oh"), _words(number, "year")]


def say_number(written: str) -> list[str]:
    """The readings of a match of `NUMBER`, the likeliest first."""
    written = written.lower()
    if written in _FRACTIONS:
        return _FRACTIONS[written]
    if ":" in written:
        hour, minutes = written.split(":")
        said = _whole(hour.lstrip("0") or "0")[0]
        return [f"{said} o'clock", said] if minutes == "00" else [f"{said} {_whole(minutes)[0]}"]
    digits = re.match(r"[\d,]+", written)
    assert digits is not None
    number, rest = digits[0].replace(",", ""), written[digits.end() :]
    ways = _whole(number)
    if rest.startswith("."):
        return [f"{ways[0]} point {_digits(rest[1:], zero)}" for zero in ("oh", "zero")]
    if rest in ("s", "'s"):
        return [re.sub("y$", "ie", ways[0]) + ("es" if ways[0].endswith("x") else "s")]
    if rest and len(number) <= _LONGEST_CARDINAL:
        return [_words(int(number), "ordinal")]
    return ways


def say_roman(numeral: str) -> list[str]:
    """Both readings, as in "World War II" and in "Henry VIII"."""
    values = [_ROMAN[letter] for letter in numeral]
    number = sum(
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )
    return [_words(number), "the " + _words(number, "ordinal")]
