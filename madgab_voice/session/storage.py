"""Files that survive a kill and two programs at once: written whole, synced, locked and versioned."""

import errno
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from filelock import FileLock, Timeout

from madgab_voice.errors import InputError, MadgabError

T = TypeVar("T")

# A change holds the lock for milliseconds, so a wait this long means that the other program is stuck.
LOCK_SECONDS = 10.0

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
# Invalid UTF-8 and endless nesting are not reported as msgspec's own error.
UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class _Label(msgspec.Struct):
    format: str
    version: int


class _Stored(_Label, Generic[T]):
    data: T


@dataclass(frozen=True, slots=True, kw_only=True)
class JsonFile(Generic[T]):
    """One value of type `shape`, kept as `{"format": ..., "version": ..., "data": ...}`.

    `empty` makes the value of a file that does not exist yet. A file that is damaged or of a newer version
    raises `InputError` and is never overwritten; a failure of the disk raises `MadgabError`.
    """

    path: Path
    format: str
    version: int
    shape: type[T]
    empty: Callable[[], T]

    def read(self) -> T:
        with explained("read", self.path):
            try:
                content = self.path.read_bytes().removeprefix(BYTE_ORDER_MARK)
            except FileNotFoundError:
                return self.empty()
        require_format(self.path, content, self.format, self.version)
        try:
            stored = msgspec.json.decode(content, type=_Stored[msgspec.Raw])
            return msgspec.json.decode(stored.data, type=self.shape)
        except UNREADABLE as error:
            raise damaged(self.path, str(error)) from error

    def update(self, change: Callable[[T], T]) -> T:
        """Read, change and write under a lock, so that no other program's change is lost."""
        with explained("save", self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with lock_for(self.path).acquire(timeout=LOCK_SECONDS):
                    value = change(self.read())
                    stored = _Stored(self.format, self.version, value)
                    write_whole(self.path, msgspec.json.encode(stored) + b"\n")
            except Timeout as error:
                raise MadgabError(f"Could not save {self.path}: another program is holding it.") from error
        return value


def lock_for(path: Path) -> FileLock:
    """The lock that guards a file. The system releases it if its process dies."""
    return FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step: after any failure it holds the old content or the new."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
    temporary = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def require_format(path: Path, content: bytes, name: str, version: int) -> None:
    """Raise `InputError` unless this JSON object is labelled with the format, at this version or before."""
    try:
        label = msgspec.json.decode(content, type=_Label)
    except UNREADABLE as error:
        raise damaged(path, f"its format and version cannot be read ({error})") from error
    if label.format != name or label.version < 1:
        raise damaged(path, f"it is not a {name} file")
    if label.version > version:
        raise InputError(
            f"{path} was saved by a newer madgab-voice (format version {label.version}; this one reads up to "
            f"{version}). Upgrade to use it. It was left as it is."
        )


def damaged(path: Path, cause: str) -> InputError:
    return InputError(f"{path} is damaged: {cause}. It was left as it is; move it away to go on without it.")


@contextmanager
def explained(action: str, path: Path) -> Iterator[None]:
    """Turn a failure of the disk into "Could not <action> <path>: <cause>"."""
    try:
        yield
    except OSError as error:
        cause = "the disk is full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else error.strerror or error
        raise MadgabError(f"Could not {action} {path}: {cause}.") from error
