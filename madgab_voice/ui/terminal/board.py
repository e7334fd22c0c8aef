"""The board as a track, with one team's piece above it and the other's below."""

from madgab_voice.rules import View
from madgab_voice.rules.layout import SPACE_NAMES, Space
from madgab_voice.ui.terminal.text import BOLD, FAINT, Line, centred, flowed, shortened, width_of

TEAM_STYLES = ("bold ansibrightmagenta", "bold ansibrightcyan", "bold ansibrightyellow")
# A terminal's own blue is often too dark to read.
_COLOURS = {
    "red": "ansibrightred",
    "blue": "#5f87ff",
    "green": "ansibrightgreen",
    "yellow": "ansibrightyellow",
}

_MARKS: dict[Space, tuple[str, str]] = {
    "blank": (FAINT, "·"),
    "double_time": ("bold ansigreen", "T"),
    "two_turns": ("bold ansigreen", "+"),
    "double_score": ("bold ansigreen", "×"),
    "four_cards": ("bold ansigreen", "4"),
    "to_everyone": ("bold ansiyellow", "E"),
    "two_cards": ("bold ansired", "2"),
    "miss_a_turn": ("bold ansired", "!"),
}
_START, _FINISH = "START", "FINISH"
_WIDEST_SPACE = 6


def team_style(view: View, name: str) -> str:
    """A team named after a colour has it."""
    if name.casefold() in _COLOURS:
        return f"bold {_COLOURS[name.casefold()]}"
    return TEAM_STYLES[[team.name for team in view.teams].index(name)]


def draw_board(view: View, width: int) -> list[Line]:
    """A board that is too long is shown from just behind the team whose turn it is."""
    room = width - len(_START) - len(_FINISH) - 3
    step = max(2, min(_WIDEST_SPACE, room // max(1, len(view.board))))
    count = min(len(view.board), room // step)
    mover = next(team.position or 0 for team in view.teams if team.name == view.team)
    first = max(0, min(mover - count // 3, len(view.board) - count))
    track: Line = [(BOLD, "  ..." if first else _START)]
    for space in view.board[first : first + count]:
        track += [("", " " * (step - 1)), _MARKS[space.kind]]
    track.append((BOLD, f" {_FINISH if first + count == len(view.board) else '...   '}"))
    track = centred(track, width)
    origin = len(track[0][1]) + len(_START) - 1
    above, below = (
        _piece(view, index, origin + step * max(0, min((team.position or 0) - first, count + 1)), width)
        for index, team in enumerate(view.teams)
    )
    return [above, track, below]


def legend(view: View, width: int) -> list[Line]:
    kinds = [kind for kind in _MARKS if kind != "blank" and any(space.kind == kind for space in view.board)]
    items = ([_MARKS[kind], (FAINT, f" {SPACE_NAMES[kind]}")] for kind in kinds)
    return [centred(line, width) for line in flowed(items, width * 3 // 4, "  ")]


def _piece(view: View, index: int, column: int, width: int) -> Line:
    team = view.teams[index]
    style, piece = team_style(view, team.name), "▼▲"[index]
    label = [
        (style, shortened(team.name, 16)),
        ("", f" ({SPACE_NAMES[team.waiting]} next)" if team.waiting and team.waiting != "blank" else ""),
    ]
    if column + 2 + width_of(label) <= width:
        return [("", " " * column), (style, f"{piece} "), *label]
    return [("", " " * (column - 1 - width_of(label))), *label, (style, f" {piece}")]
