import pytest

from madgab_voice.errors import InputError
from madgab_voice.rules import Team, make_setup, parse_team
from tests.rules.table import TEAMS, Table


def teams(*texts):
    return {"teams": [parse_team(text) for text in texts]}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (teams("Red:", "Blue: Cy"), 'team "Red" is empty'),
        (teams("Red: , ,", "Blue: Cy"), 'team "Red" is empty'),
        (teams(": Ann", "Blue: Cy"), "team's name is empty"),
        (teams("Red: Ann", "RED!: Cy"), '"RED!" is used twice'),
        (teams("Red: Ann, ann", "Blue: Cy"), '"ann" is used twice'),
        (teams("Red: Zo\u00eb", "Blue: Zoe\u0308"), "used twice"),
        (teams("Pass: Ann", "Blue: Cy"), '"Pass": that is a command'),
        (teams("Red: Ann", "both: Cy"), '"both": that is a command'),
        (teams("Red: Ann"), "two teams, not 1"),
        (teams("Red: Ann", "Blue: Bo", "Green: Cy"), "two teams, not 3"),
        ({"teams": TEAMS, "players": ["Flo"]}, "not both"),
        ({"players": ["Ann"]}, "two or three players"),
        ({"players": ["Ann", "ANN"]}, '"ANN" is used twice'),
        ({"players": ["Ann", " "]}, "player's name is empty"),
        ({"players": ["Ann", "Undo"]}, "that is a command"),
        ({"players": ["Ann", "\x1b[2J"]}, "cannot be shown"),
        ({"players": ["Ann", "B\udcff"]}, "cannot be shown"),
        ({"players": ["Ann", "o" * 61]}, "too long"),
        ({"players": list("ABCD")}, "4 players are too many"),
        ({"rules": "board", "players": list("ABC")}, "3 players are too many"),
        ({"teams": TEAMS, "target": 0}, "target must be from 1"),
        ({"teams": TEAMS, "rules": "board", "target": 10**9}, "target must be from 1 to 1,000,"),
        ({"players": list("ABC"), "turns": 0}, "number of turns"),
        ({"teams": TEAMS, "seconds": -1}, "-1 seconds"),
        ({"teams": TEAMS, "seconds": float("nan")}, "nan seconds"),
        ({"teams": TEAMS, "stretch": {"Flo": 2}}, '"Flo", who is not playing'),
        ({"teams": TEAMS, "stretch": {"Ann": 11}}, "Ann can be 1 to 10"),
        ({"teams": TEAMS, "claim": "often"}, "always, unsure, never"),
        ({"teams": TEAMS, "rules": "chess"}, "classic, board"),
    ],
)
def test_a_bad_set_up_is_refused_by_name(options, message):
    with pytest.raises(InputError) as refusal:
        make_setup(**options)
    assert message in str(refusal.value)


def test_a_deck_too_small_for_a_turn_is_refused():
    with pytest.raises(InputError, match="deck is too small: a turn takes 3 cards, and it has 2"):
        Table(cards=2)


def test_a_team_without_players_is_shown_how_to_write_them():
    with pytest.raises(InputError, match=r'"Red" has no players.*"Red: Ann, Bo"'):
        parse_team("Red")


@pytest.mark.parametrize("text", ["Red: Ann, Bo", " Red :Ann,Bo, ", "Red: Ann; Bo"])
def test_teams_as_people_write_them(text):
    assert parse_team(text) == Team("Red", ("Ann", "Bo"))


def test_unusual_names_are_kept():
    names = ["李", "🦊", "???"]
    assert list(Table(players=names).scores) == names


def test_defaults():
    classic, board = make_setup(teams=TEAMS), make_setup("board", teams=TEAMS)
    assert (classic.target, classic.seconds, classic.claim, classic.passing) == (25, 60, "unsure", True)
    assert (board.target, board.claim, board.passing, board.leniency) == (30, "always", False, "normal")
