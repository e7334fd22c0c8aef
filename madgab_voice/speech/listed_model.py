"""The model that we ship addresses and checksums for."""

import hashlib
from importlib import resources
from pathlib import Path

import msgspec


class ListedFile(msgspec.Struct, frozen=True):
    size: int
    sha256: str


class ListedModel(msgspec.Struct, frozen=True):
    name: str
    licence: str
    megabytes: int
    addresses: list[str]
    zip_sha256: str
    files: dict[str, ListedFile]

    def differences(self, folder: Path) -> list[str]:
        """The files that a folder lacks, or has with other contents."""
        return [name for name, listed in self.files.items() if not _matches(folder / name, listed)]


def listed_model() -> ListedModel:
    text = resources.files("madgab_voice.model_list").joinpath("models.toml").read_bytes()
    return msgspec.toml.decode(text, type=ListedModel)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _matches(path: Path, listed: ListedFile) -> bool:
    return path.is_file() and path.stat().st_size == listed.size and sha256(path) == listed.sha256
