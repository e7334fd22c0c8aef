import contextlib
import os
import subprocess

import pytest

from madgab_voice.session.dictation import solve_heard, take_down
from tests.support.command import MADGAB, json_lines, madgab
from tests.support.recordings import ANSWER, PUZZLE
from tests.support.speech import blocks, save, script


@contextlib.contextmanager
def listening(microphone):
    command, pipe = [MADGAB, "solve", "--listen"], subprocess.PIPE
    env = {**os.environ, **microphone.env}
    with subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, encoding="utf-8") as process:
        try:
            assert "Read the puzzle aloud" in process.stderr.readline()
            yield process
        finally:
            process.kill()


@pytest.fixture
def reading(tmp_path):
    return save(tmp_path / "reading.wav", script(0.3, "sand fans disco", 0.5, voice="rms"))


def test_a_recording_of_a_puzzle_is_solved(with_model, reading):
    (result,) = json_lines(madgab("solve", "--listen", "--audio", reading, "--json"))
    assert "disco" in result["puzzle"]
    assert result["answers"][0] == "san francisco"


def test_a_puzzle_is_taken_from_the_microphone(with_model, microphone, reading):
    with listening(microphone) as process:
        microphone.play(reading)
        assert "francisco" in process.stdout.read()  # live timing varies, and the first sound with it
        assert process.wait() == 0


def test_a_microphone_that_goes_is_reported(with_model, microphone):
    with listening(microphone) as process:
        microphone.unplug()
        assert "The microphone has gone" in process.stderr.read()
        assert process.wait() == 1


def test_words_that_are_already_the_answer_come_first():
    assert solve_heard(("peter", "pan"), 3)[0] == "peter pan"
    assert solve_heard(tuple(PUZZLE.split()), 1) == [ANSWER]


def test_only_a_long_pause_ends_a_live_reading(vosk):
    audio = blocks(script(0.3, "good morning", 1.2, "children", 3.5, "thank you", 0.5))
    assert take_down(audio, vosk, live=True) == ("good", "morning", "children")
    assert take_down(audio, vosk, live=False) == ("good", "morning", "children", "thank", "you")


def test_a_live_silence_is_given_up_on(vosk):
    audio = iter(blocks(script(20.0)))
    assert take_down(audio, vosk, live=True) == ()
    assert next(audio, None) is not None


def test_a_recording_without_words_is_named(with_model, tmp_path):
    quiet = save(tmp_path / "quiet.wav", script(1.0))
    assert f"No words were heard in {quiet}" in madgab("solve", "--audio", quiet, status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--listen", "high"], "in one way"),
        (["--mic", "1", "--audio", "a.wav"], "in one way"),
        (["--audio", "missing.wav"], "does not exist"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    assert cause in madgab("solve", *arguments, status=2).stderr
