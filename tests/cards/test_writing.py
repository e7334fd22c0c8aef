import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madgab_voice.cards.card import Card
from madgab_voice.cards.cells import cell_text, guard_cell
from madgab_voice.cards.decks import read_deck
from madgab_voice.cards.writing import write_deck
from madgab_voice.errors import InputError

AWKWARD = [
    "=SUM(A1)", "+ one", "- two", "@home", "'=quoted", '"Hello"', "'Tis", "'so'", "a;=b",
    "7-11", "1984", "1. first", "TRUE", "May 4", "café, “crème”", "*starred*", "a) b", "# one", "Note:",
]  # fmt: skip
CARDS = [
    Card(puzzle=text, answer=text, hint=text, category=text, also=(text, "other"), difficulty="hard")
    for text in AWKWARD
]


@pytest.mark.parametrize("ending", ["csv", "tsv", "json"])
def test_a_written_deck_reads_back_the_same(tmp_path, ending):
    for cards in (CARDS, *([card] for card in CARDS)):
        write_deck(cards, tmp_path / f"deck.{ending}", overwrite=True)
        assert list(read_deck(tmp_path / f"deck.{ending}").cards) == cards


def test_no_cell_is_a_formula_or_a_date(tmp_path):
    write_deck(CARDS, tmp_path / "deck.csv")
    with (tmp_path / "deck.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = {cell for row in csv.reader(file) for cell in row}
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert {"'7-11", "'1984", "'TRUE", "'May 4", "'Tis", "other"} - cells == {"other"}


@settings(max_examples=500)
@given(st.text("'\"=+-@*_“”`1.) a", max_size=6).map(str.strip))
def test_a_guarded_cell_says_the_same(text):
    assert cell_text(guard_cell(text)) == text


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "mine.csv").write_text("mine")
    for name, cause in {"mine.csv": "already exists", "a.doc": r"\.csv", "no/a.csv": "no folder"}.items():
        with pytest.raises(InputError, match=cause):
            write_deck(CARDS, tmp_path / name)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
