"""The program's own sound, played through PortAudio into the microphone that it listens to."""

import contextlib
import threading
import time

import numpy as np

from madgab_voice.session.loop import Stop
from madgab_voice.speech.audio import RATE
from madgab_voice.speech.microphone import Microphone
from madgab_voice.speech.speaker import TAIL_SECONDS
from tests.practice.rounds import CHEESE, SEEK, Round
from tests.support.loudspeaker import Overheard, wait_until
from tests.support.microphone import Running
from tests.support.speech import save, say, script

VERDICT_SECONDS = 1.5  # by when a verdict would have come


def names(running):
    return [each["event"] for each in running.events]


def test_say_it_and_play_it_back_sound_and_are_not_judged(microphone, with_model, tmp_path):
    deck = tmp_path / "deck.tsv"
    deck.write_text(f"{CHEESE.puzzle}\t{CHEESE.answer}\n")
    reading = save(tmp_path / "reading.wav", script(0.3, "got", 0.3, "itch", 0.3, "ease", 0.2))
    with Running("practice", "--deck", deck, env=microphone.env) as running:
        running.wait_for("listening")
        microphone.play(reading)
        assert running.wait_for("verdict")["verdict"] == "reading"
        running.wait_for("coaching")
        running.events.clear()
        sounds = []
        for command in ("say it", "play it back"):
            with Overheard(microphone) as overheard:
                running.type(command)
                sounds.append(overheard.next_sound(quiet=VERDICT_SECONDS))
        running.type("score")
        running.wait_for("score")
        assert names(running) == ["sounding", "sounding", "score"]
        said, played_back = sounds
        assert len(said) / RATE > 3
        assert 0.7 < len(played_back) / RATE < 1.6  # the player's words without their gaps, and not the voice

        microphone.play(save(tmp_path / "control.wav", played_back))
        assert running.wait_for("verdict")["verdict"] in ("reading", "close", "correct")


def test_its_own_voice_neither_scores_nor_commands(microphone, with_microphone, vosk, tmp_path):
    speech = np.concatenate([say("hint"), np.zeros(RATE, np.float32), say("it's cottage cheese")])
    played = Round([CHEESE, SEEK], vosk, in_order=True)
    thread = threading.Thread(target=played.session.run, daemon=True)
    with contextlib.closing(Microphone("")) as listening, contextlib.ExitStack() as stack:
        listening.open()
        listening.post_to(played.session.post)
        thread.start()
        stack.callback(thread.join)
        stack.callback(played.session.post, Stop())
        wait_until(lambda: played.of("listening", "engine"))
        with Overheard(microphone) as overheard:
            played.session.speaker.play(lambda: speech)
            heard = overheard.next_sound(quiet=VERDICT_SECONDS)
        wait_until(lambda: not played.session.speaker.was_audible(time.monotonic() - TAIL_SECONDS))
        assert played.events[-1]["event"] == "listening"

        microphone.play(save(tmp_path / "control.wav", heard))
        wait_until(lambda: played.of("point", "team"))
        assert played.of("hint", "kind") == ["words"]
