import signal
import threading
import time
from itertools import groupby

import numpy as np
import pytest

from madgab_voice.errors import MadgabError
from madgab_voice.speech import speaker as speaker_module
from madgab_voice.speech.audio import BLOCK, RATE
from madgab_voice.speech.speaker import TAIL_SECONDS, Speaker
from madgab_voice.speech.splicing import run_together
from tests.support.loudspeaker import Overheard, wait_until


def tone(seconds, pitch=440):
    return lambda: (0.5 * np.sin(2 * np.pi * pitch * np.arange(seconds * RATE) / RATE)).astype(np.float32)


def pitch_of(samples):
    return np.abs(np.fft.rfft(samples, RATE)).argmax()


def notes_in(samples):
    """Told apart by pitch, since the gap between two sounds depends on the machine's speed."""
    sounding = [block for block in samples.reshape(-1, BLOCK) if block.std() > 0.25]
    return [np.concatenate(list(note)) for _, note in groupby(sounding, lambda block: pitch_of(block) > 660)]


@pytest.fixture
def faults():
    return []


@pytest.fixture
def speaker(with_microphone, faults):
    made = Speaker(faults.append)
    yield made
    made.close()


def test_sounds_play_whole_and_in_turn_and_their_time_is_remembered(speaker, microphone, faults):
    before = time.monotonic()
    with Overheard(microphone) as overheard:
        speaker.play(tone(0.4, 440))
        speaker.play(tone(0.4, 880))
        start = overheard.wait_for_sound()
        during = time.monotonic()
        heard = np.concatenate([start, overheard.next_sound(1, still_playing=lambda: speaker.is_busy)])
    notes = notes_in(heard)
    assert [pitch_of(note) for note in notes] == pytest.approx([440, 880], abs=3)
    assert [len(note) / RATE for note in notes] == pytest.approx([0.4, 0.4], abs=0.05)
    after = time.monotonic() + TAIL_SECONDS
    assert [speaker.was_audible(when) for when in (before, during, after)] == [False, True, False]
    assert faults == []


def test_an_interruption_stops_the_sound_and_those_behind_it(speaker, microphone, faults):
    with Overheard(microphone) as overheard:
        speaker.play(tone(30))
        speaker.play(tone(30))
        overheard.wait_for_sound()
        speaker.interrupt()
        assert len(overheard.next_sound(quiet=0.8)) / RATE < 10
    assert not speaker.is_busy and faults == []


def test_a_slow_voice_holds_nobody_up_and_is_dropped_if_interrupted(speaker, faults):
    begun, go_on = threading.Event(), threading.Event()
    speaker.play(lambda: (begun.set(), go_on.wait(), tone(30)())[-1])
    begun.wait()
    speaker.interrupt()
    go_on.set()
    wait_until(lambda: not speaker.is_busy)
    assert not speaker.was_audible(time.monotonic()) and faults == []


def test_a_frozen_sound_system_is_given_up_on(speaker, microphone, monkeypatch, faults):
    monkeypatch.setattr(speaker_module, "_ANSWER_SECONDS", 0.5)
    microphone.daemon.send_signal(signal.SIGSTOP)
    speaker.play(tone(0.1))
    wait_until(lambda: not speaker.is_busy)
    assert faults == ["The sound could not be played: the sound system stopped answering."]


def test_no_output_is_reported_once_with_what_to_install(speaker, microphone, faults):
    microphone.unplug()
    speaker.play(tone(0.1))
    speaker.play(tone(0.1))
    wait_until(lambda: not speaker.is_busy)
    assert len(faults) == 1 and "apt install libasound2-plugins" in faults[0]


def test_a_voice_that_fails_is_reported(speaker, faults):
    def fail():
        raise MadgabError("The voice failed.")

    speaker.play(fail)
    wait_until(lambda: not speaker.is_busy)
    assert faults == ["The voice failed."]


def test_pieces_run_together_without_a_click():
    joined = run_together([np.full(800, 0.5, np.float32), np.full(800, -0.5, np.float32)])
    assert np.abs(np.diff(joined, prepend=0, append=0)).max() < 0.01
    assert (joined.max(), joined.min()) == (0.5, -0.5)
