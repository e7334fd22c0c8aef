import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from madgab_voice import rules
from madgab_voice.errors import InputError, MadgabError
from madgab_voice.rules import events
from madgab_voice.session import saves
from madgab_voice.session.saves import SavedGame, unfinished_game
from tests.rules.table import TEAMS, deck

ROOT = Path(__file__).parents[2]

PLAY_FOR_EVER = """
from madgab_voice import rules
from madgab_voice.session.saves import SavedGame
from tests.rules.table import deck
saved = SavedGame.start(rules.make_setup(players=["Ann", "Bo"], target=10**6), deck(50), warn=print)
while True:
    saved.apply(rules.events.Ready(at=0))
    saved.apply(rules.events.Overrule(at=0, right=True))
    print(sum(rules.scores(saved.state).values()), flush=True)
"""


def start(rules_name="classic", **options):
    return SavedGame.start(rules.make_setup(rules_name, teams=TEAMS, **options), deck(30), warn=pytest.fail)


def resume(now=0.0):
    return SavedGame.resume(now, warn=pytest.fail)


def say(saved, *commands, at=0.0):
    for words in commands:
        effects = saved.apply(rules.command_event(saved.state, words, at))
    return [effect["event"] for effect in msgspec.to_builtins(effects)]


def won():
    saved = start("board", target=3)
    say(saved, "ready", *["that was right"] * 3)
    return saved


def test_a_game_resumes_paused_with_its_scores_and_time_on_a_new_clock():
    saved = start()
    assert [(type(effect), effect.team) for effect in saved.opening] == [(rules.effects.TurnWaits, "Red")]
    say(saved, "ready", "that was right", at=5000)
    puzzles = rules.view(saved.state, 5000).puzzles
    saved.close(5020)
    saved = resume(now=3)
    assert msgspec.to_builtins(saved.opening) == [{"event": "resumed", "scores": {"Red": 1, "Blue": 0}}]
    assert (rules.view(saved.state, 50).paused, rules.view(saved.state, 50).puzzles) == (True, ())
    assert say(saved, "ready", at=100) == ["unpaused", "card"]
    assert (rules.deadline(saved.state), rules.view(saved.state, 100).puzzles) == (140, puzzles)
    say(saved, "undo", at=100)
    assert rules.scores(saved.state)["Red"] == 0


@pytest.mark.parametrize(
    ("commands", "waiting", "phase"),
    [(["pause"], "turn", "solving"), (["ready", "pass", "pass", "pass"], "steal", "stealing")],
)
def test_one_ready_starts_what_a_resumed_game_was_waiting_for(commands, waiting, phase):
    saved = start()
    say(saved, *commands)
    saved.close(0)
    saved = resume()
    assert [effect["event"] for effect in msgspec.to_builtins(saved.opening)] == ["resumed", waiting]
    say(saved, "ready")
    assert (saved.state.phase, saved.state.paused) == (phase, False)


def test_a_game_is_skipped_while_open_and_keeps_every_point_shown_before_a_kill():
    with subprocess.Popen([sys.executable, "-c", PLAY_FOR_EVER], stdout=subprocess.PIPE, cwd=ROOT) as game:
        try:
            shown = [game.stdout.readline() for _ in range(10)]
            assert unfinished_game() is None
        finally:
            game.kill()
        last = int([*shown, *game.stdout][-1])
    assert sum(rules.scores(resume().state).values()) in (last, last + 1)


def test_two_games_at_once_keep_their_own_files_and_resume_latest_first():
    first, second = start(target=5), start(target=6)
    say(second, "ready", "that was right")
    say(first, "ready", "that was right", "that was right")
    first.close(0)
    second.close(0)
    os.utime(second.path, (1, 1))
    assert unfinished_game().setup.target == 5
    games = [resume(), resume()]
    assert [(game.state.setup.target, rules.scores(game.state)["Red"]) for game in games] == [(5, 2), (6, 1)]
    with pytest.raises(InputError, match="no unfinished saved game"):
        resume()


def test_a_finished_game_is_not_resumed_even_if_it_was_never_put_away(home):
    start(target=7).close(0)
    finished = won()
    shutil.copy(finished.path, home / "saves" / "killed-at-the-end.jsonl")
    finished.close(0)
    assert resume().state.setup.target == 7


def test_a_win_that_was_undone_can_be_resumed():
    saved = won()
    say(saved, "undo")
    saved.close(0)
    assert resume().state.phase == "solving"


def test_only_the_last_finished_games_are_kept(home, monkeypatch):
    monkeypatch.setattr(saves, "FINISHED_GAMES_KEPT", 2)
    for _ in range(3):
        won().close(0)
    assert [path.name for path in (home / "saves").iterdir()] == ["finished"]
    assert len(list((home / "saves" / "finished").iterdir())) == 2


def test_a_refused_event_is_not_saved():
    saved = start()
    content = saved.path.read_bytes()
    assert (say(saved, "pass"), saved.path.read_bytes()) == (["refused"], content)


def test_an_event_that_only_half_fits_on_the_disk_did_not_happen():
    saved = start()
    state, content, limits = saved.state, saved.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(content) + 10, limits[1]))
    try:
        with pytest.raises(MadgabError, match="Could not save the game"):
            saved.apply(events.Ready(at=0))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (saved.state, saved.path.read_bytes()) == (state, content)


def test_a_damaged_latest_game_is_reported_and_not_passed_over():
    older, latest = start(), start()
    older.close(0)
    latest.close(0)
    os.utime(older.path, (1, 1))
    latest.path.write_text("oops\n")
    with pytest.raises(InputError, match=f"{latest.path.name} is damaged"):
        resume()
    latest.path.unlink()
    assert resume().path == older.path


def test_a_home_that_is_not_a_folder_gets_a_clear_message(home):
    home.write_text("")
    with pytest.raises(MadgabError, match="Could not save the game"):
        start()


def resumed_fixture(home, name):
    """These files are the first format, for good: never write them again."""
    (home / "saves").mkdir(parents=True)
    shutil.copy(ROOT / "tests" / "fixtures" / "saves" / name, home / "saves")
    saved = resume()
    say(saved, "resume")
    return saved, rules.view(saved.state, 0)


def test_the_version_1_classic_game_still_resumes(home):
    saved, view = resumed_fixture(home, "classic-v1.jsonl")
    assert rules.scores(saved.state) == {"Red": 3, "Blue": 3}
    assert (view.turn, view.team, view.phase, view.seconds_left) == (3, "Red", "solving", 108)
    assert (view.roles.coach, view.roles.stealer, view.target, view.claim) == ("Bo", "Di", 10, "unsure")
    assert [(card.card, card.result) for card in view.hand] == [(8, "solved"), (9, "passed"), (10, "open")]
    assert rules.peek(saved.state).answer == "Santa Claus"


def test_the_version_1_board_game_still_resumes(home):
    saved, view = resumed_fixture(home, "board-v1.jsonl")
    assert [(team.position, team.won, team.waiting) for team in view.teams] == [
        (8, 1, None),
        (4, 2, "double_time"),
    ]
    assert (view.turn, view.team, view.space, view.seconds_left) == (5, "Red", "to_everyone", 48)
    assert (view.roles.reader, view.roles.stealer, view.target, view.claim) == ("Ann", None, 30, "always")
    assert [card.teams for card in view.hand] == [("Blue",), ("Red", "Blue"), ()]
    assert rules.open_cards(saved.state)[0].card.answer == "rock 'n' roll"
