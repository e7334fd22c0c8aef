"""A whole screen of the live view, apart from the line that is typed on."""

from msgspec import Struct

from madgab_voice.rules import View
from madgab_voice.session.loop import Snapshot
from madgab_voice.session.practice import PracticeView
from madgab_voice.ui.meter import loudness
from madgab_voice.ui.terminal import keys
from madgab_voice.ui.terminal.game_view import draw_game, game_title
from madgab_voice.ui.terminal.practice_view import draw_practice, practice_title
from madgab_voice.ui.terminal.scene import Scene
from madgab_voice.ui.terminal.text import (
    BAD,
    BOLD,
    FAINT,
    GOOD,
    NEAR,
    Line,
    bar,
    centred,
    clipped,
    flowed,
    middle,
    spread,
    wrapped,
)

_METER_WIDTH = 8
_FEEDBACK_LINES = 2
_LEAST_WIDTH = 20
_HELP = (
    "Say a command on its own, type it, or press its key (^ is Ctrl). To guess, say the phrase, "
    "or type it and press Enter. F1 or Esc closes this."
)


def draw(scene: Scene, width: int, height: int) -> list[Line]:
    """Exactly `height` lines, none wider than `width`."""
    room = max(width, _LEAST_WIDTH)
    header = _header(scene.snapshot, room)
    if scene.helping:
        lines = [header, *middle(_help(scene, room), height - 1)]
    else:
        hints = _indented(flowed(keys.key_hints(scene.snapshot), room - 2, "  "))[: max(1, height // 7)]
        footer = [*_feedback(scene, room, height // 3), *_warnings(scene, room, height // 4), *hints]
        lines = [header, *_body(scene, room, height - 1 - len(footer)), *footer]
    return [clipped(line, width) for line in middle(lines, height)]


def _body(scene: Scene, width: int, height: int) -> list[Line]:
    view = scene.snapshot.view
    if isinstance(view, View):
        return middle(draw_game(view, width, height), height)
    assert isinstance(view, PracticeView)
    return middle(draw_practice(view, scene, width, height), height)


def _title(view: Struct) -> str:
    if isinstance(view, View):
        return game_title(view)
    assert isinstance(view, PracticeView)
    return practice_title(view)


def _header(snapshot: Snapshot, width: int) -> Line:
    status: Line = {
        "off": [(FAINT, "typing only")],
        "waiting": [(NEAR, "mic starting")],
        "lost": [(BAD, "MIC LOST")],
        "listening": [("", "mic "), *bar(loudness(snapshot.level), _METER_WIDTH, GOOD)],
    }[snapshot.microphone]
    if snapshot.sounding:
        status = [(NEAR, "♪ playing")]
    weaker = [(NEAR, "weaker judge  ")] if snapshot.weaker_engine else []
    title = [("bold reverse ansimagenta", " MAD GAB "), (BOLD, f" {_title(snapshot.view)}")]
    return spread(title, [*weaker, *status, ("", " ")], width)


def _feedback(scene: Scene, width: int, most: int) -> list[Line]:
    said = ((NEAR, f"Peek: {scene.peek}"),) if scene.peek else scene.feedback
    pieces = [line for style, text in said for line in wrapped(text, style, width - 2)]
    lines = [centred(line, width) for line in flowed(pieces, width - 2)]
    return middle(lines, min(most, max(len(lines), _FEEDBACK_LINES)))


def _warnings(scene: Scene, width: int, most: int) -> list[Line]:
    return [] if scene.warnings_seen else _warning_lines(scene, width, most, "under F1, and when you quit")


def _warning_lines(scene: Scene, width: int, most: int, where: str) -> list[Line]:
    lines = [
        [(NEAR, "   " if number else " ! "), *line]
        for text in scene.warnings
        for number, line in enumerate(wrapped(text, "ansiyellow", width - 4))
    ]
    if len(lines) > most > 0:
        lines[most - 1 :] = [[(NEAR, f" ! {len(lines) - most + 1} more lines {where}.")]]
    return lines[:most]


def _help(scene: Scene, width: int) -> list[Line]:
    snapshot = scene.snapshot
    hints = keys.key_hints(snapshot)
    wordy = [
        name for name in snapshot.commands if name not in keys.COMMAND_KEYS and name not in ("help", "quit")
    ]
    lines = [*wrapped(_HELP, "", width - 2), [], *flowed(hints, width - 2, "   ")]
    if wordy:
        lines += wrapped(f"Say or type: {', '.join(wordy)}.", "", width - 2)
    warnings = _warning_lines(scene, width, 12, "when you quit")
    return [*_indented(lines), [], *warnings]


def _indented(lines: list[Line]) -> list[Line]:
    return [[("", " "), *line] for line in lines]
