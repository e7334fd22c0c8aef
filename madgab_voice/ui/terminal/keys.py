"""A key for every command. None types a character or edits the line, so none can spoil a guess."""

from dataclasses import dataclass

from madgab_voice.rules import View
from madgab_voice.session.loop import Snapshot
from madgab_voice.ui.terminal.text import FAINT, Line, shortened


@dataclass(frozen=True, slots=True)
class Key:
    name: str  # prompt_toolkit's
    label: str


def _control(letter: str) -> Key:
    return Key(f"c-{letter}", f"^{letter.upper()}")


ENTER, HELP, PEEK, QUIT = Key("enter", "Enter"), Key("f1", "F1"), _control("k"), _control("c")

# Commands that share a key are never open together.
COMMAND_KEYS = {
    "ready": ENTER,
    "pass": Key("tab", "Tab"),
    "hint": _control("t"),
    "say it": _control("o"),
    "play it back": _control("b"),
    "give up": _control("g"),
    "show me": _control("g"),
    "resume": _control("p"),
    "pause": _control("p"),
    "that was right": _control("y"),
    "that was wrong": _control("n"),
    "undo": _control("z"),
    "void": _control("x"),
    "repeat": _control("r"),
    "score": _control("s"),
}

# For each team in the order named, and for "both". An arrow moves the cursor once something is typed.
TEAM_KEYS = (
    (Key("left", "←"), Key("f2", "F2")),
    (Key("right", "→"), Key("f3", "F3")),
    (Key("down", "↓"), Key("f4", "F4")),
)
BOTH_KEYS = (Key("up", "↑"), Key("f5", "F5"))


def command_for(key: Key, commands: tuple[str, ...]) -> str:
    """The key's command that is open now; or else its first, which will be refused with a reason."""
    bound = [name for name, each in COMMAND_KEYS.items() if each == key]
    return next((name for name in bound if name in commands), bound[0])


def key_hints(snapshot: Snapshot) -> list[Line]:
    """What can be done now, the most needed first."""
    view = snapshot.view
    teams = _team_hints(view) if isinstance(view, View) else []
    keyed = [hint(key.label, name) for name, key in COMMAND_KEYS.items() if name in snapshot.commands]
    may_peek = isinstance(view, View) and view.running and view.phase == "solving" and len(view.playing) == 1
    peek = [hint(PEEK.label, "peek")] if may_peek else []
    return [*teams, *keyed, *peek, hint(HELP.label, "help"), hint(QUIT.label, "quit")]


def hint(label: str, meaning: str) -> Line:
    return [("bold ansicyan", label), (FAINT, " "), ("", shortened(meaning, 20))]


def _team_hints(view: View) -> list[Line]:
    if view.phase not in ("solving", "which_team") or len(view.playing) < 2:
        return []
    named = [(keys, t.name) for keys, t in zip(TEAM_KEYS, view.teams, strict=False) if t.name in view.playing]
    both = [(BOTH_KEYS, "both")] if view.phase == "which_team" else []
    return [hint("/".join(key.label for key in keys), name) for keys, name in named + both]
