"""The two routes by which sound arrives: this computer's microphone, or one that a page captures."""

import contextlib
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from madgab_voice.errors import InputError, MadgabError
from madgab_voice.speech.audio import Converter, from_pcm
from madgab_voice.speech.microphone import Block, Microphone, MicStatus, list_devices
from madgab_voice.ui.meter import loudness
from madgab_voice.ui.web.requests import Route

_LEVEL_DECAY = 0.8  # for each block, so that a peak lasts until the next frame


class InputStatus(Struct, frozen=True, kw_only=True):
    """`fallback` says why the browser listens although the computer's microphone was asked for."""

    route: Route
    state: Literal["off", "opening", "listening", "lost"]
    device: str = ""
    message: str = ""
    fallback: str = ""


class SoundInput:
    """`hear` and `changed` are called from several threads."""

    def __init__(self, hear: Callable[[Block], None], changed: Callable[[], None]) -> None:
        self.status = InputStatus(route="off", state="off")
        self.devices: list[str] = []
        self._hear = hear
        self._changed = changed
        self._level = 0.0
        self._choice = 0  # counts up, so that a microphone which has been replaced is ignored
        self._lock = threading.RLock()
        self._microphone: Microphone | None = None
        self._converter: Converter | None = None
        self._opener = ThreadPoolExecutor(1)  # opening can take seconds

    def level(self) -> float:
        """As a share of a meter."""
        return loudness(self._level) if self.status.state == "listening" else 0.0

    def choose(self, route: Route, device: str = "") -> None:
        with self._lock:
            self._choice += 1
            self._converter = None
            self._report(
                InputStatus(route=route, state="off" if route == "off" else "opening", device=device)
            )
            self._opener.submit(self._switch, self._choice)

    def close(self) -> None:
        self._choice += 1
        self._opener.shutdown(cancel_futures=True)
        self._close_microphone()

    def browser_starts(self, rate: int) -> None:
        if self.status.route == "browser":
            self._converter = Converter(rate, 1)

    def browser_sends(self, pcm: bytes) -> None:
        if len(pcm) % 2:
            raise InputError("The page sent audio that is not 16-bit samples.")
        if converter := self._converter:
            if self.status.state != "listening":
                self._take(self._choice, MicStatus("listening", "Listening through the browser."))
            for samples in converter.convert(from_pcm(pcm)):
                self._take(self._choice, Block(samples, time.monotonic()))

    def browser_stops(self, reason: str) -> None:
        if self.status.route == "browser":
            self._converter = None
            self._take(self._choice, MicStatus("lost", reason))

    def _switch(self, choice: int) -> None:
        self._close_microphone()
        if choice != self._choice or self.status.route != "computer":
            return
        microphone = Microphone(self.status.device)
        try:
            microphone.open()
        except (MadgabError, ValueError) as error:  # ValueError: a name that no program can be given
            with self._lock:
                if choice == self._choice:
                    self._report(InputStatus(route="browser", state="opening", fallback=str(error)))
            return
        self._microphone = microphone
        microphone.post_to(lambda item: self._take(choice, item))
        with contextlib.suppress(MadgabError):
            self.devices = list(dict.fromkeys(device["name"] for device in list_devices()))
            self._changed()

    def _close_microphone(self) -> None:
        if self._microphone:
            self._microphone.close()
            self._microphone = None

    def _take(self, choice: int, item: Block | MicStatus) -> None:
        with self._lock:
            if choice != self._choice:
                return
            if isinstance(item, Block):
                self._level = max(float(item.samples.std()), self._level * _LEVEL_DECAY)
                self._hear(item)
            else:
                state = self.status.state if item.state == "mute" else item.state
                self._report(replace(self.status, state=state, message=item.message))

    def _report(self, status: InputStatus) -> None:
        self.status = status
        self._changed()
