"""Names, settings and cards, chosen from the menu."""

import pytest

from madgab_voice.cards.decks import builtin_deck
from madgab_voice.session.menu import Menu
from madgab_voice.session.options import Options
from madgab_voice.session.saves import unfinished_game
from madgab_voice.session.settings import change_settings, everyones_settings
from madgab_voice.session.table import Table
from tests.access.hosting import NO_SOUND_CARD, Hosted
from tests.game.party import named
from tests.support.command import json_lines, madgab


def typed(*lines, flags=()):
    done = madgab(
        "menu", "--typed", "--no-speak", "--json", *flags, input="\n".join(lines), env=NO_SOUND_CARD
    )
    return json_lines(done)


def naming(*names):
    return ("options", "players", *(line for name in names for line in ("new name", name)), "finished")


def hosted(table, recognizer=None, **access):
    return Hosted(Menu(lambda: {"practice": None}, Options(table)), recognizer, **access)


def test_names_timers_and_length_reach_the_game():
    change_settings("Zoë", {"leniency": "relaxed"})
    players = ("options", "players", "zoë", "new name", "mike", "finished")
    typed(*players, "timers", "Mike", "10 times", "length", "five points", "go back", "classic game")
    setup = unfinished_game().setup
    assert [team.name for team in setup.teams] == ["Zoë", "Mike"]
    assert (setup.stretch, setup.target) == ({"Mike": 10}, 5)
    assert [(each.player, each.time) for each in everyones_settings()] == [("Mike", 10), ("Zoë", 1)]


def test_with_nobody_named_the_first_side_has_your_settings():
    typed("options", "timers", "no timer", "go back", "classic game")
    assert unfinished_game().setup.stretch == {"Red": None}


@pytest.mark.parametrize(
    ("names", "game", "sides"),
    [
        ("A", "classic game", [("A",), ("Red",)]),
        ("ABC", "classic game", [("A",), ("B",), ("C",)]),
        ("ABC", "board game", [("A", "C"), ("B",)]),
        ("ABCDE", "classic game", [("A", "C", "E"), ("B", "D")]),
    ],
)
def test_any_number_of_players_is_seated(names, game, sides):
    typed(*naming(*names), "go back", game)
    assert [team.players for team in unfinished_game().setup.teams] == sides


@pytest.mark.parametrize(
    ("name", "cause"),
    [("pass", "command"), ("ANN", "already"), ("finished", "empty"), ("x" * 61, "too long")],
)
def test_a_bad_name_is_refused_and_the_others_are_kept(name, cause):
    events = typed(*naming("Ann", name)[:-1], "go back", "go back")
    assert [cause in reason for reason in named(events, "refused", "reason")] == [True]
    assert named(events, "option_set", "value") == [["Ann"]]


def test_a_deck_and_its_cards_are_chosen(home):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "empty.txt").write_text("")
    (home / "decks" / "Family_Night.csv").write_text(
        "puzzle,answer,category\nhigh dance seek,hide and seek,Games\nsand tuck laws,santa claus,People\n"
    )
    choices = ("deck", "empty", "family night", "difficulty", "hard", "go back", "category", "people")
    events = typed("options", *choices, "go back", "practice")
    assert ["empty.txt" in reason for reason in named(events, "refused", "reason")] == [True, False]
    assert named(events, "card", "puzzle") == ["sand tuck laws"]


def test_a_damaged_settings_file_is_reported_and_left(home):
    home.mkdir()
    (home / "settings.json").write_text("{oops")
    events = typed("options", "judge", "relaxed", "go back", "go back", "practice")
    assert "settings.json" in named(events, "refused", "reason")[0]
    assert len(named(events, "card")) == 1
    assert (home / "settings.json").read_text() == "{oops"


def test_a_name_is_spelled_and_a_timer_set_by_voice(vosk):
    table = Table(deck=builtin_deck())
    letters = ("bravo", "echo", "zulu", "delete", "alpha")
    said = (
        "options",
        "players",
        "new name",
        *letters,
        "finished",
        "finished",
        "timers",
        "no timer",
        "go back",
    )
    session = hosted(table, vosk, speak=True).run(2.0, *(part for words in said for part in (words, 3.0)))
    assert table.players == ("Bea",)
    assert [(each.player, each.time) for each in everyones_settings()] == [("Bea", None)]
    assert session.times_of("B, E, Z.") and session.of("menu", "choices")[-1] == ("practice", "options")


def test_a_scan_ends_when_someone_else_answers():
    session = hosted(Table(deck=builtin_deck()), plain=True, scan=True).run(
        1.0, typed={0.1: "", 0.5: "options"}
    )
    assert session.of("scanning", "choice") == ["practice"]
    assert session.snapshot.scan.choices == ()


def test_a_switch_gets_a_keyboard_for_a_name_and_a_new_pace_at_once():
    lines = ("options", "scanning", "slowest", "players", "new name", "")
    session = hosted(Table(deck=builtin_deck()), plain=True, scan=True).run(
        22.0, typed=dict(enumerate(lines))
    )
    assert session.snapshot.scan.choices == (
        "write",
        "finished",
        "delete",
        "go back",
        "repeat",
        "help",
        "quit",
    )
    first, second, *_ = session.of("scanning", "at")
    assert second - first == pytest.approx(5, abs=0.1)
