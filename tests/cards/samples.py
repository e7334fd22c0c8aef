"""Three cards, and workbooks to hold them."""

import io
import zipfile

import openpyxl

PAIRS = [
    ("High Dance Seek", "Hide and seek"),
    ("Thee Earl Leap Heard", "The early bird"),
    ("Up Ease Off Kay Ache", "A piece of cake"),
]
(P1, A1), (P2, A2), (P3, A3) = PAIRS


def pairs(deck):
    return [(card.puzzle, card.answer) for card in deck.cards]


def workbook(sheets, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
