"""JSON, JSON Lines and JSON with comments, parsed so that each value knows its line and no key is lost."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from madgab_voice.cards.drafts import MOST_LINES, FileError, Place, Reading, require_few

MOST_DEPTH = 40

_MOST_VALUES = 3 * MOST_LINES
# An unclosed string or comment runs to its end, so that no text is scanned twice.
_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_COMMENTS = re.compile(rf"({_STRING})|//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?")
_LAST_COMMAS = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_TOKEN = re.compile(rf'{_STRING}|[\[{{\n]|[^\s"\[\]{{}},:]++')
_SPACE = re.compile(r"[\s,]*")


@dataclass(frozen=True, slots=True)
class Scalar:
    place: Place
    text: str


@dataclass(frozen=True, slots=True)
class Array:
    place: Place
    items: "list[Value]"


@dataclass(frozen=True, slots=True)
class Object:
    place: Place
    members: "list[tuple[Scalar, Value]]"


Value = Scalar | Array | Object

_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str, strict=False
)


def parse_json(text: str, reading: Reading) -> list[Value]:
    """The top-level values. A broken line of JSON Lines becomes a problem; other faults raise."""
    require_few(text.count(",") + text.count("{") + text.count("["), _MOST_VALUES, "values")
    try:
        return _documents(text, 1)
    except json.JSONDecodeError:
        for extras in (_COMMENTS, _LAST_COMMAS):
            text = extras.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
    try:
        return _documents(text, 1)
    except json.JSONDecodeError as error:
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        if len(lines) < 2 or 2 * sum(line[0] + line.rstrip()[-1] in ("{}", "[]") for _, line in lines) < len(
            lines
        ):
            raise BrokenJsonError(
                f"is not valid JSON: line {error.lineno}, column {error.colno}: {error.msg}."
            ) from None
    values = []
    for number, line in lines:
        try:
            values += _documents(line, number)
        except json.JSONDecodeError as error:
            reading.refuse(Place(number), f"not valid JSON: {error.msg}.")
    return values


class BrokenJsonError(FileError):
    """The text is not JSON, though it begins like it."""


def _documents(text: str, first_line: int) -> list[Value]:
    parsed = []
    position = 0
    try:
        while (position := _skip_space(text, position)) < len(text):
            value, position = _DECODER.raw_decode(text, position)
            parsed.append(value)
    except RecursionError:
        raise _too_deep() from None
    places = _places(text, first_line)
    return [_located(value, places, 0) for value in parsed]


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _too_deep() -> FileError:
    return FileError(f"is nested too deeply: the most is {MOST_DEPTH} levels.")


def _places(text: str, line: int) -> Iterator[Place]:
    """The place of each key and value, in the order that `_located` meets them."""
    place = Place(line)
    for token in _TOKEN.finditer(text):
        if token[0] == "\n":
            place = Place(place.line + 1)
        else:
            yield place
    while True:
        yield place


def _located(value: object, places: Iterator[Place], depth: int) -> Value:
    if depth > MOST_DEPTH:
        raise _too_deep()
    place = next(places)
    if isinstance(value, str):
        return Scalar(place, value)
    if isinstance(value, list):
        return Array(place, [_located(item, places, depth + 1) for item in value])
    if isinstance(value, tuple):
        return Object(place, [(Scalar(next(places), k), _located(v, places, depth + 1)) for k, v in value])
    return Scalar(place, "")  # null, true and false are no text
