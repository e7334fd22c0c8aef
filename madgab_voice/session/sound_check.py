"""Listening with no card: how loud it is, and what is said."""

import contextlib
import math
import queue
import time
from collections.abc import Iterator

from madgab_voice.phonetics.hypothesis import as_text
from madgab_voice.session.notices import Listening, Message, Notice
from madgab_voice.speech.audio import BLOCK_SECONDS
from madgab_voice.speech.microphone import Block, Microphone, MicStatus
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.tape import Tape

_LEVEL_BLOCKS = 5


class Level(Notice, frozen=True, kw_only=True, tag="level"):
    level: float
    so_far: str


class Transcribed(Notice, frozen=True, kw_only=True, tag="heard"):
    heard: str


def sound_check(microphone: Microphone, recognizer: Recognizer, seconds: float) -> Iterator[Notice]:
    """Ten levels a second, and each sentence at its end. 0 seconds is for ever."""
    inbox: queue.SimpleQueue[Block | MicStatus] = queue.SimpleQueue()
    tape, decoder = Tape(), recognizer.transcribe()
    microphone.post_to(inbox.put)
    for item in _until(inbox, time.monotonic() + seconds if seconds else math.inf):
        if isinstance(item, MicStatus):
            listening = item.state == "listening"
            yield (
                Listening(message=item.message, engine=recognizer.name)
                if listening
                else Message(message=item.message)
            )
            continue
        tape.append(item.samples)
        if decoder.feed(tape.pcm(tape.now - BLOCK_SECONDS)):
            if words := decoder.end_utterance():
                yield Transcribed(heard=as_text(words))
                decoder = recognizer.transcribe()  # one that is kept grows by 25 MB a minute
        elif round(tape.now / BLOCK_SECONDS) % _LEVEL_BLOCKS == 0:
            level = tape.loudest(tape.now - _LEVEL_BLOCKS * BLOCK_SECONDS)
            yield Level(level=round(level, 4), so_far=as_text(decoder.partial()))
    if words := decoder.finish()[0].words:
        yield Transcribed(heard=as_text(words))


def _until(inbox: "queue.SimpleQueue[Block | MicStatus]", end: float) -> Iterator[Block | MicStatus]:
    while time.monotonic() < end:
        with contextlib.suppress(queue.Empty):
            yield inbox.get(timeout=0.1)
