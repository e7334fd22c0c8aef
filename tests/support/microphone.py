"""A virtual microphone: a PulseAudio of the test's own, through which real PortAudio hears files."""

import ctypes.util
import json
import os
import queue
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import pytest

from tests.support.command import MADGAB, require

WAIT_SECONDS = 60


class VirtualMicrophone:
    """Programs hear it when they have `env` in their environment. They hear their own output too."""

    def __init__(self):
        require("pulseaudio", "pulseaudio")
        require("paplay", "pulseaudio-utils")
        if not ctypes.util.find_library("portaudio"):
            pytest.skip("needs the system package libportaudio2")
        if not any(any(Path("/usr").glob(f"{lib}/alsa-lib/*_pcm_pulse.so")) for lib in ("lib*", "lib/*")):
            pytest.skip("needs the system package libasound2-plugins")
        self._scratch = tempfile.TemporaryDirectory(prefix="mic-")  # a socket's path must be short
        self.folder = Path(self._scratch.name)
        (self.folder / "alsa.conf").write_text("pcm.!default { type pulse }\n")
        self.env = {
            "XDG_RUNTIME_DIR": str(self.folder),
            "PULSE_SERVER": f"unix:{self.folder}/s",
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
        }
        self.daemon = None

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        self._scratch.cleanup()

    def plug_in(self):
        socket = f"module-native-protocol-unix socket={self.folder}/s auth-anonymous=1"
        self.daemon = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "-L", socket, "-L", "module-null-sink norewinds=1"],
            env={**os.environ, **self.env, "HOME": str(self.folder)},
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + WAIT_SECONDS
        while self._run("pactl", "info").returncode:
            assert time.monotonic() < deadline, "pulseaudio did not start"
            time.sleep(0.05)

    def unplug(self):
        self.daemon.kill()
        self.daemon.wait()
        (self.folder / "pulse" / "pid").unlink(missing_ok=True)

    def play(self, path):
        """In real time, returning at the end."""
        self._run("paplay", "--latency-msec=60", str(path)).check_returncode()

    def _run(self, *command):
        return subprocess.run(command, env={**os.environ, **self.env}, capture_output=True, check=False)


class Running:
    """A `madgab ... --json` that is still running."""

    def __init__(self, *arguments, env=None):
        self.process = subprocess.Popen(
            [MADGAB, *map(str, arguments), "--json"],
            env={**os.environ, **(env or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.events = []
        self._lines = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(None)

    def wait_for(self, event):
        """The next event of this name. It and those before it are added to `events`."""
        while True:
            try:
                line = self._lines.get(timeout=WAIT_SECONDS)
            except queue.Empty:
                raise AssertionError(f"no {event} after {self.events}") from None
            assert line, f"it ended before {event}: {self.events} {self.process.stderr.read()}"
            self.events.append(json.loads(line))
            if self.events[-1]["event"] == event:
                return self.events[-1]

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)
