import io

import pytest
from pypdf import PdfReader

from madgab_voice.cards import printing
from madgab_voice.cards.card import Card
from tests.support.command import madgab


def positions(page):
    """The x and y, in points, of each piece of text."""
    operations = page.get_contents().operations
    places = [operands for operands, operator in operations if operator == b"Td"]
    shown = [str(operands[0]) for operands, operator in operations if operator == b"Tj"]
    return dict(zip(shown, places, strict=True))


def pages(cards, paper="a4"):
    return PdfReader(io.BytesIO(printing.print_cards(cards, paper).pdf)).pages


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_each_answer_is_behind_its_puzzle(paper, width):
    printed = pages([Card(puzzle=f"gab {n}", answer=f"real {n}") for n in range(11)], paper)
    assert (len(printed), round(printed[0].mediabox.width)) == (4, width)
    for n in range(11):
        front, back = (positions(printed[2 * (n // 8) + side]) for side in (0, 1))
        (x, y), (back_x, back_y) = front[f"gab {n}"], back[f"real {n}"]
        assert (x < width / 2) != (back_x < width / 2)
        assert y == back_y


def test_long_text_stays_on_its_card():
    front, back = pages([Card(puzzle="wow " * 40, answer="W" * 300, hint="a long hint " * 80)])
    for page, left in ((front, 42), (back, 297)):
        assert all(left < x < left + 255 and 594 < y < 767 for x, y in positions(page).values())
    assert back.extract_text().count("W") == 300


def test_quotes_and_accents_survive():
    front, back = pages([Card(puzzle="“Calf Fay”", answer="Café – it’s")])
    assert "“Calf Fay”" in front.extract_text()
    assert "Café – it’s" in back.extract_text()


def test_letters_that_no_font_has_are_told(monkeypatch):
    monkeypatch.setattr(printing, "_WIDER_FONTS", ())
    printout = printing.print_cards([Card(puzzle="Duh Vore Jack", answer="Dvořák")], "a4")
    assert printout.replaced == "ř"
    assert "Dvorák" in PdfReader(io.BytesIO(printout.pdf)).pages[1].extract_text()


def test_the_command_never_overwrites_silently(tmp_path):
    deck, pdf = tmp_path / "deck.txt", tmp_path / "cards.pdf"
    deck.write_text("High Dance Seek - Hide and seek")
    pdf.write_text("mine")
    assert "--force" in madgab("cards", "print", deck, "-o", pdf, status=2).stderr
    assert pdf.read_text() == "mine"
    done = madgab("cards", "print", deck, "-o", pdf, "--force", "--paper", "Letter")
    assert "1 card on 1 Letter sheet" in done.stdout
    assert "Hide and seek" in PdfReader(pdf).pages[1].extract_text()
