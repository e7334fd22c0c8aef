"""Real PortAudio through the virtual microphone. Only what that cannot be made to do is faked."""

import contextlib
import gc
import queue
import signal
import threading
import time
import types

import numpy as np
import pytest

from madgab_voice.speech import capture
from madgab_voice.speech.audio import BLOCK, Converter
from madgab_voice.speech.microphone import Microphone
from tests.support.command import json_lines, madgab
from tests.support.microphone import Running
from tests.support.recordings import recording

pytestmark = pytest.mark.usefixtures("with_model")


@pytest.fixture
def practice(tmp_path):
    deck = tmp_path / "deck.tsv"
    deck.write_text("puzzle\tanswer\nhigh dance seek\thide and seek\nsay fans hound\tsafe and sound\n")
    return ("practice", "--deck", deck, "--in-order")


def test_a_round_gives_nothing_for_reading_and_the_point_for_the_answer(microphone, practice, home):
    with Running(*practice, env=microphone.env) as game:
        game.wait_for("listening")
        microphone.play(recording("reading-fluent"))
        assert game.wait_for("verdict")["verdict"] == "reading"
        microphone.play(recording("correct-led-in"))
        game.wait_for("point")
        assert game.wait_for("card")["puzzle"] == "say fans hound"
        assert [event["verdict"] for event in game.events if "verdict" in event] == ["reading", "correct"]
        game.process.send_signal(signal.SIGINT)
        assert game.process.wait() in (0, 130)
        assert "Traceback" not in game.process.stderr.read()
    assert not [path for path in home.rglob("*") if path.suffix in (".wav", ".flac", ".raw")]


@pytest.mark.parametrize("fault", ["vanishes", "freezes"])
def test_a_lost_microphone_pauses_the_round_until_it_is_back(fault, microphone, practice):
    with Running(*practice, env=microphone.env) as game:
        game.wait_for("listening")
        microphone.unplug() if fault == "vanishes" else microphone.daemon.send_signal(signal.SIGSTOP)
        game.wait_for("microphone_lost")
        game.wait_for("paused")
        microphone.plug_in() if fault == "vanishes" else microphone.daemon.send_signal(signal.SIGCONT)
        game.wait_for("listening")
        assert game.wait_for("card")["puzzle"] == "high dance seek"
        microphone.play(recording("correct-led-in"))
        game.wait_for("point")


def test_closing_frees_the_resampler_which_would_report_a_leak_at_exit(with_microphone):
    def converters():
        gc.collect()
        return sum(type(each) is Converter for each in gc.get_objects())

    def take_slowly(_):
        delivering.set()
        time.sleep(0.5)

    before, delivering = converters(), threading.Event()
    with contextlib.closing(Microphone("")) as listening:
        listening.open()
        listening.post_to(take_slowly)
        assert delivering.wait(60)
        assert converters() == before + 1
    assert converters() == before


def test_mic_lists_devices_warns_of_pure_silence_and_shows_what_it_hears(microphone):
    with Running("mic", "--seconds", 0, env=microphone.env) as check:
        assert check.wait_for("device")["name"] == "default"
        assert "macOS" in check.wait_for("message")["message"]
        microphone.play(recording("wrong-other-talk"))
        assert "open the window" in check.wait_for("heard")["heard"]
        assert max(event.get("level", 0) for event in check.events) > 0.05


def test_an_unknown_name_is_refused_with_the_known_ones(microphone, practice):
    assert "There are: default" in madgab(*practice, "--mic", "Yeti", env=microphone.env, status=2).stderr


def test_without_a_device_the_round_goes_on_typed(microphone, practice):
    microphone.unplug()
    done = madgab(*practice, "--json", input="hide and seek\n", env=microphone.env)
    assert "No microphone" in done.stderr and "Type" in done.stderr
    assert "point" in [event["event"] for event in json_lines(done)]


def test_without_portaudio_it_says_what_to_install(practice, tmp_path):
    # The library cannot be taken off the machine, so its Python binding is told that it is not there.
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes.util as u\nfind = u.find_library\n"
        "u.find_library = lambda name: None if 'portaudio' in name else find(name)\n"
    )
    done = madgab(*practice, "--json", input="hide and seek\n", env={"PYTHONPATH": str(tmp_path)})
    assert "apt install libportaudio2" in done.stderr
    assert "point" in [event["event"] for event in json_lines(done)]


@pytest.mark.parametrize("only", [(44_100, 2), (48_000, 1), (48_000, 4)])
def test_a_device_that_takes_one_format_is_opened_in_it(only):
    def open_only(samplerate, channels, **_):
        if (samplerate, channels) != only:
            raise OSError("Invalid sample rate")
        return only

    fussy = types.SimpleNamespace(RawInputStream=open_only, PortAudioError=OSError)
    assert capture.open_stream(fussy, {"index": 0, "rate": 32_000, "channels": 4}, queue.Queue()) == only


def test_a_stream_at_48_khz_with_a_dead_channel_keeps_its_pitch_and_level():
    tone = 0.5 * np.sin(2 * np.pi * 1000 * np.arange(48_000) / 48_000)
    frames = np.stack([np.zeros_like(tone), tone], axis=1).astype(np.float32)
    converter = Converter(48_000, 2)
    heard = [block for chunk in np.split(frames, 50) for block in converter.convert(chunk)]
    assert np.abs(np.fft.rfft(heard[20])).argmax() == 1000 * BLOCK // 16_000
    assert np.abs(heard[20]).max() == pytest.approx(0.5, abs=0.02)
