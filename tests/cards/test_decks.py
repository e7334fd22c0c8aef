import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madgab_voice.cards.card import Card, require_speakable
from madgab_voice.cards.decks import builtin_deck, choose, parse_deck
from madgab_voice.errors import InputError
from tests.cards.samples import A1, A2, P1, P2, PAIRS, unzipped, workbook, zipped

CARDS = [
    Card(answer="one", category="Food"),
    Card(answer="two", category="Food", difficulty="hard"),
    Card(answer="three", category="Places"),
    Card(answer="four"),
]


def test_the_built_in_deck_loads_whole():
    deck = builtin_deck()
    assert deck.cards and not deck.problems
    assert all(card.puzzle and card.answer and card.category for card in deck.cards)
    assert "board.tsv" not in {place.sheet for place in deck.places}


def test_choosing():
    assert choose(CARDS) == tuple(CARDS)
    assert choose(CARDS, ["FOOD"], "hard") == (CARDS[1],)
    assert choose(CARDS, ["food", "places"]) == choose(CARDS, ["food, places"]) == tuple(CARDS[:3])
    with pytest.raises(InputError, match=r'no category "fod".*Food, Places'):
        choose(CARDS, ["fod"])
    with pytest.raises(InputError, match="no hard cards in Places"):
        choose(CARDS, ["places"], "hard")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bytes(20_000_001), "20 MB"),
        (lambda: b"puzzle,answer\n" + b"a,b\n" * 100_001, "100,000 cards"),
        (lambda: b"high dance seek - hide and seek\n" * 600_000, "100,000 cards"),
        (lambda: b"a,b\n" * 1_000_000, "lines"),
        (lambda: b"puzzle,answer\na,b" + b"," * 6_000_000, "cells"),
        (lambda: b"[" * 100_000, "nested too deeply"),
        (lambda: b'{"a":' * 50 + b"1" + b"}" * 50, "nested too deeply"),
    ],
)
def test_limits(make, cause):
    with pytest.raises(InputError, match=cause):
        parse_deck(make(), "deck")


def gives_cards_or_a_clear_error(data):
    try:
        deck = parse_deck(data, "my-deck", None)
    except InputError as error:
        assert "my-deck" in str(error)
        with contextlib.suppress(InputError):
            parse_deck(data, "my-deck", "first")
        return
    assert len(deck.cards) == len(deck.places) > 0
    for card in deck.cards:
        assert card.puzzle
        require_speakable(card)


WORDS = [P1, A1, P2, A2, "puzzle", "answer", "Answers", "hint", "category", "columns", "data", "1", "", "é"]
MARKS = [*"\n\n\n\n\t,;|\"'()[]{}:#*-= \r\x00", " - ", "1. ", "2. ", "Q: ", "A: ", "---", "sep=", "\n\n"]
TEXTS = st.lists(st.sampled_from(WORDS + MARKS), max_size=40).map("".join)
VALUES = st.recursive(
    st.sampled_from([*WORDS, None, True, 7, 1.5, "\ud800"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=4),
    max_leaves=12,
)


@settings(max_examples=200)
@given(st.sampled_from([b"", b"\xff\xfe", b"PK\x03\x04", b"[", b"puzzle,answer\n"]), st.binary())
def test_any_bytes(start, rest):
    gives_cards_or_a_clear_error(start + rest)


@settings(max_examples=500)
@given(TEXTS | st.text())
def test_any_text(text):
    gives_cards_or_a_clear_error(text.encode())


@settings(max_examples=300)
@given(VALUES)
def test_any_json(value):
    gives_cards_or_a_clear_error(json.dumps(value).encode())


MEMBERS = unzipped(workbook({"Sheet1": PAIRS}))


@settings(max_examples=15)
@given(st.sampled_from(["xl/workbook.xml", "xl/worksheets/sheet1.xml"]), st.integers(0, 700), st.binary())
def test_any_damage_to_a_workbook(name, position, junk):
    part = MEMBERS[name]
    gives_cards_or_a_clear_error(zipped({**MEMBERS, name: part[:position] + junk + part[position + 9 :]}))


def test_a_damaged_old_workbook():
    with pytest.raises(InputError, match="damaged"):
        parse_deck(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "deck.xls")
