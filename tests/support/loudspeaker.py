"""Overhearing what is played in a `VirtualMicrophone`."""

import os
import subprocess
import time

import numpy as np

from madgab_voice.speech.audio import BLOCK, RATE, from_pcm
from tests.support.microphone import WAIT_SECONDS

_AUDIBLE = 0.003


class Overheard:
    def __init__(self, microphone):
        self._process = subprocess.Popen(
            ["parec", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=30"],
            env={**os.environ, **microphone.env},
            stdout=subprocess.PIPE,
        )

    def __enter__(self):
        self._block()  # it is recording
        return self

    def __exit__(self, *_):
        with self._process:
            self._process.kill()

    def wait_for_sound(self):
        """Its first block."""
        for _ in range(WAIT_SECONDS * RATE // BLOCK):
            if np.abs(block := self._block()).max() > _AUDIBLE:
                return block
        raise AssertionError("nothing was played")

    def next_sound(self, quiet, still_playing=lambda: False):
        """Up to a silence of so many seconds, which is left off. None counts while `still_playing()`."""
        blocks, end = [self.wait_for_sound()], 1
        while (len(blocks) - end) * BLOCK < quiet * RATE or still_playing():
            blocks.append(self._block())
            if np.abs(blocks[-1]).max() > _AUDIBLE:
                end = len(blocks)
        return np.concatenate(blocks[:end])

    def _block(self):
        return from_pcm(self._process.stdout.read(2 * BLOCK))[:, 0]


def wait_until(condition):
    deadline = time.monotonic() + WAIT_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
