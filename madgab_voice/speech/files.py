"""Reading and writing audio files."""

import io
import itertools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import soundfile

from madgab_voice.errors import InputError
from madgab_voice.speech.audio import RATE, Converter, Samples

_RATES = range(4_000, 768_001)
_FORMATS = "WAV, FLAC, OGG and MP3 can be read"
_OTHER_FORMATS = {b"ftyp": "an MP4 or M4A file", b"\x1aE\xdf\xa3": "a WebM file", b"#!AMR": "an AMR file"}


def read_blocks(path: Path) -> Iterator[Samples]:
    """A file as a microphone would deliver it. Raises `InputError` for what is not audio."""
    blocks = _blocks(path)
    return itertools.chain([next(blocks)], blocks)  # so that a bad file is refused before a model is loaded


def _blocks(path: Path) -> Iterator[Samples]:
    with _open(path) as file, _decoder(path, file) as sound:
        if sound.samplerate not in _RATES:
            raise InputError(f"{path} has a sample rate of {sound.samplerate} Hz, which cannot hold speech.")
        converter = Converter(sound.samplerate, sound.channels)
        empty = True
        while len(frames := _read(path, sound)):
            empty = False
            yield from converter.convert(frames)
        if empty:
            raise InputError(f"{path} holds no audio.")
        yield from converter.convert(frames, last=True)


def write_wav(path: Path, samples: Samples) -> None:
    with path.open("xb") as file:
        soundfile.write(file, np.clip(samples, -1, 1), RATE, format="WAV", subtype="PCM_16")


def _open(path: Path) -> BinaryIO:
    if path.is_dir():
        raise InputError(f"{path} is a folder, not an audio file.")
    try:
        # By descriptor: with no name to go by, the content decides the format.
        return os.fdopen(os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0)), "rb")
    except FileNotFoundError:
        raise InputError(f"{path} does not exist.") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None


def _decoder(path: Path, file: BinaryIO) -> Any:
    start = file.read(12)
    if not start:
        raise InputError(f"{path} is empty.")
    try:
        if not file.seekable():  # a pipe
            return soundfile.SoundFile(io.BytesIO(start + file.read()))
        file.seek(0)
        return soundfile.SoundFile(file)
    except soundfile.LibsndfileError as error:
        for mark, name in _OTHER_FORMATS.items():
            if mark in start:
                raise InputError(f"{path} is {name}; {_FORMATS}. Convert it first.") from None
        raise InputError(f"{path} is not audio, or is damaged ({error.error_string}) {_FORMATS}.") from None


def _read(path: Path, sound: Any) -> Samples:
    try:
        frames: Samples = sound.read(sound.samplerate // 10, dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise InputError(f"{path} is damaged or cut short ({error.error_string})") from None
    if not np.isfinite(frames).all():
        raise InputError(f"{path} is damaged: some of its samples are not numbers.")
    return frames
