"""What is told before and after play is spoken too."""

import os
import pty
import subprocess

from madgab_voice.session.dictation import take_down
from madgab_voice.session.settings import change_settings
from tests.access.hosting import NO_SOUND_CARD
from tests.support.command import MADGAB, madgab
from tests.support.loudspeaker import Overheard
from tests.support.microphone import Running
from tests.support.mirror import stalled_download
from tests.support.speech import blocks, script

QUIET_SECONDS = 2.5


def next_words(overheard, vosk):
    return " ".join(
        take_down(blocks(script(0.3, overheard.next_sound(QUIET_SECONDS), 0.5)), vosk, live=False)
    )


def test_an_error_at_launch_is_spoken_to_its_end(microphone, vosk):
    change_settings("Ann", {"speak": True})
    options = ("practice", "--player", "Ann", "--typed", "--difficulty", "easy", "--sprint", "--daily")
    with Overheard(microphone) as overheard, Running(*options, env=microphone.env) as running:
        heard = next_words(overheard, vosk)
        assert running.process.wait(60) == 2
    assert "only one of" in heard and heard.endswith("daily")


def test_with_no_loudspeaker_the_error_is_still_printed():
    done = madgab("practice", "--accessible", "--sprint", "--daily", env=NO_SOUND_CARD, status=2)
    assert done.stderr == "madgab: Give only one of --sprint and --daily.\n"


def test_the_set_up_questions_are_spoken(microphone, vosk):
    ours, theirs = pty.openpty()
    command, env = [MADGAB, "play", "--accessible", "--typed"], {**os.environ, **microphone.env}
    with Overheard(microphone) as overheard, subprocess.Popen(command, stdin=theirs, env=env) as process:
        try:
            assert "two teams play for points" in next_words(overheard, vosk)
            os.write(ours, b"3\n")
            assert "three players" in next_words(overheard, vosk)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def test_the_download_is_spoken(microphone, vosk):
    with (
        stalled_download() as (env, _),
        Overheard(microphone) as overheard,
        Running("menu", env=microphone.env | env),
    ):
        assert "downloading the speech" in next_words(overheard, vosk)
