"""Choosing a recogniser, and getting its model."""

import contextlib
import importlib
import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Literal

from madgab_voice.errors import InputError, MadgabError
from madgab_voice.home import home
from madgab_voice.phonetics.dictionary import look_up
from madgab_voice.speech import model_install
from madgab_voice.speech.listed_model import listed_model, sha256
from madgab_voice.speech.model_check import BadModelError, check_model, model_root
from madgab_voice.speech.recognizer import Recognizer

Engine = Literal["auto", "vosk", "sphinx"]
ProgressBar = Callable[[], AbstractContextManager[model_install.Progress]]


def no_progress_bar() -> AbstractContextManager[model_install.Progress]:
    return contextlib.nullcontext(lambda done, total: None)


def in_quarters(tell: Callable[[str], None]) -> model_install.Progress:
    """A download's progress in sentences, where a bar cannot be seen."""
    told: set[int] = set()

    def progress(done: int, total: int) -> None:
        percent = 25 * (4 * done // total) if total else 0
        if percent not in told:
            told.add(percent)
            tell(f"Downloading the speech model, once: {percent}%.")

    return progress


def is_offline() -> bool:
    return os.environ.get("MADGAB_OFFLINE", "").strip().lower() not in ("", "0", "false", "no")


def installed_folder() -> Path:
    return home() / "models" / listed_model().name


def named_model(model: Path | None) -> Path | None:
    named = model or os.environ.get("MADGAB_MODEL")
    return Path(named).expanduser() if named else None


def load_recognizer(
    engine: Engine,
    model: Path | None,
    warn: Callable[[str], None],
    progress_bar: ProgressBar = no_progress_bar,
) -> Recognizer:
    """With "auto", PocketSphinx stands in when no Vosk model can be had, but never for a named one."""
    if engine not in ("auto", "vosk", "sphinx"):
        raise InputError(f'The engine "{engine}" is none of auto, vosk, sphinx.')
    if engine == "sphinx":
        return _sphinx()
    if named := named_model(model):
        return _vosk(usable_folder(named))
    try:
        return _vosk(default_folder(progress_bar))
    except MadgabError as error:
        if engine == "vosk":
            raise MadgabError(f"No Vosk model ({error}).\n{how_to_supply()}") from None
        warn(f"No Vosk model ({error}), so PocketSphinx, a weaker judge, is used.\n{how_to_supply()}")
        return _sphinx()


def warm_up(engine: Engine) -> None:
    """Begin importing Vosk and reading the dictionary, for a caller that is about to wait for a device."""

    def work() -> None:
        with contextlib.suppress(OSError, TypeError):  # `_vosk` reports these
            if engine != "sphinx":
                importlib.import_module("vosk")
        look_up("a")

    threading.Thread(target=work, name="warm-up").start()


def how_to_supply() -> str:
    return f"Get {listed_model().addresses[0]} and run: madgab models install THAT.zip"


def usable_folder(named: Path) -> Path:
    """The checked folder for a folder or zip that the user named. A zip is unpacked once."""
    try:
        if named.is_dir():
            folder = model_root(named)
        elif named.is_file():
            folder = home() / "models" / f"unpacked-{sha256(named)[:16]}"
            if not is_sound(folder):
                model_install.install(named, folder)
            return folder
        else:
            raise BadModelError(named, "there is no such folder or zip")
        check_model(folder)
    except PermissionError as error:
        raise BadModelError(named, f"{error.filename} may not be read") from None
    return folder


def default_folder(progress_bar: ProgressBar) -> Path:
    """The installed model, downloaded first if it is missing or damaged."""
    folder, listed = installed_folder(), listed_model()
    if is_sound(folder):
        return folder
    if is_offline():
        raise MadgabError(
            ("the installed one is damaged, and " if folder.exists() else "") + "MADGAB_OFFLINE is set"
        )
    addresses = os.environ.get("MADGAB_MODEL_URL", "").split() or listed.addresses
    with progress_bar() as progress:
        model_install.download(listed, addresses, folder, progress)
    return folder


def is_sound(folder: Path) -> bool:
    try:
        check_model(folder)
    except (BadModelError, OSError):
        return False
    return True


def _vosk(folder: Path) -> Recognizer:
    try:
        from madgab_voice.speech.vosk_engine import VoskRecognizer
    except (OSError, TypeError) as error:  # vosk raises TypeError on a platform that it does not know
        raise MadgabError(f"Vosk's library does not load here: {error}") from None
    return VoskRecognizer(folder)


def _sphinx() -> Recognizer:
    from madgab_voice.speech.sphinx_engine import SphinxRecognizer

    return SphinxRecognizer()
