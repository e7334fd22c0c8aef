import numpy as np
import pytest

from madgab_voice.errors import MadgabError
from madgab_voice.speech.audio import RATE
from madgab_voice.speech.voices import Voice, best_voice
from tests.support.command import require


@pytest.fixture(params=[Voice("flite", "slt"), Voice("espeak-ng", "en-us")], ids=lambda voice: voice.program)
def voice(request):
    require(request.param.program, request.param.program)
    return request.param


def test_speed_changes_the_length(voice):
    assert len(voice.say("hide and seek", 0.7)) > 1.4 * len(voice.say("hide and seek", 1.4)) > RATE / 3


def test_words_said_apart_have_a_silence_between_each_two(voice):
    sounding = np.flatnonzero(voice.say_apart(["high", "dance", "seek"]))
    assert np.count_nonzero(np.diff(sounding) > 0.3 * RATE) == 2


def test_text_that_looks_like_an_option_is_spoken(voice):
    assert len(voice.say("--version [[h@l'oU]] <break/>")) > RATE / 2


def test_with_no_voice_the_error_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MadgabError, match="apt install espeak-ng"):
        best_voice()
