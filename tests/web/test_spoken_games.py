"""Whole games, judged from real audio by each microphone route."""

import os
import subprocess

import numpy as np
import pytest
from playwright.sync_api import expect

from madgab_voice.cards.card import Card
from madgab_voice.session.hearing import Focus
from madgab_voice.session.listener import Listener, hear
from madgab_voice.speech.audio import RATE
from tests.support.microphone import VirtualMicrophone
from tests.support.speech import blocks, save, script
from tests.web.party import ANSWERS, PUZZLES, launch

pytestmark = pytest.mark.usefixtures("with_model")


@pytest.fixture(scope="module")
def room():
    """The browser and the game share it, so the judge also hears the page's sounds."""
    with VirtualMicrophone() as microphone:
        # Chromium does not take a loudspeaker's monitor for a microphone, so it is given another name.
        rename = ["pactl", "load-module", "module-remap-source", "master=null.monitor"]
        subprocess.run(rename, env=os.environ | microphone.env, check=True, capture_output=True)
        yield microphone


@pytest.fixture(scope="module")
def browser(playwright, room):
    return launch(playwright, "--use-fake-ui-for-media-stream", env=room.env)


@pytest.fixture
def say(room, tmp_path):
    return lambda words: room.play(save(tmp_path / f"{words}.wav", script(0.5, words, 0.1)))


def test_classic_game_to_its_winner_through_the_computers_microphone(serve, visit, room, say, tmp_path):
    tab = visit(serve("--keep-audio", tmp_path / "kept", env=room.env))
    expect(tab("#ear")).to_have_text("Listening")
    expect(tab("#route")).to_have_value("computer:")
    say("the answer is hide and seek")
    tab.sees("Yes", "#sample-verdict")
    assert max(frame["level"] for frame in tab.frames) > 0.5

    tab.start(points=3, seconds=0)
    tab.sees("Coach Ann")
    tab.sees("Stealer Cy, look away!")
    say("ready")
    tab.sees(PUZZLES[0])
    say(f"the answer is {ANSWERS[0]}")
    tab.scores(1, 0)

    tab.reload()
    tab.sees(PUZZLES[1])
    tab.scores(1, 0)
    say(f"the answer is {ANSWERS[1]}")
    tab.scores(2, 0)
    say(f"the answer is {ANSWERS[2]}")
    tab.scores(3, 0)
    expect(tab(".answer")).to_have_text(ANSWERS[:3])

    tab.sees("Last turn")
    tab.press("Ready!")
    tab.solve(3, 4)
    tab.press("Pass")
    tab.sees("Ann, your steal!")
    tab.press("Steal!")
    tab.solve_hidden(5)
    tab.sees("Red wins!")
    tab.scores(4, 2)
    tab.press("Undo")
    tab.sees("1 card from memory")
    tab.scores(3, 2)

    tab.press("Settings")
    for route, sign in (("off", "Typing only"), ("browser", "Listening")):
        tab("#route").select_option(route)
        expect(tab("#ear")).to_have_text(sign)
    tab.press("Close")
    tab.press("Resume")
    tab.sees("say the answers")
    say(f"the answer is {ANSWERS[5]}")
    tab.sees("Red wins!")

    kept = (tmp_path / "kept" / "trials.tsv").read_text()
    assert ANSWERS[0] in kept and "hide and seek" not in kept


def test_board_game_through_a_special_space_by_the_browsers_microphone(serve, visit, say, no_sound_card):
    tab = visit(serve(env=no_sound_card))
    tab.sees("The browser is asked instead", "#microphone")
    expect(tab("#ear")).to_have_text("Listening")
    expect(tab("#route")).to_have_value("browser")

    tab.start("board", spaces=9, seconds=300)
    tab.sees("Reader Ann")
    tab.press("Ready!")
    tab.sees(PUZZLES[0])
    say(f"the answer is {ANSWERS[0]}")
    tab.sees(PUZZLES[1])
    tab.reload()
    tab.sees(PUZZLES[1])
    expect(tab("#ear")).to_have_text("Listening")
    say(f"the answer is {ANSWERS[1]}")
    tab.sees(PUZZLES[2])
    say(f"the answer is {ANSWERS[2]}")
    tab.scores(3, 0)

    tab.press("Ready!")
    tab.press("Give up")
    tab.press("Steal!")
    tab.solve_hidden(3)
    expect(tab(".cell", has_text="Red is here")).to_contain_text("Double time")
    tab.sees("The timer is twice as long")
    expect(tab("#clock-time")).to_have_text("600")

    tab.press("Ready!")
    tab.solve(6, 7, 8)
    tab.press("Ready!")
    tab.press("Give up")
    tab.press("Steal!")
    tab.solve_hidden(9)
    tab.sees("Both teams guess")
    tab.press("Ready!")
    tab.sees(PUZZLES[0])
    tab.page.keyboard.press("l")
    tab.sees("Blue buzzed", "#flash")
    tab.solve(0, 1)
    tab.sees("Who got it first?")
    tab.press("Both at once")
    tab.solve(2)
    tab.press("Red")
    tab.sees("Red wins!")
    tab.scores(9, 2)
    expect(tab(".cell", has_text="Red is here")).to_contain_text("FINISH")


def test_the_pages_sounds_are_neither_a_guess_nor_a_command(tab, vosk):
    tunes = tab.page.evaluate(
        """async (rate) => {
            const { TUNES, perform } = await import("./js/sounds.js");
            return Promise.all(Object.values(TUNES).map(async (tune) => {
                const audio = new OfflineAudioContext(1, rate, rate);
                perform(tune, audio);
                return [...(await audio.startRendering()).getChannelData(0)].join(" ");
            }));
        }""",
        RATE,
    )
    sounds = [np.array(tune.split(), np.float32) for tune in tunes]
    assert len(sounds) == 5 and all(sound.max() > 0.1 for sound in sounds)
    commands = {name: name for name in ("ready", "pass", "pause", "undo", "score", "repeat", "help")}
    for puzzle, answer in zip(PUZZLES[:3], ANSWERS, strict=False):
        listener = Listener(vosk, Focus((Card(puzzle=puzzle, answer=answer),), commands))
        heard = hear(listener, blocks(script(1.0, *sounds, *[sounds[1]] * 4, 1.5)))
        assert [
            each for each in heard if getattr(each, "name", None) or each.verdict.outcome != "silence"
        ] == []
