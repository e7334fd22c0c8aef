"""Each player's record of cards tried, in a file of their own."""

import hashlib
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from madgab_voice.cards.card import Difficulty
from madgab_voice.cards.cells import squeeze
from madgab_voice.errors import InputError, MadgabError
from madgab_voice.home import home
from madgab_voice.printable import printable
from madgab_voice.rules.names import name_key
from madgab_voice.session.practice.views import Mode
from madgab_voice.session.storage import JsonFile, explained

Result = Literal["solved", "passed", "shown", "time_up"]


class Attempt(Struct, frozen=True, kw_only=True):
    """One card, played to its end. `answer` is empty if the player has not seen it."""

    day: date
    mode: Mode
    card: str
    """Its `card_key`."""
    puzzle: str
    answer: str
    difficulty: Difficulty
    result: Result
    seconds: Annotated[float, Meta(ge=0, le=1e9)]
    hints: Annotated[int, Meta(ge=0)]

    @property
    def solved(self) -> bool:
        return self.result == "solved"


class Progress(Struct, frozen=True):
    player: str
    attempts: tuple[Attempt, ...] = ()
    """The oldest first."""


class Logbook:
    """Practice goes on whatever happens to the file: each method returns a fault to report, once, or None."""

    def __init__(self, player: str) -> None:
        self.player = player_name(player)
        self.attempts: list[Attempt] = []
        self._file = _file(_path(self.player), self.player)
        self._unsaved: list[Attempt] = []
        self._reported = False

    def load(self) -> str | None:
        try:
            self.attempts = list(self._file.read().attempts)
        except MadgabError as error:
            return self._fault(error)
        return None

    def add(self, attempt: Attempt) -> str | None:
        """It is on the disk when this returns. If it cannot be, it is tried again with the next."""
        self.attempts.append(attempt)
        self._unsaved.append(attempt)
        try:
            self._file.update(lambda old: Progress(old.player, (*old.attempts, *self._unsaved)))
        except MadgabError as error:
            return self._fault(error)
        self._unsaved, self._reported = [], False
        return None

    def _fault(self, error: MadgabError) -> str | None:
        reported, self._reported = self._reported, True
        return None if reported else f"{error} Practice goes on, but progress is not being saved."


def player_name(written: str) -> str:
    """The name as it is stored and shown. Raises `InputError` for none at all."""
    if name := squeeze(printable(written)):
        return name
    raise InputError("The player's name is empty.")


def read_progress(player: str) -> Progress:
    """Empty for a new player. Raises `InputError` for a damaged or newer file."""
    name = player_name(player)
    return _file(_path(name), name).read()


def read_everyone() -> tuple[list[Progress], list[str]]:
    """Every player's progress, by name, and a message for each file that could not be read."""
    found, faults = [], []
    with explained("read", _folder()):
        paths = sorted(_folder().glob("[!.]*.json"))
    for path in paths:
        try:
            found.append(_file(path, "").read())
        except MadgabError as error:
            faults.append(str(error))
    return sorted(found, key=lambda progress: name_key(progress.player)), faults


def _folder() -> Path:
    return home() / "progress"


def _path(name: str) -> Path:
    # A digest is a good file name on every system, whatever the name holds.
    return _folder() / f"{hashlib.sha256(name_key(name).encode()).hexdigest()[:16]}.json"


def _file(path: Path, name: str) -> JsonFile[Progress]:
    return JsonFile(
        path=path, format="madgab-progress", version=1, shape=Progress, empty=lambda: Progress(name)
    )
