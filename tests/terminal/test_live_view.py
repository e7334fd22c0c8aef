"""The real command in a real terminal: tmux, at 80 by 24."""

import os
import re
import shlex
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from madgab_voice.cards.card import Card
from tests.game.party import ANSWERS, CARDS, PUZZLES, game_options, play_typed, write_deck
from tests.support.command import MADGAB, require

COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3[0-8]|9[0-7])[;m]")


class Terminal:
    def __init__(self, folder):
        self._folder = Path(folder)

    def tmux(self, *arguments, check=True):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self._folder / "s", *map(str, arguments)]
        env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=check).stdout

    def start(self, *arguments, env=()):
        """A shell notes the program's process, and reports on the terminal once it has gone."""
        run = shlex.join(["env", "PYTHONUTF8=1", *env, MADGAB, *map(str, arguments)])
        noted = shlex.join(["sh", "-c", f"echo $$ > {self._folder}/pid; exec {run}"])
        report = 'status=$?; [ "$(stty -g)" = "$modes" ] && echo "restored, status $status"; sleep 120'
        self.tmux("new", "-d", "-x", 80, "-y", 24, "sh", "-c", f"modes=$(stty -g); {noted}; {report}")

    def signal(self, number):
        os.kill(int((self._folder / "pid").read_text()), number)

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def wait_for(self, text):
        deadline = time.monotonic() + 60
        while text not in (screen := self.tmux("capture-pane", "-p", "-J")):
            assert time.monotonic() < deadline, f"waiting on {text!r} in\n{screen}"
            time.sleep(0.05)
        return screen

    def wait_for_exit(self, status):
        screen = self.wait_for(f"restored, status {status}")
        assert self.tmux("display", "-p", "#{alternate_on} #{cursor_flag}").split() == ["0", "1"]
        return screen


@pytest.fixture
def terminal():
    require("tmux", "tmux")
    with tempfile.TemporaryDirectory(prefix="tmux-") as folder:  # a socket's path must be short
        opened = Terminal(folder)
        yield opened
        opened.tmux("kill-server", check=False)


def test_a_game_is_played_by_keys_and_typing(terminal, tmp_path):
    terminal.start(*game_options(tmp_path, "--typed", "--target", 1))
    assert "Coach: Ann   Stealer: Cy  look away!" in terminal.wait_for("Enter ready")
    terminal.press("Enter")
    screen = terminal.wait_for(PUZZLES[0])
    assert "█" in screen and re.search(r" [01]:\d\d ━", screen)
    assert COLOUR.search(terminal.tmux("capture-pane", "-p", "-e"))
    terminal.press("C-k")
    terminal.wait_for(f"Peek: {ANSWERS[0]}")
    terminal.press("treasure isand", "Left", "Left", "Left", "l", "C-p")
    assert ANSWERS[0] not in terminal.wait_for("Paused").split(" > ")[0]
    terminal.press("C-p", "Enter")
    terminal.wait_for("A point to Red")
    terminal.press("Tab", "Tab", "Tab", "ready", "Enter", "C-y", "Tab", "Tab", "Tab")
    assert ANSWERS[3] in terminal.wait_for("Tie-break!")
    terminal.press("ready", "Enter", "Right")
    terminal.wait_for("Blue buzzed")
    terminal.press(ANSWERS[6], "Enter")
    terminal.wait_for("Blue wins!")
    terminal.press("C-c")
    assert "Blue wins! Red 1, Blue 2." in terminal.wait_for_exit(0)


def test_no_color_escape_codes_in_cards_a_resize_and_sigterm(terminal, tmp_path):
    cards = (Card(puzzle="\x1b[31m<b>eye</b> [red]scream", answer="ice cream"), *CARDS)
    sides = ("--player", "[bold]Ann", "--player", "<i>Bo")
    terminal.start(
        *game_options(tmp_path, "--typed", "--turns", 2, cards=cards, sides=sides), env=["NO_COLOR=1"]
    )
    screen = terminal.wait_for("[bold]Ann to play")
    assert "<i>Bo 0" in screen and "--turns is ignored" in screen
    terminal.press("Enter")
    terminal.wait_for("<b>eye</b> [red]scream")
    assert not COLOUR.search(terminal.tmux("capture-pane", "-p", "-e"))
    terminal.tmux("resize-window", "-x", 120, "-y", 40)
    terminal.wait_for(" " * 60 + "typing only")
    terminal.signal(signal.SIGTERM)
    screen = terminal.wait_for_exit(128 + signal.SIGTERM)
    assert "--turns is ignored" in screen and "madgab play --resume" in screen


def test_a_game_that_cannot_be_saved_ends_with_the_terminal_restored(terminal, tmp_path, home):
    terminal.start(*game_options(tmp_path, "--typed"))
    terminal.wait_for("Enter ready")
    (saved,) = (home / "saves").glob("*.jsonl")
    saved.unlink()
    saved.mkdir()
    terminal.press("Enter")
    assert "madgab: " in terminal.wait_for_exit(1)


def test_with_no_arguments_it_offers_the_saved_game_then_asks_who_plays(terminal, tmp_path):
    play_typed(tmp_path, ["ready", ANSWERS[0]])
    terminal.start("play", "--typed", env=["TERM=dumb"])
    for question, answer in (
        ("stands at Red 1, Blue 0. Go on with it?", "no"),
        ("Which game?", "2"),
        ("The team that starts is called [Red]", "Owls: Ann, Bo"),
        ("The other team is called [Blue]", ""),
        ("Players in Blue", "Ann"),
        ('"Ann" is used twice', "Larks: Cy"),
        ("Larks: Cy", "Owls: Di"),
    ):
        terminal.wait_for(question)
        terminal.press(answer, "Enter")
    assert "MAD GAB" not in terminal.wait_for("Turn 1: Larks. Reader: Cy. Stealer: Di")
    terminal.press("C-d")
    terminal.wait_for_exit(0)


def test_practice_keeps_its_warnings_in_view_and_sums_up_on_leaving(terminal, tmp_path):
    terminal.start(
        "practice", "--deck", write_deck(tmp_path), "--in-order", env=[f"ALSA_CONFIG_PATH={os.devnull}"]
    )
    screen = terminal.wait_for(PUZZLES[0])
    assert "Type your guesses instead." in screen and "^T hint" in screen
    terminal.press(ANSWERS[0], "Enter")
    assert "Type your guesses instead." not in terminal.wait_for(PUZZLES[1])
    terminal.press("F1")
    terminal.wait_for("Type your guesses instead.")
    terminal.press("C-d")
    assert "You solved 1 of 1 card" in terminal.wait_for_exit(0)
