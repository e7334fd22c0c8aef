import csv
import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from madgab_voice.cards.card import Card
from madgab_voice.cards.cells import cell_text
from madgab_voice.session.practice import everyones_stats, player_stats
from madgab_voice.session.practice.progress import read_progress
from madgab_voice.session.practice.stats import summarise
from tests.practice.rounds import CHEESE, SEEK, Round
from tests.support.command import json_lines, madgab
from tests.support.microphone import Running

FIRST_FORMAT = Path(__file__).parents[1] / "fixtures" / "progress" / "v1"


@pytest.fixture
def anns_file(home):
    """Never change this fixture: files like it are in players' homes."""
    shutil.copytree(FIRST_FORMAT, home / "progress")
    return next((home / "progress").iterdir())


def test_the_first_format_is_read_for_good(anns_file):
    stats = summarise(read_progress("Ann"), date(2026, 3, 5))
    assert (stats.player, stats.played, stats.solved, stats.hints, stats.seconds) == ("Ann", 8, 5, 6, 190)
    assert (stats.streak, stats.best_streak, stats.day_streak, stats.median_seconds) == (2, 3, 2, 12)
    assert summarise(read_progress("Ann"), date(2026, 3, 6)).day_streak == 0
    Round([SEEK], player="ANN").type(SEEK.answer)
    assert (player_stats("ann").player, player_stats("ann").streak) == ("Ann", 3)


def test_stats_are_charted_in_plain_text_and_given_as_json(anns_file):
    assert madgab("stats").stdout.splitlines()[-4:] == [
        "  Latest days (# solved, . missed)",
        "  2026-03-01  3 of 4  ###.",
        "  2026-03-03  0 of 2  ..",
        "  2026-03-04  2 of 2  ##",
    ]
    (line,) = json_lines(madgab("stats", "--player", "ann", "--json"))
    assert line["days"][1] == {"day": "2026-03-03", "played": 2, "solved": 0, "hints": 4, "seconds": 90}


def test_an_unknown_player_is_told_who_there_is(anns_file):
    assert "There is progress for: Ann." in madgab("stats", "--player", "Bo", status=2).stderr


def test_two_programs_at_once_lose_nothing_even_when_killed(tmp_path):
    deck = tmp_path / "deck.tsv"
    deck.write_text(f"{SEEK.puzzle}\t{SEEK.answer}\n{CHEESE.puzzle}\t{CHEESE.answer}\n")
    arguments = ("practice", "--typed", "--in-order", "--deck", deck)
    with Running(*arguments) as one, Running(*arguments) as other:
        for each in (one, other):
            each.wait_for("card")
        for each in (one, other):
            each.type(SEEK.answer)
        for each in (one, other):
            each.wait_for("point")
            each.process.kill()
    assert player_stats("You").solved == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:200], "is damaged"),
        (lambda text: text.replace('"shown"', '"eaten"'), "is damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 2}), "newer madgab-voice"),
    ],
)
def test_a_file_that_cannot_be_read_is_reported_once_and_left_alone(anns_file, change, cause):
    anns_file.write_text(content := change(anns_file.read_text()))
    played = Round([SEEK, CHEESE], player="Ann", in_order=True).type(SEEK.answer, CHEESE.answer)
    (told,) = played.of("message", "message")
    assert cause in told and "not being saved" in told
    assert played.of("summary", "solved") == [2]
    assert anns_file.read_text() == content


def test_one_damaged_file_does_not_hide_the_other_players(anns_file):
    (anns_file.parent / "other.json").write_text("{")
    done = madgab("stats", status=2)
    assert "Solved: 5 of 8" in done.stdout and "other.json is damaged" in done.stderr


def test_what_could_not_be_saved_is_saved_with_the_next_card(home):
    home.write_text("in the way")
    replies = iter([lambda: SEEK.answer, lambda: home.unlink() or CHEESE.answer])
    played = Round([SEEK, CHEESE], in_order=True).play(lambda _: next(replies)())
    assert "not being saved" in played.of("message", "message")[0]
    assert player_stats("You").solved == 2


def test_any_name_is_a_player_of_its_own_inside_the_home(home, tmp_path):
    names = ["../../up", "a/b\\c", "CON", ".", "..", "x" * 5000, "李", "🙂", "\x1b[2J\x00", "bad\udcff"]
    for name in names:
        Round([SEEK], player=name).type(SEEK.answer)
    stats, faults = everyones_stats()
    assert ([each.solved for each in stats], faults) == ([1] * len(names), [])
    assert all(each.player.isprintable() for each in stats)
    assert {path.parent for path in tmp_path.rglob("*") if path.is_file()} == {home / "progress"}


def test_names_and_cards_stay_text_in_a_csv_which_is_never_overwritten(tmp_path):
    name, card = '=SUM(1,2);"x"', Card(puzzle="+ sven he leaven", answer="7-11")
    Round([card], player=name).type("show me")
    path = tmp_path / "progress.csv"
    madgab("stats", "--csv", path)
    (row,) = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    cells = [row[field] for field in ("player", "puzzle", "answer")]
    assert all(cell.startswith("'") for cell in cells)
    assert list(map(cell_text, cells)) == [name, card.puzzle, card.answer]
    path.write_text("mine")
    assert "already exists" in madgab("stats", "--csv", path, status=2).stderr
    assert path.read_text() == "mine"
