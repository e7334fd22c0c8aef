"""Block letters that can be read from across a table. `letters.txt` draws them in two heights."""

import functools
from importlib import resources

Glyph = tuple[str, ...]

_SIZES = ((7, 3), (7, 2), (7, 1), (5, 1))  # a font's height in dots, and its magnification
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
_WORD_GAP = 4


@functools.lru_cache(maxsize=16)
def block_letters(text: str, width: int, height: int) -> tuple[str, ...]:
    """The text in the largest letters that fit. Empty if none do, or if the fonts lack a character."""
    words = text.upper().replace("’", "'").split()
    for dots, scale in _SIZES:
        font = _fonts()[dots]
        if not words or not set("".join(words)) <= font.keys():
            break
        lines = _balanced([_joined([font[letter] for letter in word], 1) for word in words], width // scale)
        rows = tuple(row for line in lines for row in _drawn(line, scale))
        if len(rows) <= height and max(map(len, rows)) <= width:
            return rows
    return ()


@functools.cache
def _fonts() -> dict[int, dict[str, Glyph]]:
    fonts: dict[int, dict[str, Glyph]] = {}
    for strip in resources.files(__package__).joinpath("letters.txt").read_text("utf-8").split("\n\n"):
        letters, *rows = (line.split() for line in strip.splitlines())
        fonts.setdefault(len(rows), {}).update(zip(letters, zip(*rows, strict=True), strict=True))
    return fonts


def _joined(glyphs: list[Glyph], gap: int) -> Glyph:
    return tuple(("." * gap).join(row) for row in zip(*glyphs, strict=True))


def _balanced(words: list[Glyph], width: int) -> list[Glyph]:
    """As few lines as will do, as even as they can be."""
    lines = _wrapped(words, width)
    for narrower in range(width, 0, -_WORD_GAP):
        if len(tried := _wrapped(words, narrower)) > len(lines):
            break
        lines = tried
    return lines


def _wrapped(words: list[Glyph], width: int) -> list[Glyph]:
    lines = words[:1]
    for word in words[1:]:
        longer = _joined([lines[-1], word], _WORD_GAP)
        lines[-1:] = [longer] if len(longer[0]) <= width else [lines[-1], word]
    return lines


def _drawn(line: Glyph, scale: int) -> list[str]:
    """A character holds two dots, one above the other. A row of no dots keeps lines apart."""
    dots = ["".join(dot * scale for dot in row) for row in (*line, "." * len(line[0])) for _ in range(scale)]
    pairs = zip(dots[::2], dots[1::2], strict=True)
    return ["".join(_HALVES[a + b] for a, b in zip(upper, lower, strict=True)) for upper, lower in pairs]
