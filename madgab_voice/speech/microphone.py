"""A microphone that delivers blocks, says when it is lost, and comes back by itself."""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any, Literal

from madgab_voice.errors import InputError, MadgabError
from madgab_voice.speech.audio import BLOCK_SECONDS, Converter, Samples, from_pcm

_CAPTURE = (sys.executable, "-P", "-m", "madgab_voice.speech.capture")
_OPEN_SECONDS = 10.0
_STALL_SECONDS = 2.5
_RETRY_SECONDS = 1.0
_MUTE_SECONDS = 4.0

_INSTALL = "Debian or Ubuntu: sudo apt install libportaudio2. Fedora: sudo dnf install portaudio."
_FAULTS = {
    "no_portaudio": f"PortAudio is not installed, so no microphone can be used. {_INSTALL}",
    "no_device": "No microphone was found. Plug one in, and check it with: madgab mic "
    "(on Debian or Ubuntu, a desktop's microphone also needs: sudo apt install libasound2-plugins).",
    "no_such_device": 'No microphone is called "{name}". There are: {detail}.',
    "refused": "The microphone would not open; another program may be using it ({detail}).",
    "frozen": "No microphone can be used: the sound system does not answer, or is not set up "
    "(Debian or Ubuntu: sudo apt install libportaudio2 libasound2-plugins).",
}
_MUTE = (
    "The microphone delivers only silence. Is it muted? On macOS, allow this terminal "
    "in System Settings > Privacy & Security > Microphone."
)


@dataclass(frozen=True, slots=True)
class MicStatus:
    state: Literal["listening", "mute", "lost"]
    message: str


@dataclass(frozen=True, slots=True)
class Block:
    samples: Samples
    time: float
    """When its last sample was heard, on the session's clock."""


class NoMicrophoneError(MadgabError):
    """PortAudio or a device is missing. The message says what to do."""


def list_devices() -> list[dict[str, Any]]:
    """Each input's index, name, channels, rate, and whether it is the default."""
    process, header = _start("list", "")
    _end(process)
    if not header["devices"]:
        raise NoMicrophoneError(_FAULTS["no_device"])
    return list(header["devices"])


class Microphone:
    """`open` it, then load whatever is slow, then `post_to`: what is heard in between is dropped."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._post: Callable[[Block | MicStatus], None] | None = None
        self._closed = threading.Event()
        self._delivering = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._heard_at = 0.0

    def open(self) -> None:
        """Raises `NoMicrophoneError`, or `InputError` for a name that no device has."""
        header = self._start_recording()
        if self._name:
            self._name = header["name"]  # numbers shift when devices come and go
        threading.Thread(target=self._keep_listening, args=(header,), daemon=True).start()
        threading.Thread(target=self._watch, daemon=True).start()

    def post_to(self, post: Callable[[Block | MicStatus], None]) -> None:
        """From now on, and from a thread of its own."""
        self._post = post

    def close(self) -> None:
        self._closed.set()
        if self._process:
            self._process.kill()
            self._process.wait()
        # A resampler that is still in use at exit prints a report of leaks.
        if self._delivering.acquire(timeout=_STALL_SECONDS):
            self._delivering.release()

    def _start_recording(self) -> dict[str, Any]:
        process, header = _start("record", self._name)
        self._heard_at, self._process = time.monotonic(), process
        return header

    def _watch(self) -> None:
        # A device that vanishes or freezes raises nothing: its blocks just stop.
        while not self._closed.wait(_STALL_SECONDS / 10):
            if self._process and time.monotonic() - self._heard_at > _STALL_SECONDS:
                self._process.kill()

    def _keep_listening(self, header: dict[str, Any] | None) -> None:
        lost = False
        while not self._closed.is_set():
            if header and self._process and self._process.stdout:
                with self._delivering:
                    delivered = not self._closed.is_set() and self._deliver(self._process.stdout, header)
                _end(self._process)
                lost = lost and not delivered
            if self._post and not lost and not self._closed.is_set():
                self._post(MicStatus("lost", "The microphone has gone. Waiting for it to come back."))
                lost = True
            if self._closed.wait(_RETRY_SECONDS):
                return
            try:
                header = self._start_recording()
            except MadgabError:
                header = None
        if self._process:
            _end(self._process)

    def _deliver(self, pipe: IO[bytes], header: dict[str, Any]) -> bool:
        """Until the pipe closes. Says whether any audio was posted."""
        rate, channels = header["rate"], header["channels"]
        converter = Converter(rate, channels)
        size = round(rate * BLOCK_SECONDS) * channels * 2
        listening = MicStatus("listening", f"Listening on {header['name']}.")
        count, silent = 0, True
        while len(pcm := pipe.read(size)) == size and not self._closed.is_set():
            self._heard_at = time.monotonic()
            if self._post is None:
                continue
            count += 1
            if count == 1:
                self._post(listening)
            silent = silent and not any(pcm)
            if silent and count == round(_MUTE_SECONDS / BLOCK_SECONDS):
                self._post(MicStatus("mute", _MUTE))
            for samples in converter.convert(from_pcm(pcm, channels)):
                self._post(Block(samples, self._heard_at))
        return count > 0


def _start(action: str, name: str) -> tuple["subprocess.Popen[bytes]", dict[str, Any]]:
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    # A session of its own keeps the terminal's Ctrl-C from it; it ends when its input closes.
    process = subprocess.Popen(
        [*_CAPTURE, action, name], stdin=pipe, stdout=pipe, stderr=nowhere, start_new_session=True
    )
    assert process.stdout is not None
    deadline = threading.Timer(_OPEN_SECONDS, process.kill)
    deadline.daemon = True
    deadline.start()
    line = next((line for line in process.stdout if line.startswith(b"{")), b'{"fault": "frozen"}')
    deadline.cancel()
    header: dict[str, Any] = json.loads(line)
    if fault := header.get("fault"):
        _end(process)
        kind = InputError if fault == "no_such_device" else NoMicrophoneError
        raise kind(_FAULTS[fault].format(name=name, detail=header.get("detail")))
    return process, header


def _end(process: "subprocess.Popen[bytes]") -> None:
    with process:  # which closes its pipes and waits
        process.kill()
