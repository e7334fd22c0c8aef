"""What the live view draws, at any size and in any state."""

import random

import pytest

from madgab_voice.cards.card import Card
from madgab_voice.rules import make_setup, parse_team
from madgab_voice.session.game import GameActivity
from madgab_voice.session.loop import Session, Stop, Typed
from madgab_voice.session.practice import start_practice
from madgab_voice.session.saves import SavedGame
from madgab_voice.ui.terminal import keys
from madgab_voice.ui.terminal.frame import draw
from madgab_voice.ui.terminal.letters import block_letters
from madgab_voice.ui.terminal.scene import Scene, advanced
from madgab_voice.ui.terminal.text import width_of
from tests.game.party import ANSWERS, CARDS, CLASSIC_GAME, PUZZLES

SIZES = ((80, 23), (200, 59), (40, 15), (9, 3), (1, 0))
AWKWARD = (
    Card(puzzle="\x1b[2J<b>eye</b> [red]scream", answer="ice cream"),
    Card(puzzle="ハイ ダンス シーク " * 9, answer="hide and seek"),
    Card(puzzle="x" * 150, answer="sunny side up " * 9),
    *CARDS,
)


class Scenes(list):
    def show(self, announcements, snapshot):
        self.append(advanced(self[-1] if self else Scene(snapshot=snapshot), announcements, snapshot, 0))


def scenes_of(activity, lines):
    scenes = Scenes()
    session = Session(activity, scenes, None, linger=None)
    for item in (*map(Typed, lines), Stop()):
        session.post(item)
    session.run()
    return scenes


def game(cards=CARDS, teams=("Red: Ann, Bo", "Blue: Cy, Di"), **setup):
    setup = make_setup(teams=[parse_team(team) for team in teams], **setup)
    return GameActivity(SavedGame.start(setup, cards, in_order=True, warn=print))


def text_of(scene, size=SIZES[0]):
    return "\n".join("".join(text for _, text in line) for line in draw(scene, *size))


@pytest.mark.parametrize(
    "start",
    [
        lambda: game(AWKWARD, target=3),
        lambda: game(AWKWARD, rules="board", teams=("虎" * 60 + ": " + "A" * 60, "B" * 60 + ": Cy")),
        lambda: game(AWKWARD, rules="board", target=100),
        lambda: game(AWKWARD, rules="board", target=1),
        lambda: game(AWKWARD, teams=(), players=("Ann", "Bo", "Cy")),
        lambda: start_practice(AWKWARD, in_order=True, seconds=30),
    ],
)
def test_every_frame_fits_and_every_command_has_a_key(start):
    moves = ["ready", "that was right"] * 4 + ["pass", "give up", "pause", "both", "score", "hint", "show me"]
    for scene in scenes_of(start(), random.Random(0).choices(moves, k=70)):
        teams = [team.name for team in getattr(scene.snapshot.view, "teams", ())]
        assert set(scene.snapshot.commands) <= {*keys.COMMAND_KEYS, *teams, "both", "help", "quit"}
        for width, height in SIZES:
            lines = draw(scene, width, height)
            assert len(lines) == height
            assert all(width_of(line) <= width for line in lines)
            assert not any(character < " " for line in lines for _, text in line for character in text)


def test_no_answer_is_drawn_before_the_reveal_and_no_passed_puzzle_in_the_steal():
    *solving, revealed = scenes_of(game(target=2), [words for words, _ in CLASSIC_GAME[:6]])
    frames = [
        (scene.snapshot.view.phase, text_of(scene)) for scene in solving if not scene.snapshot.view.reveal
    ]
    assert {phase for phase, _ in frames} == {"ready", "solving", "steal_ready", "stealing"}
    for phase, frame in frames:
        assert not any(answer in frame for answer in ANSWERS)
        assert phase == "solving" or PUZZLES[1] not in frame
        assert ("look away" in frame) == (phase in ("ready", "solving"))
    assert all(words in text_of(revealed) for words in (*ANSWERS[:3], *PUZZLES[:3], "stolen by Blue"))


def test_the_board_puts_each_piece_on_its_space_and_names_the_spaces():
    lines = ["ready", *ANSWERS[:3], "ready", "give up", "ready", ANSWERS[3]]
    frame = text_of(scenes_of(game(rules="board"), lines)[-1])
    above, track, below = next(
        rows for rows in zip(*(frame.split("\n")[n:] for n in range(3)), strict=False) if "START" in rows[1]
    )
    assert track[above.index("▼")] == "T" and "T Double time" in frame
    assert below.index("▲") == track.index("START") + 4
    assert "Double time! The timer is twice as long." in frame
    assert all(answer in frame for answer in ANSWERS[3:6])


def test_practice_shows_hints_then_the_lined_up_answer():
    scenes = scenes_of(start_practice(CARDS, in_order=True), ["hint", "show me"])
    hinted = next(scene for scene in scenes if scene.snapshot.view.hints)
    assert hinted.snapshot.view.hints[0] in text_of(hinted) and ANSWERS[0] not in text_of(hinted)
    shown = text_of(next(scene for scene in scenes if scene.snapshot.view.number == 2))
    assert f'"{PUZZLES[0]}" is "{ANSWERS[0]}"' in shown and "Listen for" in shown and PUZZLES[1] in shown


def test_block_letters_shrink_to_fit_and_then_give_way():
    assert block_letters("hi", 9, 4) == ("█   █ ▀█▀", "█▄▄▄█  █ ", "█   █  █ ", "▀   ▀ ▀▀▀")
    assert block_letters("hi", 9, 3) == ("█  █ ▀█▀", "█▀▀█  █ ", "▀  ▀ ▀▀▀")
    assert len(block_letters("hi hi", 9, 8)) == 8
    assert block_letters("hi", 7, 20) == block_letters("hi", 80, 2) == block_letters("привет", 80, 20) == ()
