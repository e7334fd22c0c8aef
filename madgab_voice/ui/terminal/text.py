"""Laying out styled lines by their width on a terminal. Styles are prompt_toolkit's. Text is no markup."""

import math
from collections.abc import Iterable

from prompt_toolkit.utils import get_cwidth

from madgab_voice.printable import printable
from madgab_voice.ui.terminal.letters import block_letters

Line = list[tuple[str, str]]

GOOD, NEAR, BAD, INFO = "bold ansigreen", "bold ansiyellow", "bold ansibrightred", "ansicyan"
BOLD, FAINT = "bold", "ansibrightblack"


def width_of(line: Line) -> int:
    return sum(get_cwidth(text) for _, text in line)


def shortened(text: str, width: int) -> str:
    return text if get_cwidth(text) <= width else _head(text, width - 1) + "…"


def clipped(line: Line, width: int) -> Line:
    """All that is drawn comes through here, and is made printable."""
    kept = []
    for style, text in line:
        if width > 0:
            kept.append((style, shortened(printable(text), width)))
            width -= get_cwidth(kept[-1][1])
    return kept


def centred(line: Line, width: int) -> Line:
    return [("", " " * ((width - width_of(line)) // 2)), *line]


def spread(left: Line, right: Line, width: int, style: str = "") -> Line:
    """One at each edge. The left gives way."""
    left = clipped(left, width - width_of(right) - 1)
    return [*left, (style, " " * (width - width_of(left) - width_of(right))), *right]


def flowed(items: Iterable[Line], width: int, gap: str = " ") -> list[Line]:
    """As many items on each line as fit."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + len(gap) + width_of(item) <= width:
            lines[-1] += [("", gap), *item]
        else:
            lines.append([*item])
    return lines


def wrapped(text: str, style: str, width: int) -> list[Line]:
    words = ([("", piece)] for word in printable(text).split() for piece in _pieces(word, width))
    return [[(style, "".join(piece for _, piece in line))] for line in flowed(words, width)]


def paragraph(text: str, style: str, width: int) -> list[Line]:
    return [centred(line, width) for line in wrapped(text, style, width - 2)]


def headline(text: str, style: str, width: int, height: int) -> list[Line]:
    """In block letters if they fit, and always as plain text too."""
    plain = paragraph(text, f"{BOLD} {style}", width)
    large = block_letters(text, width - 2, height - len(plain))
    return [*(centred([(style, row)], width) for row in large), *plain]


def table(rows: list[list[Line]], width: int) -> list[Line]:
    """Centred, in columns. Empty if it does not fit."""
    sizes = [max(map(width_of, column)) + 2 for column in zip(*rows, strict=True)]
    if sum(sizes) > width:
        return []
    padded = ((spread(cell, [], size) for cell, size in zip(row, sizes, strict=True)) for row in rows)
    return [centred([part for cell in row for part in cell], width + 2) for row in padded]


def bar(share: float, width: int, style: str) -> Line:
    full = round(max(0.0, min(1.0, share)) * width)
    return [(style, "━" * full), (FAINT, "·" * (width - full))]


def countdown(left: float | None, seconds: float | None, width: int) -> list[Line]:
    if left is None or not seconds:
        return []
    style = BAD if left <= min(5, seconds / 3) else NEAR if left <= seconds / 3 else GOOD
    clock = " {}:{:02} ".format(*divmod(math.ceil(left), 60))
    return [[(style, clock), *bar(left / seconds, width - len(clock) - 1, style)]]


def middle(lines: list[Line], height: int) -> list[Line]:
    """Exactly this many lines."""
    above: list[Line] = [[]] * ((height - len(lines)) // 2)
    return [*above, *lines, *[[]] * height][: max(0, height)]


def _head(text: str, width: int) -> str:
    for index, character in enumerate(text):
        width -= get_cwidth(character)
        if width < 0:
            return text[:index]
    return text


def _pieces(word: str, width: int) -> Iterable[str]:
    while word:
        piece = _head(word, width) or word[0]
        yield piece
        word = word[len(piece) :]
