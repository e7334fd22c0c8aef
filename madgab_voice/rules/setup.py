"""What is agreed before play starts, and the checks on it."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, get_args

from msgspec import Struct

from madgab_voice.errors import InputError
from madgab_voice.printable import printable
from madgab_voice.rules.layout import Space, board_spaces
from madgab_voice.rules.names import RESERVED, name_key

Rules = Literal["classic", "board"]
FormatName = Literal["classic", "two_players", "three_players", "board"]
Claim = Literal["always", "unsure", "never"]
Leniency = Literal["strict", "normal", "relaxed"]

TARGET_POINTS = 25
TURN_SECONDS = 60.0
TURNS_EACH = 3
MOST_STRETCH = 10
MOST_NAME_CHARACTERS = 60
MOST_POINTS = 1_000_000
MOST_SPACES = 1_000


class Team(Struct, frozen=True):
    """A lone player is a team of one, under their own name."""

    name: str
    players: tuple[str, ...]


class Setup(Struct, frozen=True, kw_only=True):
    """Made by `make_setup`, which explains the fields.

    `target` is points, or spaces to FINISH, or with three players the solving turns each.
    `board` is the spaces between START and FINISH.
    """

    format: FormatName
    teams: tuple[Team, ...]
    target: int
    seconds: float
    stretch: dict[str, float | None]
    claim: Claim
    leniency: Leniency
    passing: bool
    program_reads: bool
    board: tuple[Space, ...]

    def timer(self, seconds: float, players: Iterable[str]) -> float | None:
        """A timer's length for these players: the longest that any of them needs. None is no timer."""
        factors = [self.stretch.get(player, 1.0) for player in players]
        if not self.seconds or None in factors:
            return None
        return seconds * max(factor for factor in factors if factor)


def parse_team(text: str) -> Team:
    """Read "Red: Ann, Bo"."""
    name, *players = re.split("[:：]", text, maxsplit=1)
    if not players:
        raise InputError(f'The team "{printable(text)}" has no players. Write it like "Red: Ann, Bo".')
    listed = (player.strip() for player in re.split("[,;，]", players[0]))
    return Team(name.strip(), tuple(player for player in listed if player))


def make_setup(
    rules: Rules = "classic",
    *,
    teams: Sequence[Team] = (),
    players: Sequence[str] = (),
    target: int | None = None,
    turns: int = TURNS_EACH,
    seconds: float = TURN_SECONDS,
    stretch: Mapping[str, float | None] | None = None,
    claim: Claim | None = None,
    leniency: Leniency = "normal",
    board_passing: bool = False,
    program_reads: bool = False,
) -> Setup:
    """A checked set-up, or an `InputError` that names what is wrong.

    Give two `teams`, or two or three lone `players`. The first named starts.
    `target` is the points to win (25), or the spaces to FINISH (the whole board). Three players have no
    target: they play `turns` solving turns each. `seconds` is a turn's length, and 0 turns every timer off.
    `stretch` maps a player to a factor from 1 to 10, or to None for no timer.
    `claim` and `leniency` are kept for the judge. `program_reads` makes the program the board's Reader.
    """
    _require_choice("rules", rules, get_args(Rules))
    on_board = rules == "board"
    claim = claim or ("always" if on_board else "unsure")
    _require_choice("claim", claim, get_args(Claim))
    _require_choice("leniency", leniency, get_args(Leniency))
    format_name = _format(rules, teams, players)
    sides = _checked_teams(teams or [Team(player, (player,)) for player in players], lone=not teams)
    if target is not None:
        _require_count("target", target, MOST_SPACES if on_board else MOST_POINTS)
    _require_count("number of turns", turns, MOST_POINTS)
    if not (math.isfinite(seconds) and seconds >= 0):
        raise InputError(f"A turn cannot last {seconds:g} seconds. Give a length, or 0 for no timers.")
    board = board_spaces(target) if on_board else ()
    goals = {"board": len(board) + 1, "three_players": turns}
    return Setup(
        format=format_name,
        teams=sides,
        target=goals.get(format_name, target or TARGET_POINTS),
        seconds=float(seconds),
        stretch=_checked_stretch(stretch or {}, sides),
        claim=claim,
        leniency=leniency,
        passing=board_passing or not on_board,
        program_reads=program_reads and on_board,
        board=board,
    )


def _format(rules: Rules, teams: Sequence[Team], players: Sequence[str]) -> FormatName:
    if teams and players:
        raise InputError("Name either teams or lone players, not both.")
    if teams:
        if len(teams) != 2:
            raise InputError(f"A team game needs two teams, not {len(teams)}.")
        return rules
    if len(players) < 2:
        raise InputError("A game needs two teams, or two or three players. To play alone, use practice.")
    if len(players) > (2 if rules == "board" else 3):
        raise InputError(
            f"{len(players)} players are too many to play the {rules} game alone: make two teams."
        )
    if rules == "board":
        return "board"
    return "two_players" if len(players) == 2 else "three_players"


def _checked_teams(teams: Sequence[Team], *, lone: bool) -> tuple[Team, ...]:
    kind = "player" if lone else "team"
    tidy = tuple(
        Team(checked_name(team.name, kind), tuple(checked_name(name, "player") for name in team.players))
        for team in teams
    )
    for team in tidy:
        if not team.players:
            raise InputError(f'The team "{team.name}" is empty: it has no players.')
        if name_key(team.name) in RESERVED:
            raise InputError(f'A {kind} cannot be called "{team.name}": that is a command in the game.')
    _require_different((team.name for team in tidy), kind)
    _require_different((player for team in tidy for player in team.players), "player")
    return tidy


def checked_name(name: str, kind: str) -> str:
    name = " ".join(name.split())
    if not name:
        raise InputError(f"A {kind}'s name is empty.")
    if len(name) > MOST_NAME_CHARACTERS:
        raise InputError(
            f'The {kind} name "{printable(name[:20])}..." is too long: '
            f"the most is {MOST_NAME_CHARACTERS} characters."
        )
    if printable(name) != name:
        raise InputError(f'The {kind} name "{printable(name)}" has a character that cannot be shown.')
    return name


def _require_different(names: Iterable[str], kind: str) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise InputError(f'The name "{name}" is used twice. Each {kind} needs a different name.')
        seen.add(name_key(name))


def _checked_stretch(stretch: Mapping[str, float | None], teams: Sequence[Team]) -> dict[str, float | None]:
    players = {name_key(player): player for team in teams for player in team.players}
    for name, factor in stretch.items():
        if name_key(name) not in players:
            raise InputError(f'More time was set for "{printable(name)}", who is not playing.')
        if factor is not None and not 1 <= factor <= MOST_STRETCH:
            raise InputError(
                f"The timer for {printable(name)} can be 1 to {MOST_STRETCH} times as long, or off, "
                f"but not {factor:g} times."
            )
    return {players[name_key(name)]: factor for name, factor in stretch.items()}


def _require_count(what: str, count: int, most: int) -> None:
    if not 1 <= count <= most:
        raise InputError(f"The {what} must be from 1 to {most:,}, not {count}.")


def _require_choice(what: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f'The {what} cannot be "{printable(value)}". Choose from: {", ".join(choices)}.')
