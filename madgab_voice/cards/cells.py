"""The text of one cell: tidying what people type, and guarding what a spreadsheet would change."""

import re
import unicodedata

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\u00ad\ufeff"))
_QUOTES = {'"': '"”', "“": '”"“', "”": "”", "„": "“”", "«": "»", "'": "'", "‘": "’'", "`": "`"}
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# A formula, a number, a date or a truth value to a spreadsheet; or quotes and bullets that `unwrap` and
# `split_marker` would remove.
_AT_RISK = re.compile(
    rf"""(?isx) '* (?: [\t\r\n] | \s* (?: [^\w\s'] | _ | \d+(?!\d|\ [a-z]{{3}}) | \d+\ {_MONTH}\W*\d*$
    | {_MONTH}[\s/-]\d[\d\s,/-]*$ | (?:true|false)$ | [a-z]\) ) ) | '.*'$"""
)
_MARKER = re.compile(
    r"""(?x) (?: [-*+>–—]\s+ (?:\[[ xX]\]\s+)? | [•◦▪▫‣·●○■□☐✓➢➤\uf0b7]\s* )?
    (?: (?: \((?P<a>\d{1,6})\) | \[(?P<b>\d{1,6})\] | \#(?P<c>\d{1,6})(?:[.):]|\s+[-–—])?(?=\s)
          | (?P<d>\d{1,6}) (?: \.?\) | [.:](?!\d) | \s[-–—](?=\s.+\s[-–—=]\s) )
          | (?P<e>[a-zA-Z])\) ) \s* (?=\S) )?"""
)


def guard_cell(text: str) -> str:
    """Text for a CSV or TSV cell that a spreadsheet will not run as a formula or turn into a date."""
    return "'" + text if _AT_RISK.match(text) else text


def is_guarded(cell: str) -> bool:
    return cell.startswith("'") and _AT_RISK.match(cell[1:]) is not None


def squeeze(text: str) -> str:
    """Single spaces, and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def unwrap(text: str) -> str:
    """Without the quotes or Markdown emphasis around the whole of it."""
    for _ in range(3):
        text = text.strip()
        opening, closing = text[:1], text[-1:]
        if len(text) < 3 or opening.isalnum():
            break
        if opening in "*_" and closing == opening:
            inner, inside = text.strip(opening), opening
        elif closing in _QUOTES.get(opening, ""):
            inner, inside = text[1:-1], "" if opening in "'‘" else closing
        else:
            break
        if inside and inside in inner:  # "one" and "two"
            break
        text = inner
    return text.strip()


def cell_text(cell: str) -> str:
    """What a cell says. A guarded cell is taken to the letter."""
    if is_guarded(cell):
        return cell[1:]
    return unwrap(cell[1:] if cell.startswith('="') else cell)


def split_marker(text: str) -> tuple[str, str]:
    """A list item's number (empty for a bullet or nothing) and the rest."""
    marker = _MARKER.match(text)
    assert marker is not None  # every part is optional
    number = marker[marker.lastgroup] if marker.lastgroup else ""
    return number.lower().lstrip("0") or number, text[marker.end() :]
