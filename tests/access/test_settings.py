"""Each player's settings, and where they apply."""

import os
import pty
import shutil
import subprocess
from pathlib import Path

import pytest

from madgab_voice.cli.speech_options import download_bar
from madgab_voice.rules import make_setup, parse_team
from madgab_voice.session.access import Asked
from madgab_voice.session.game import GameActivity
from madgab_voice.session.practice import start_practice
from madgab_voice.session.saves import SavedGame
from madgab_voice.session.settings import PlayerSettings, change_settings, everyones_settings
from tests.access.hosting import NO_SOUND_CARD, PAIR
from tests.game.party import ANSWERS, CARDS, PUZZLES, game_options, named, play_typed
from tests.practice.rounds import Round
from tests.support.command import MADGAB, json_lines, madgab

FIXTURE = Path(__file__).parents[1] / "fixtures" / "settings" / "v1.json"


def test_version_1_is_read_for_good(home):
    home.mkdir()
    shutil.copy(FIXTURE, home / "settings.json")
    everything = dict.fromkeys(("speak", "plain", "push_to_talk", "scan"), True)
    assert everyones_settings() == (
        PlayerSettings(player="Ann", time=2.5, leniency="relaxed", speed=1.5, pace=3, **everything),
        PlayerSettings(player="Bo", time=None),
    )


def test_a_change_keeps_the_rest_and_a_reset_forgets():
    madgab("settings", "Ann", "--time", "off", "--speak", "on")
    (ann,) = json_lines(madgab("settings", "ANN!", "--speed", 2, "--json"))
    assert (ann["player"], ann["time"], ann["speak"], ann["speed"]) == ("Ann", None, True, 2)
    madgab("settings", "ann", "--reset")
    assert everyones_settings() == ()


@pytest.mark.parametrize("change", [("--time", "11"), ("--time", "soon"), ("--speed", "nan")])
def test_a_bad_value_is_named(change, home):
    assert change[1] in madgab("settings", "Ann", *change, status=2).stderr
    assert not home.exists()


def test_a_damaged_file_is_kept_and_stops_no_game(home, tmp_path):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert "damaged" in madgab("settings", "Ann", "--time", 2, status=2).stderr
    assert "settings are not in use" in madgab(*game_options(tmp_path, "--typed")).stderr
    assert (home / "settings.json").read_text() == "{"


def test_more_time_is_one_players_own(tmp_path):
    change_settings("ann", {"time": 10})
    events = play_typed(tmp_path, ["ready", "pass", "pass", "pass"], sides=PAIR)
    assert named(events, "turn", "seconds") == [600, 60]


@pytest.mark.parametrize(("time", "seconds"), [(3, 180), (None, None)])
def test_a_sprint_is_stretched(time, seconds):
    needs = PlayerSettings(player="Ann", time=time)
    assert start_practice(CARDS, mode="sprint", needs=needs).view(0).seconds == seconds


def test_leniency_follows_the_turn_and_the_steal():
    setup = make_setup(teams=[parse_team("Red: Ann"), parse_team("Blue: Cy, Di")])
    needs = {"Cy": PlayerSettings(player="Cy", leniency="relaxed")}
    game = GameActivity(SavedGame.start(setup, CARDS, warn=print), needs)
    seen = {}
    for words in ("ready", "pass", "pass", "pass", "ready", "pass") * 2:
        game.command(words, 0)
        seen[game.view(0).turn, game.view(0).phase] = game.focus().leniency
    played = [seen[turn, phase] for turn in (1, 2) for phase in ("solving", "stealing")]
    assert played == ["normal", "relaxed", "relaxed", "normal"]


def test_a_relaxed_player_is_never_asked_to_be_fluent(tmp_path):
    change_settings("Ann", {"leniency": "relaxed"})
    lines = ["ready", PUZZLES[0], "pass", "pass", "pass", "ready", PUZZLES[3]]
    printed = madgab(*game_options(tmp_path, "--typed", sides=PAIR), input="\n".join(lines)).stdout
    anns, bos = printed.split("Turn 2")
    assert "Take your time" in anns and "together" not in anns and "together" in bos


def test_who_is_spoken_to():
    quiet, loud, usual = (PlayerSettings(player="", speak=wish) for wish in (False, True, None))
    assert not Asked().access([usual]).is_hosted
    assert Asked(accessible=True).access([usual]).speak
    assert not Asked(accessible=True).access([usual, quiet]).speak
    assert Asked().access([quiet, loud]).speak
    assert not Asked(speak=False).access([loud]).speak


@pytest.mark.parametrize(
    ("arguments", "typing", "expected"),
    [
        (["play"], "3\nAnn, Bo\nready\npass\nquit\n", "Card: "),
        (["practice"], "show me\nquit\n", "You solved"),
        (["stats"], "", "solved 1 of 1"),
    ],
)
def test_a_terminal_gets_only_plain_lines(arguments, typing, expected):
    Round(CARDS, in_order=True).type(ANSWERS[0])
    ours, theirs = pty.openpty()
    command = [MADGAB, "--accessible", *arguments, *["--typed"] * bool(typing)]
    env = {**os.environ, **NO_SOUND_CARD, "TERM": "xterm-256color", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as process:
        os.write(ours, typing.encode())
        assert process.wait(60) == 0
    printed = os.read(ours, 1 << 16).decode().replace("\r\n", "")
    os.close(ours)
    os.close(theirs)
    assert expected in printed and printed.isascii() and printed.isprintable()


def test_a_download_is_told_in_lines(monkeypatch, capsys):
    monkeypatch.setenv("MADGAB_ACCESSIBLE", "1")
    with download_bar() as progress:
        for done in range(101):
            progress(done, 100)
    told = [line.split()[-1] for line in capsys.readouterr().err.splitlines()]
    assert told == ["0%.", "25%.", "50%.", "75%.", "100%."]
