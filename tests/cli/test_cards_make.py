import csv

import pytest

from madgab_voice.cards.decks import read_deck
from tests.support.command import json_lines, madgab


def test_a_phrase_gives_ranked_puzzles_without_a_model(home):
    (result,) = json_lines(madgab("cards", "make", "Happy anniversary", "--json"))
    assert result["answer"] == "Happy anniversary"
    assert len(result["puzzles"]) == 5
    shown = madgab("cards", "make", "Happy", "anniversary", "--count", 1).stdout
    assert shown == f"Happy anniversary\n  1. {result['puzzles'][0]}\n"
    assert not home.exists()


def test_a_batch_keeps_its_order_past_a_bad_line(tmp_path):
    batch = tmp_path / "week.txt"
    batch.write_text(
        '1. Crème brûlée\r\n\r\n???\r\n- "solar system"\r\nzorblax attack\r\n', encoding="utf-16"
    )
    done = madgab("cards", "make", "--batch", batch, "--json", status=2)
    found = json_lines(done)
    assert [result["answer"] for result in found] == ["Crème brûlée", "???", "solar system", "zorblax attack"]
    assert [bool(result["puzzles"]) for result in found] == [True, False, True, True]
    assert "no words to say" in found[1]["error"]
    assert "line 3" in done.stderr
    assert '"zorblax" is not in the dictionary' in done.stderr


def test_a_batch_is_saved_as_a_deck_whose_cells_stay_text(tmp_path):
    batch, deck = tmp_path / "week.txt", tmp_path / "week.csv"
    batch.write_text("water cycle\n=sum of parts\n")
    found = json_lines(madgab("cards", "make", "--batch", batch, "--save", deck, "--json"))
    saved = [(card.answer, card.puzzle) for card in read_deck(deck).cards]
    assert saved == [(result["answer"], result["puzzles"][0]) for result in found]
    rows = csv.DictReader(deck.read_text(encoding="utf-8-sig").splitlines())
    assert [row["answer"] for row in rows] == ["water cycle", "'=sum of parts"]


def test_a_deck_is_replaced_only_by_force(tmp_path):
    deck = tmp_path / "mine.tsv"
    deck.write_text("precious")
    assert "already exists" in madgab("cards", "make", "water cycle", "--save", deck, status=2).stderr
    assert deck.read_text() == "precious"
    madgab("cards", "make", "water cycle", "--save", deck, "--force")
    assert "water cycle" in deck.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give either one phrase or --batch"),
        (["tea time", "--batch", "week.txt"], "Give either one phrase or --batch"),
        ([""], "empty"),
        (["привет"], "Latin alphabet"),
        (["--batch", "no-such-file.txt"], "There is no file"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    assert cause in madgab("cards", "make", *arguments, status=2).stderr
