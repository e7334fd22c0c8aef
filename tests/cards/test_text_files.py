import pytest

from madgab_voice.cards.text_files import MOST_BYTES, decode_text, read_text
from madgab_voice.errors import InputError

WIDE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", [*WIDE, "cp1252", "mac_roman"])
@pytest.mark.parametrize("text", ["café quiz", "“High Dance” – it’s", "piñata, crème brûlée", "it’s", "Über"])
def test_encodings(encoding, text):
    assert decode_text(f"one\r\n{text}\rtwo\n".encode(encoding)) == f"one\n{text}\ntwo\n"


def test_dos_accents():
    assert decode_text("café quiz, jalapeño\x1a".encode("cp850")) == "café quiz, jalapeño"


def test_windows_text_pasted_into_utf8():
    assert decode_text("café ".encode() + "it’s".encode("cp1252")) == "café it’s"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(range(256)), "not a text file"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x10", "not a text file"),
        (b"%PDF-1.4", "a PDF"),
        (b"{\\rtf1", "RTF"),
    ],
)
def test_other_kinds_of_file(data, cause):
    with pytest.raises(InputError, match=cause):
        decode_text(data)


def test_paths_that_cannot_be_read(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    for name, cause in {"big": "20 MB", "none": "no file", ".": "a folder", "big/x": "Cannot read"}.items():
        with pytest.raises(InputError, match=cause):
            read_text(tmp_path / name)
