import datetime

import pytest

from madgab_voice.cards.decks import parse_deck
from madgab_voice.errors import InputError
from tests.cards.samples import A1, A2, A3, P1, P2, P3, PAIRS, pairs, unzipped, workbook, zipped

HEADER = ("Puzzle", "Answer")


def read(sheets, **options):
    return parse_deck(workbook(sheets, **options), "misnamed.csv")


def test_a_table_away_from_the_corner():
    rows = [[], [None, "Quiz"], [], [None, "No.", "Answer", "Gab"]]
    deck = read({"Sheet1": rows + [[None, n, a, p] for n, (p, a) in enumerate(PAIRS)]})
    assert (pairs(deck), deck.problems) == (PAIRS, ())
    assert [place.line for place in deck.places] == [5, 6, 7]


def test_sheets_are_categories_and_other_sheets_are_told():
    sheets = {"Scores": [["Ann", "won"]], "Games": [HEADER, PAIRS[0]], "Sayings": PAIRS[1:], "Old": PAIRS}
    deck = read(sheets, hidden=["Old"])
    assert pairs(deck) == PAIRS
    assert [card.category for card in deck.cards] == ["Games", "Sayings", "Sayings"]
    assert str(deck.places[2]) == 'sheet "Sayings", line 2'
    assert ['"Old"' in deck.notes[0], '"Scores"' in deck.notes[1]] == [True, True]


def test_a_sheet_of_notes_gives_no_cards():
    deck = read({"Cards": [HEADER, *PAIRS], "About": [["Saved on Monday"], ["Saved on Sunday"]]})
    assert (pairs(deck), deck.notes) == (PAIRS, ('Left out the sheet "About", which holds no cards.',))


@pytest.mark.parametrize(
    "sheets",
    [
        {"Puzzles": [[1, P1], [2, P2], [3, P3]], "Answers": [[1, A1], [2, A2], [3, A3]]},
        {"Sheet1": [["Puzzle"], [P1], [P2], [P3]], "Sheet2": [["Answer"], [A1], [A2], [A3]]},
        {"Sheet1": [[f"{p} - {a}"] for p, a in PAIRS]},
    ],
)
def test_lists_in_one_column(sheets):
    deck = read(sheets)
    assert (pairs(deck), deck.problems) == (PAIRS, ())


def test_numbers_read_as_typed_and_dates_are_reported():
    rows = [HEADER, ("Nine Teen Ate Deaf Oar", 1984), ("Sev Vanilla Van", datetime.date(2024, 7, 11))]
    deck = read({"Sheet1": [*rows, ("Sev Vanilla Van", "7-11")]})
    assert [card.answer for card in deck.cards] == ["1984", "7-11"]
    assert (deck.problems[0].line, "Format it as text" in deck.problems[0].cause) == (3, True)


def test_opendocument():
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(p)}{cell.format(a)}</table:table-row>" for p, a in PAIRS)
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<office:document-content><table:table table:name="S">{rows}</table:table>'
        "</office:document-content>",
    }
    assert pairs(parse_deck(zipped(members), "deck.ods")) == PAIRS


@pytest.mark.parametrize("corner", [b"XFD1048576", b"Z400000"])
def test_a_huge_sparse_sheet_is_refused(corner):
    members = unzipped(workbook({"Sheet1": PAIRS}))
    name = "xl/worksheets/sheet1.xml"
    members[name] = members[name].replace(b'<c r="B3"', b'<c r="' + corner + b'"')
    with pytest.raises(InputError, match=r"too big.*stray cell"):
        parse_deck(zipped(members), "deck.xlsx")


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        (lambda: {"xl/sharedStrings.xml": bytes(110_000_000)}, "100 MB unpacked"),
        (lambda: {"word/document.xml": "<w/>"}, "plain text"),
        (lambda: {"photo.jpg": "x"}, "not a workbook"),
    ],
)
def test_other_zips_are_refused(members, cause):
    with pytest.raises(InputError, match=cause):
        parse_deck(zipped(members()), "deck.xlsx")
