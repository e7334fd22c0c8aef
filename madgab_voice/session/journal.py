"""A game's file: one JSON line for its set-up and deal, then one for each event."""

import os
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from madgab_voice.rules import Deal, Game, Setup, apply, new_game
from madgab_voice.rules.events import Event
from madgab_voice.session.storage import (
    BYTE_ORDER_MARK,
    UNREADABLE,
    damaged,
    explained,
    require_format,
    write_whole,
)

FORMAT = "madgab-game"
VERSION = 1

T = TypeVar("T")


class _Start(msgspec.Struct):
    setup: Setup
    deal: Deal


class _Line(msgspec.Struct, kw_only=True, omit_defaults=True):
    """`check` is a CRC-32 of the data of all lines so far, so a changed, lost or repeated line shows."""

    format: str | None = None
    version: int | None = None
    check: int
    data: msgspec.Raw


_START = msgspec.json.Decoder(_Start)
_EVENT: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


@dataclass(slots=True)
class Journal:
    """Appends to one game's file. The caller holds its lock."""

    path: Path
    _check: int
    _size: int  # where the last whole line ends: anything after it is torn
    _needs_newline: bool = False

    @classmethod
    def create(cls, path: Path, game: Game) -> "Journal":
        data = msgspec.json.encode(_Start(game.setup, game.deal))
        check = zlib.crc32(data)
        line = _encoded(_Line(format=FORMAT, version=VERSION, check=check, data=msgspec.Raw(data)))
        with explained("save the game to", path):
            write_whole(path, line)
        return cls(path, check, len(line))

    @classmethod
    def load(cls, path: Path) -> tuple["Journal", Game]:
        """Replay a file without changing it. A torn last line is ignored, and the next event replaces it."""
        with explained("read", path):
            content = path.read_bytes()
        lines = content.removeprefix(BYTE_ORDER_MARK).split(b"\n")
        require_format(path, lines[0], FORMAT, VERSION)
        torn = lines.pop() if len(lines) > 1 and _is_torn(lines[-1]) else b""
        size = len(content) - len(torn)
        journal = cls(path, 0, size, not content[:size].endswith(b"\n"))
        start = journal._read(1, lines[0], _START)
        game = new_game(start.setup, start.deal)
        for number, line in enumerate(lines[1:], start=2):
            if line.strip():
                before, (game, _) = game, apply(game, journal._read(number, line, _EVENT))
                if game is before:
                    raise damaged(path, f"line {number} does not follow from the game so far")
        return journal, game

    def append(self, event: Event) -> None:
        """Return once the event is on the disk. On failure, raise `MadgabError` with none of it written."""
        data = msgspec.json.encode(event)
        check = zlib.crc32(data, self._check)
        line = b"\n" * self._needs_newline + _encoded(_Line(check=check, data=msgspec.Raw(data)))
        with explained("save the game to", self.path):
            try:
                with self.path.open("r+b") as file:
                    file.seek(self._size)
                    file.truncate()
                    file.write(line)
                    file.flush()
                    os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):
                    os.truncate(self.path, self._size)
                raise
        self._check, self._size, self._needs_newline = check, self._size + len(line), False

    def _read(self, number: int, text: bytes, decoder: msgspec.json.Decoder[T]) -> T:
        try:
            line = msgspec.json.decode(text, type=_Line)
            self._check = zlib.crc32(bytes(line.data), self._check)
            if line.check != self._check:
                raise damaged(self.path, f"line {number} was changed, or a line before it is missing")
            return decoder.decode(line.data)
        except UNREADABLE as error:
            raise damaged(self.path, f"line {number} cannot be read") from error


def _encoded(line: _Line) -> bytes:
    return msgspec.json.encode(line) + b"\n"


def _is_torn(unfinished_line: bytes) -> bool:
    """A last line that lacks only its newline is whole."""
    try:
        msgspec.json.decode(unfinished_line, type=_Line)
    except UNREADABLE:
        return True
    return False
