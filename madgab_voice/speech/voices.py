"""Offline synthetic voices: the system's own, flite's or espeak-ng's. Text reaches them as data only."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from madgab_voice.errors import MadgabError
from madgab_voice.speech.audio import Samples
from madgab_voice.speech.files import read_blocks
from madgab_voice.speech.splicing import spaced

Program = Literal["say", "powershell", "flite", "espeak-ng"]

INSTALL_A_VOICE = "No voice is installed. Debian or Ubuntu: sudo apt install espeak-ng (or flite)."
_WORDS_PER_MINUTE = 170
_SECONDS_TO_SPEAK = 60
_WORD_GAP_SECONDS = 0.35
_AUDIBLE = 0.02  # of the peak
_POWERSHELL = (
    "Add-Type -AssemblyName System.Speech; $s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$s.SelectVoiceByHints('{name}'); $s.Rate = {rate}; $s.SetOutputToWaveFile((Join-Path $pwd 'out.wav')); "
    "$s.Speak((Get-Content -Raw -Encoding UTF8 in.txt)); $s.Dispose()"
)


@dataclass(frozen=True, slots=True)
class Voice:
    program: Program
    name: str

    def say(self, text: str, speed: float = 1.0) -> Samples:
        """The text as audio, without the silence around it. A speed of 2 is twice as fast."""
        with tempfile.TemporaryDirectory(prefix="madgab-") as scratch:
            # Double brackets would be obeyed by say and espeak-ng.
            Path(scratch, "in.txt").write_text(re.sub(r"[\[\]<>\x00-\x1f]", " ", text), encoding="utf-8")
            try:
                command = self._command(speed)
                subprocess.run(
                    command, cwd=scratch, capture_output=True, timeout=_SECONDS_TO_SPEAK, check=True
                )
            except (OSError, subprocess.SubprocessError) as error:
                raise MadgabError(f"The voice {self.program} failed: {error}") from None
            try:
                samples = np.concatenate(list(read_blocks(Path(scratch, "out.wav"))))
            except MadgabError:  # there was nothing in the text to say
                return np.zeros(0, np.float32)
        audible = np.flatnonzero(np.abs(samples) > _AUDIBLE * np.abs(samples).max())
        return samples[max(0, audible[0] - 160) : audible[-1] + 160] if len(audible) else samples[:0]

    def say_apart(self, words: Iterable[str], speed: float = 1.0) -> Samples:
        """Each word on its own, so that a puzzle does not turn into its answer."""
        return spaced((self.say(word, speed) for word in words), _WORD_GAP_SECONDS / speed)

    def _command(self, speed: float) -> list[str]:
        pace = str(round(_WORDS_PER_MINUTE * speed))
        match self.program:
            case "say":
                return [
                    "say",
                    "-v",
                    self.name,
                    "-r",
                    pace,
                    "-f",
                    "in.txt",
                    "-o",
                    "out.wav",
                    "--data-format=LEI16@16000",
                ]
            case "powershell":
                script = _POWERSHELL.format(name=self.name, rate=max(-10, min(10, round(8 * (speed - 1)))))
                return ["powershell", "-NoProfile", "-NonInteractive", "-Command", script]
            case "flite":
                stretch = f"duration_stretch={1 / speed:.3f}"
                return ["flite", "-voice", self.name, "--setf", stretch, "-f", "in.txt", "-o", "out.wav"]
            case "espeak-ng":
                return ["espeak-ng", "-v", self.name, "-s", pace, "-f", "in.txt", "-w", "out.wav"]


def best_voice() -> Voice:
    """Raises `MadgabError`, saying what to install, if there is none."""
    for voice in installed_voices():
        return voice
    raise MadgabError(INSTALL_A_VOICE)


def installed_voices() -> list[Voice]:
    """The most natural first."""
    system: list[Voice] = []
    if sys.platform == "darwin":
        system = [Voice("say", "Samantha"), Voice("say", "Daniel")]
    elif sys.platform == "win32":
        system = [Voice("powershell", "Female"), Voice("powershell", "Male")]
    others = [
        Voice("flite", "slt"),
        Voice("flite", "rms"),
        Voice("espeak-ng", "en-us"),
        Voice("espeak-ng", "en-us+f3"),
    ]
    return [voice for voice in system + others if shutil.which(voice.program)]
