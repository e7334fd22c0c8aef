"""Reading users' files, whatever saved them."""

import codecs
import re
from pathlib import Path

from madgab_voice.errors import InputError

MOST_BYTES = 20_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark begins this one
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ZERO_PATTERNS = {"0111": "utf-32-le", "1110": "utf-32-be", "0101": "utf-16-le", "1010": "utf-16-be"}
_OTHER_KINDS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"PK\x03\x04": "a zip, a workbook or a document",
    b"\x1f\x8b": "compressed",
}
_SAMPLE = 20_000
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")

# Windows, old Macs and DOS. They differ only in marks and accents, and a general detector does badly on
# a short English list, so each is tried and the one whose odd characters sit where such characters do wins.
_WESTERN = ("cp1252", "mac_roman", "cp850")
_ACCENTED = "àáâãäåçèéêëíîïñóôöøúûüß"
_IN_PLACE = re.compile(
    rf"(?<=[A-Za-z])[{_ACCENTED}]|[{_ACCENTED}](?=[a-z])|(?<![A-Za-z])[ÉÀÅÇÖÜ](?=[a-z])|(?<=[A-Z]{{2}})[ÉÑ]"
    r"|(?<=[A-Za-z])’|(?<![A-Za-z])[“‘«¿¡£€•]|[”…»](?![A-Za-z])|(?<=\s)[–—](?=\s)|(?<=[a-z])[–—]"
)
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{4}")


def read_bytes(path: Path) -> bytes:
    """A file's contents, or an `InputError` that says why they cannot be had."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"There is no file {path}.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    require_small(data, str(path))
    return data


def require_small(data: bytes, name: str) -> None:
    if len(data) > MOST_BYTES:
        raise InputError(f"{name} is too big: the most is {MOST_BYTES // 1_000_000} MB.")


def read_text(path: Path) -> str:
    """A text file in any usual encoding, with every line end as a line feed."""
    return decode_text(read_bytes(path), str(path))


def decode_text(data: bytes, name: str = "The file") -> str:
    """Text in any usual encoding, with every line end as a line feed. `name` is for messages."""
    require_small(data, name)
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise InputError(f"{name} is {kind}, not text. Save it as plain text or CSV.")
    text = _decode(data).replace("\ufeff", "").rstrip("\x00\x1a")
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > max(2, len(sample) // 50) or sample.startswith("\x00"):
        raise InputError(f"{name} is not a text file.")
    for line_end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return text


def _decode(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    partly = data.decode("utf-8", errors="surrogateescape")
    if re.search("[\u00a0-\u00ff\u2010-\u2026\ufeff]", partly):  # UTF-8 with some Windows text pasted in
        return partly.translate({0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)})
    return data.decode(_narrow_encoding(data), errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, the zero bytes of Latin letters show the width and the order.
    lanes = [data[start:_SAMPLE:4] for start in range(4)]
    return _ZERO_PATTERNS.get("".join("1" if 2 * lane.count(0) > len(lane) else "0" for lane in lanes))


def _narrow_encoding(data: bytes) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 100) if first else 0
    sample = data[start : start + _SAMPLE]
    if _FOREIGN_WORD.search(sample):
        import charset_normalizer

        if guess := charset_normalizer.from_bytes(sample).best():
            return guess.encoding
    return max(_WESTERN, key=lambda encoding: len(_IN_PLACE.findall(sample.decode(encoding, "replace"))))
