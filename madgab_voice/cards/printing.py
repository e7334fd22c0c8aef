"""A PDF of cards to cut out: puzzles on odd pages, and each answer behind its puzzle."""

import locale
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from fpdf import FPDF, ViewerPreferences

from madgab_voice.cards.card import Card
from madgab_voice.printable import printable

Paper = Literal["a4", "letter"]

COLUMNS, ROWS = 2, 4

# Millimetres. The grid is centred, so that it falls on itself when a sheet is turned over.
_WIDTH, _HEIGHT = 90.0, 61.0
_PADDING = 6.0
_STRIP = 5.0  # for the small print at the top and the bottom
_LINE_HEIGHT = 0.42  # for each point of type
_BIG, _SMALL = 26.0, 8.5
_BUILT_IN_ENCODING = "windows-1252"
_LETTER_COUNTRIES = ("_US", "_CA", "_MX", "_PH", "United States", "Canada")
# For letters that PDF's own Helvetica lacks.
_WIDER_FONTS = (
    "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/TTF/DejaVuSans-Bold.ttf",
    "/System/Library/Fonts/Supplemental/Arial Bold.ttf",
    "C:/Windows/Fonts/arialbd.ttf",
)


@dataclass(frozen=True, slots=True)
class Printout:
    """`replaced` holds the characters that no font had."""

    pdf: bytes
    sheets: int
    replaced: str


def local_paper() -> Paper:
    try:
        region = locale.getlocale()[0] or ""
    except ValueError:
        return "a4"
    return "letter" if region.endswith(_LETTER_COUNTRIES) else "a4"


def print_cards(cards: Sequence[Card], paper: Paper) -> Printout:
    """For printing on both sides, flipped on the long edge."""
    characters = {c for card in cards for c in printable(card.puzzle + card.answer + _small_print(card))}
    sheets = _Sheets(paper, characters)
    starts = range(0, len(cards), COLUMNS * ROWS)
    for start in starts:
        sheets.add_sheet(cards[start : start + COLUMNS * ROWS], start + 1)
    return Printout(bytes(sheets.pdf.output()), len(starts), "".join(sorted(map(chr, sheets.stand_ins))))


def _small_print(card: Card) -> str:
    return "".join((card.category, card.hint, *card.also))


def _is_built_in(character: str) -> bool:
    return bool(character.encode(_BUILT_IN_ENCODING, "ignore"))


def _stand_in(character: str) -> str:
    """The letter without its accent, or a question mark."""
    return "".join(filter(_is_built_in, unicodedata.normalize("NFKD", character))) or "?"


class _Sheets:
    def __init__(self, paper: Paper, characters: set[str]) -> None:
        self.pdf = pdf = FPDF(format=paper)
        pdf.core_fonts_encoding = _BUILT_IN_ENCODING
        pdf.set_auto_page_break(False)
        pdf.set_title("Cards for madgab-voice")
        pdf.viewer_preferences = ViewerPreferences(duplex="DuplexFlipLongEdge", print_scaling="None")
        has_glyph = self._choose_font(characters)
        self.stand_ins = {ord(c): _stand_in(c) for c in characters if not has_glyph(c)}
        self._left = (pdf.w - COLUMNS * _WIDTH) / 2
        self._top = (pdf.h - ROWS * _HEIGHT) / 2

    def _choose_font(self, characters: set[str]) -> Callable[[str], bool]:
        wider = next((path for path in _WIDER_FONTS if Path(path).is_file()), None)
        if wider is None or all(map(_is_built_in, characters)):
            self.pdf.set_font("Helvetica", "B")
            return _is_built_in
        self.pdf.add_font("wider", fname=wider)
        self.pdf.set_font("wider")
        glyphs = getattr(self.pdf.current_font, "cmap", {})
        return lambda character: ord(character) in glyphs

    def add_sheet(self, cards: Sequence[Card], first_number: int) -> None:
        for is_back in (False, True):
            self.pdf.add_page()
            for index, card in enumerate(cards):
                row, column = divmod(index, COLUMNS)
                x = self._left + _WIDTH * (COLUMNS - 1 - column if is_back else column)
                y = self._top + _HEIGHT * row
                (self._back if is_back else self._front)(card, first_number + index, x, y)

    def _front(self, card: Card, number: int, x: float, y: float) -> None:
        # Only the front has lines to cut along, since few printers line up the two sides exactly.
        self.pdf.set_draw_color(150)
        self.pdf.set_dash_pattern(dash=1.5, gap=1.5)
        for offset in (0, 1):
            self.pdf.line(x, y + offset * _HEIGHT, x + _WIDTH, y + offset * _HEIGHT)
            self.pdf.line(x + offset * _WIDTH, y, x + offset * _WIDTH, y + _HEIGHT)
        top = " · ".join(filter(None, (card.category, "hard" if card.difficulty == "hard" else "")))
        self._face(x, y, (top, card.puzzle, str(number)), grey=0)

    def _back(self, card: Card, number: int, x: float, y: float) -> None:
        extras = [f"Also: {'; '.join(card.also)}"] if card.also else []
        extras += [f"Hint: {card.hint}"] if card.hint else []
        # Grey, so that the answer shows less through the paper.
        self._face(x, y, (f"Answer {number}", card.answer, " · ".join(extras)), grey=80)

    def _face(self, x: float, y: float, texts: tuple[str, str, str], grey: int) -> None:
        top, middle, bottom = texts
        self.pdf.set_text_color(110)
        self._fit(top, x, y + _PADDING - 2, _STRIP, _SMALL)
        self._fit(bottom, x, y + _HEIGHT - _PADDING - 2 * _STRIP + 3, 2 * _STRIP, _SMALL)
        self.pdf.set_text_color(grey)
        self._fit(middle, x, y + _PADDING + _STRIP, _HEIGHT - 2 * _PADDING - 3 * _STRIP + 3, _BIG)

    def _fit(self, text: str, x: float, y: float, height: float, size: float) -> None:
        """Centre a text in a band across the card, in the largest type at which it fits."""
        words = printable(text).translate(self.stand_ins).split()
        while True:
            self.pdf.set_font_size(size)
            lines = self._wrap(words, cut_words=size < _SMALL)
            if lines is not None and len(lines) * size * _LINE_HEIGHT <= height:
                break
            size *= 0.92
        step = size * _LINE_HEIGHT
        baseline = y + (height - len(lines) * step) / 2 + 0.78 * step
        for index, line in enumerate(lines):
            self.pdf.text(x + (_WIDTH - self.pdf.get_string_width(line)) / 2, baseline + index * step, line)

    def _wrap(self, words: Sequence[str], cut_words: bool) -> list[str] | None:
        """None if a word is wider than the card."""
        room = _WIDTH - 2 * _PADDING
        lines: list[str] = []
        for word in words:
            if lines and self.pdf.get_string_width(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
            elif self.pdf.get_string_width(word) <= room:
                lines.append(word)
            elif cut_words:
                step = max(1, int(room / max(map(self.pdf.get_string_width, set(word)))))
                lines += [word[start : start + step] for start in range(0, len(word), step)]
            else:
                return None
        return lines
