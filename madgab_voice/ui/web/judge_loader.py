"""Loading the recogniser in the background, so that the page is up while a model downloads."""

import contextlib
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from msgspec import Struct

from madgab_voice.errors import MadgabError
from madgab_voice.speech.engines import Engine, in_quarters, load_recognizer
from madgab_voice.speech.recognizer import Recognizer

_CLOSE_SECONDS = 10


class JudgeStatus(Struct, frozen=True):
    """`percent` is of the download, if its size is known."""

    state: Literal["unused", "loading", "downloading", "ready", "weaker", "failed"]
    message: str = ""
    percent: int | None = None


class _ClosedError(Exception):
    """Ends a download when the program is stopped."""


class JudgeLoader:
    def __init__(
        self,
        engine: Engine,
        model: Path | None,
        changed: Callable[[], None],
        tell: Callable[[str], None],
        say: Callable[[str], None],
    ) -> None:
        """`say` is for what the page shows already, and the terminal need not."""
        self._say = say
        self._say_progress = in_quarters(say)
        self.status = JudgeStatus("unused")
        self.recognizer: Recognizer | None = None
        self._changed = changed
        self._tell = tell
        self._closed = False
        self._thread = threading.Thread(target=self._load, args=(engine, model), daemon=True)

    def start(self) -> None:
        """Only the first call does anything."""
        if self.status.state == "unused":
            self._report(JudgeStatus("loading"))
            self._thread.start()

    def close(self) -> None:
        # Leaving while native code loads a model can crash the interpreter on its way out.
        self._closed = True
        if self._thread.is_alive():
            self._thread.join(_CLOSE_SECONDS)

    def _load(self, engine: Engine, model: Path | None) -> None:
        warnings: list[str] = []
        try:
            self.recognizer = load_recognizer(
                engine, model, warnings.append, lambda: contextlib.nullcontext(self._downloaded)
            )
        except _ClosedError:
            return
        except (MadgabError, OSError) as error:
            status = JudgeStatus("failed", str(error))
        else:
            weaker = "\n".join(warnings) or "PocketSphinx, the weaker judge, is in use."
            status = JudgeStatus("weaker", weaker) if self.recognizer.is_weaker else JudgeStatus("ready")
        if status.message:
            self._tell(status.message)
        elif self.status.state == "downloading":
            self._say("The speech model is ready.")
        self._report(status)

    def _downloaded(self, done: int, total: int) -> None:
        if self._closed:
            raise _ClosedError
        self._say_progress(done, total)
        self._report(JudgeStatus("downloading", percent=min(100, 100 * done // total) if total else None))

    def _report(self, status: JudgeStatus) -> None:
        if status != self.status:
            self.status = status
            self._changed()
