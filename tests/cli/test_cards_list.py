from madgab_voice.cards.decks import builtin_deck
from tests.support.command import json_lines, madgab

DECK = """Gab;Answer;Topic;Level
High Dance Seek;Hide and seek;Games;easy
Lone Lee;;Games;easy
Thee Earl Leap Heard;The early bird;[red]Sayings\x1b[2J;hard
"""


def test_the_built_in_deck_is_the_default():
    listed = json_lines(madgab("cards", "list", "--json"))
    assert [card["answer"] for card in listed] == [card.answer for card in builtin_deck().cards]


def test_cards_go_to_standard_output_and_problems_to_standard_error(tmp_path):
    (tmp_path / "deck.csv").write_text(DECK)
    done = madgab("cards", "list", tmp_path / "deck.csv", "--json", "--category", "games")
    sides = {"puzzle": "High Dance Seek", "answer": "Hide and seek"}
    assert json_lines(done) == [{**sides, "category": "Games", "difficulty": "easy", "hint": "", "also": []}]
    assert 'deck.csv, line 3: "Lone Lee" has no answer.' in done.stderr


def test_the_table_keeps_text_as_text(tmp_path):
    (tmp_path / "deck.csv").write_text(DECK)
    assert madgab("cards", "list", tmp_path / "deck.csv", "--difficulty", "hard").stdout.splitlines() == [
        "Puzzle                Answer          Category          Difficulty",
        "Thee Earl Leap Heard  The early bird  [red]Sayings\ufffd[2J  hard",
    ]


def test_the_flag_settles_unclear_sides(tmp_path):
    (tmp_path / "deck.txt").write_text("ice cream - I scream")
    assert "--answer-side" in madgab("cards", "list", tmp_path / "deck.txt", status=2).stderr
    done = madgab("cards", "list", tmp_path / "deck.txt", "--answer-side", "first", "--json")
    assert json_lines(done)[0]["answer"] == "ice cream"


def test_a_missing_deck(tmp_path):
    assert "no file" in madgab("cards", "list", tmp_path / "none.csv", status=2).stderr
