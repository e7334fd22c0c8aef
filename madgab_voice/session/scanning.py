"""Playing with one switch: choices come round by themselves, and a press takes the one that is up."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from madgab_voice.session.notices import Scanning

GUESS, WRITE = _KEYBOARDS = "guess", "write"
_SEND, _SPACE, _DELETE, _BACK = "send", "space", "delete", "back"
# The commonest letters come soonest.
_ROWS = ("E T A O I", "N S H R D", "L C U M W", "F G Y P B", "V K J X Q Z")
_ROUNDS = 2  # without a press, after which the scan rests


class ScanView(Struct, frozen=True, kw_only=True):
    """There are no `choices` while the scan rests. `written` is the guess so far."""

    choices: tuple[str, ...]
    at: int
    written: str


@dataclass(frozen=True, slots=True)
class Picked:
    words: str
    is_guess: bool = False


class Scanner:
    def __init__(self, pace: float) -> None:
        self.pace = pace
        self._levels: list[tuple[str, ...]] = []  # commands, then rows, then letters
        self._steps = 0
        self._due = 0.0
        self._written = ""

    @property
    def is_running(self) -> bool:
        return bool(self._levels)

    @property
    def view(self) -> ScanView:
        choices = self._levels[-1] if self._levels else ()
        return ScanView(choices=choices, at=self._steps % (len(choices) or 1), written=self._written)

    def reset(self) -> None:
        """Play has moved on, so the choices and the guess are out of date."""
        self._levels, self._written = [], ""

    def press(self, commands: Sequence[str], now: float) -> Picked | Scanning:
        if not self._levels:
            return self._offer([tuple(commands)], now)
        choice, top = self._levels[-1][self.view.at], self._levels[0]
        if len(self._levels) == 1 and choice not in _KEYBOARDS:
            self._levels = []
            return Picked(choice)
        if choice == _SEND:
            written = self._written
            self.reset()
            return Picked(written, is_guess=True)
        if choice == _BACK:
            return self._offer(self._levels[:-1], now)
        if choice in _ROWS:
            return self._offer([*self._levels, (*choice.split(), _BACK)], now)
        self._write(choice)
        edits = (_SPACE, _SEND, _DELETE) if self._written else ()
        return self._offer([top, (*_ROWS, *edits, _BACK)], now, self._written)

    def tick(self, now: float, speaking: bool) -> Scanning | None:
        """A choice that is spoken gets its whole time after it has been said."""
        if speaking:
            self._due = now + self.pace
        if not self._levels or now < self._due:
            return None
        self._steps, self._due = self._steps + 1, now + self.pace
        if self._steps < _ROUNDS * len(self._levels[-1]):
            return self._current()
        self._levels = []
        return Scanning(message="Press to scan again.", choice=None)

    def _write(self, choice: str) -> None:
        if choice == _DELETE:
            self._written = self._written[:-1]
        elif choice not in _KEYBOARDS:
            self._written += " " if choice == _SPACE else choice.lower()

    def _offer(self, levels: list[tuple[str, ...]], now: float, written: str = "") -> Scanning:
        self._levels, self._steps, self._due = levels, 0, now + self.pace
        return self._current(written)

    def _current(self, written: str = "") -> Scanning:
        choice = self._levels[-1][self.view.at]
        return Scanning(message=f"So far: {written}. {choice}" if written else choice, choice=choice)
