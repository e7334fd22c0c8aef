"""The program's own sound, and when a microphone could have heard it."""

import contextlib
import json
import math
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator

import soxr

from madgab_voice.errors import MadgabError
from madgab_voice.speech.audio import RATE, Samples, to_pcm

Sound = Callable[[], Samples]
"""Makes the audio, which may be slow. It is called on the speaker's thread, and may raise `MadgabError`."""

TAIL_SECONDS = 0.5
"""After a sound: the latency of a wireless speaker and of the microphone, and the room's echo."""

_PLAYBACK = (sys.executable, "-P", "-m", "madgab_voice.speech.playback")
_ANSWER_SECONDS = 10.0
_REMEMBERED_SOUNDS = 100
_FAULTS = {
    "no_portaudio": "PortAudio is not installed, so no sound can be played. "
    "Debian or Ubuntu: sudo apt install libportaudio2. Fedora: sudo dnf install portaudio.",
    "no_device": "No loudspeaker or headphones could be opened. Plug some in "
    "(on Debian or Ubuntu, a desktop's sound also needs: sudo apt install libasound2-plugins).",
    "frozen": "The sound could not be played: the sound system stopped answering.",
}


class Speaker:
    """Plays sounds one after another. No method waits for a sound, and no device is touched before the first.

    `report` is told, on the speaker's thread, why a sound could not be played. Times are `time.monotonic()`.
    """

    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._lock = threading.Lock()
        self._waiting: deque[Sound] = deque()
        self._process: subprocess.Popen[bytes] | None = None
        self._spans: deque[tuple[float, float]] = deque(maxlen=_REMEMBERED_SOUNDS)
        self._interruptions = 0
        self._closed = False
        self.is_busy = False
        """A sound is being made or played."""

    def play(self, sound: Sound) -> None:
        """After those that are waiting."""
        with self._lock:
            if self._closed:
                return
            self._waiting.append(sound)
            if not self.is_busy:
                self.is_busy = True
                threading.Thread(target=self._play_all, daemon=True).start()

    def interrupt(self) -> None:
        """Stop the sound that is playing, and drop those that are waiting."""
        with self._lock:
            self._interruptions += 1
            self._waiting.clear()
            if self._process:
                self._process.kill()

    def close(self) -> None:
        """Interrupt, and play nothing more."""
        self._closed = True
        self.interrupt()

    def was_audible(self, when: float) -> bool:
        """Whether audio heard at this time may hold one of the sounds, however long ago that was decoded."""
        with self._lock:
            return any(start <= when <= end + TAIL_SECONDS for start, end in self._spans)

    def _play_all(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self.is_busy = False
                    return
                sound, interruptions = self._waiting.popleft(), self._interruptions
            try:
                self._play_one(sound, interruptions)
            except (MadgabError, OSError) as error:
                if interruptions == self._interruptions:
                    self.interrupt()  # the rest would fail in the same way
                    self._report(str(error) if isinstance(error, MadgabError) else _FAULTS["frozen"])

    def _play_one(self, sound: Sound, interruptions: int) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        # Started first, so that the device opens while the sound is made. Ctrl-C must not reach it.
        with subprocess.Popen(
            _PLAYBACK, stdin=pipe, stdout=pipe, stderr=nowhere, start_new_session=True
        ) as process:
            try:
                with self._lock:
                    self._process = process
                    if interruptions != self._interruptions:
                        return
                samples = sound()
                pcm = to_pcm(soxr.resample(samples, RATE, _wanted_rate(process)))
                with self._audible(), _killed_after(len(samples) / RATE + _ANSWER_SECONDS, process):
                    _send(pcm, process)
            finally:
                process.kill()

    @contextlib.contextmanager
    def _audible(self) -> Iterator[None]:
        start = time.monotonic()
        with self._lock:
            self._spans.append((start, math.inf))
        try:
            yield
        finally:
            with self._lock:
                self._spans[-1] = (start, time.monotonic())


def _wanted_rate(process: "subprocess.Popen[bytes]") -> int:
    assert process.stdout is not None
    with _killed_after(_ANSWER_SECONDS, process):
        line = next((line for line in process.stdout if line.startswith(b"{")), b'{"fault": "frozen"}')
    header = json.loads(line)
    if "fault" in header:
        raise MadgabError(_FAULTS[header["fault"]])
    return int(header["rate"])


def _send(pcm: bytes, process: "subprocess.Popen[bytes]") -> None:
    assert process.stdin is not None
    process.stdin.write(b"%d\n" % len(pcm) + pcm)
    process.stdin.flush()
    if process.wait():
        raise MadgabError(_FAULTS["frozen"])


@contextlib.contextmanager
def _killed_after(seconds: float, process: "subprocess.Popen[bytes]") -> Iterator[None]:
    deadline = threading.Timer(seconds, process.kill)
    deadline.daemon = True
    deadline.start()
    try:
        yield
    finally:
        deadline.cancel()
