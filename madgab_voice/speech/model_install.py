"""Downloading and unpacking a model. A model's folder appears whole or not at all."""

import contextlib
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PureWindowsPath
from urllib.parse import urlsplit

from madgab_voice.errors import MadgabError
from madgab_voice.speech.listed_model import ListedModel, sha256
from madgab_voice.speech.model_check import BadModelError, check_model, model_root

Progress = Callable[[int, int], None]
"""Bytes so far, and bytes in all."""

_CONNECT_SECONDS, _STALL_SECONDS = 3, 5
_MOST_UNPACKED_BYTES = 4 * 2**30


def download(model: ListedModel, addresses: Sequence[str], target: Path, progress: Progress) -> None:
    """Try each address in turn. Raises `MadgabError` with what went wrong at each."""
    failures = []
    for address in addresses:
        with _scratch(target) as scratch:
            try:
                _fetch(address, scratch / "model.zip", model, progress)
                folder = _unpack(scratch / "model.zip", scratch / "unpacked")
                if sha256(scratch / "model.zip") != model.zip_sha256 and model.differences(folder):
                    raise MadgabError("wrong checksum")
            except MadgabError as error:
                failures.append(f"{urlsplit(address).netloc or address}: {getattr(error, 'cause', error)}")
            else:
                _put_in_place(folder, target, scratch)
                return
    raise MadgabError("; ".join(failures))


def install(source: Path, target: Path) -> None:
    """Copy a folder or unpack a zip. What is at `target` is replaced only by a model that works."""
    with _scratch(target) as scratch:
        if source.is_dir():
            check_model(model_root(source))
            folder = Path(shutil.copytree(model_root(source), scratch / "copy"))
        else:
            folder = _unpack(source, scratch / "unpacked")
            try:
                check_model(folder)
            except BadModelError as error:
                raise BadModelError(source, error.cause) from None
        _put_in_place(folder, target, scratch)


@contextlib.contextmanager
def _scratch(target: Path) -> Iterator[Path]:
    # Beside the target, since a rename is atomic only within one file system.
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=target.parent) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise MadgabError(f"cannot write to {target.parent}: {error.strerror or error}") from None


def _put_in_place(folder: Path, target: Path, scratch: Path) -> None:
    with contextlib.suppress(FileNotFoundError):
        target.rename(scratch / "replaced")
    try:
        folder.rename(target)
    except OSError:
        if not target.is_dir():  # else another process has just installed it
            raise


class _Meter:
    """What pooch expects of a progress bar. It also stops a download that goes on too long."""

    def __init__(self, progress: Progress, most_bytes: int) -> None:
        self._progress, self._most_bytes = progress, most_bytes
        self.total = self._done = 0

    def update(self, count: int) -> None:
        self._done += count
        if max(self._done, self.total) > self._most_bytes:
            raise MadgabError("the download is far larger than the model")
        self._progress(self._done, self.total)

    def reset(self) -> None:
        self._done = 0

    def close(self) -> None:
        pass


def _fetch(address: str, path: Path, model: ListedModel, progress: Progress) -> None:
    import pooch
    import requests

    meter = _Meter(progress, most_bytes=3 * model.megabytes * 10**6)
    fetch = pooch.HTTPDownloader(
        progressbar=meter, chunk_size=2**16, timeout=(_CONNECT_SECONDS, _STALL_SECONDS)
    )
    try:
        fetch(address, str(path), None)
    except requests.HTTPError as error:
        raise MadgabError(f"HTTP {getattr(error.response, 'status_code', 'error')}") from None
    except requests.exceptions.ChunkedEncodingError:
        raise MadgabError("the download was cut short") from None
    except requests.exceptions.SSLError:
        raise MadgabError("its certificate was not accepted") from None
    except requests.RequestException:
        raise MadgabError("no answer") from None


def _unpack(archive: Path, folder: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as zipped:
            for name in zipped.namelist():
                path = PureWindowsPath(name)  # which takes both kinds of slash
                if path.anchor or ".." in path.parts:
                    raise BadModelError(archive, f"the zip has a path that leaves its folder ({name})")
            if sum(entry.file_size for entry in zipped.infolist()) > _MOST_UNPACKED_BYTES:
                raise BadModelError(archive, "the zip unpacks to more than 4 GB")
            zipped.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        raise BadModelError(archive, "it is not a zip, or is damaged or cut short") from None
    return model_root(folder)
