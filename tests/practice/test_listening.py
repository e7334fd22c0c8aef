"""Practice by voice, from synthetic recordings through the real model."""

import numpy as np
import pytest

from madgab_voice.session.practice.readings import gaps, time_reading
from madgab_voice.session.practice.teammate import SILENCE_SECONDS
from madgab_voice.speech.audio import RATE
from madgab_voice.speech.tape import Tape
from tests.practice.rounds import CHEESE, POLAR, SEEK, Round
from tests.support.speech import blocks, say, script


def halting(gap):
    return "got", gap, "itch", gap, "ease", 1.5


@pytest.fixture
def hear(vosk):
    def play(*parts, **choices):
        return Round([CHEESE, SEEK, POLAR], vosk, in_order=True, **choices).hear(script(0.4, *parts))

    return play


def test_a_round_by_voice_alone(hear, home):
    commands = [part for words in ("play it back", "say it", "hint") for part in (words, 1.5)]
    played = hear(
        *halting(0.25),
        *commands,
        "the answer is cottage cheese",
        1.5,
        "show me",
        1.5,
        "quit",
        1.5,
        "hint",
        1.5,
    )
    assert played.of("verdict", "verdict") == ["reading", "correct"]
    assert played.of("coaching", "advice") == ["faster"]
    assert played.of("sounding", "sound") == ["reading", "puzzle"]
    assert played.of("hint", "kind") == ["words"]
    assert played.of("answer", "solved") == [True, False]
    assert played.of("summary", "played") == [2]
    assert {path.suffix for path in home.rglob("*") if path.is_file()} <= {".json", ".lock"}  # no audio


@pytest.mark.parametrize(
    ("parts", "words"), [(("got itch", 0.3, "ease"), (1, 2)), (("got", 0.3, "itch ease"), (0, 1))]
)
def test_the_words_around_the_gap_are_the_ones_to_join(hear, parts, words):
    played = hear(*parts, 1.5)
    assert (played.of("coaching", "advice"), played.of("coaching", "words")) == (["join"], [words])


def test_words_far_apart_are_one_reading_and_not_three_wrong_guesses(hear):
    assert hear(*halting(1.0)).of("verdict", "verdict") == ["reading"]


def test_a_wrong_guess_of_one_word_is_still_judged(hear):
    assert hear("itch", 4.0, "hint", 1.0).lines[-3] == "Not that."
    assert hear("itch", 1.0).of("verdict", "verdict") == ["wrong"]


def test_relaxed_waits_through_blocks_and_never_asks_for_fluency(hear):
    played = hear(*halting(3.0), leniency="relaxed")
    assert played.of("verdict", "verdict") == ["reading"]
    assert played.of("coaching", "advice") == ["stress"]


def test_a_long_silence_is_remarked_on_once(hear):
    played = hear(2 * SILENCE_SECONDS + 3)
    assert played.of("not_heard", "cause") == ["silence"]
    assert played.of("verdict", "verdict") == []


def test_silence_after_a_reading_is_thought(hear):
    assert hear(*halting(0.2), SILENCE_SECONDS + 1).of("not_heard", "cause") == []


def test_a_faint_voice_is_told_so_once_and_not_called_wrong(hear):
    talk = say("could you open the window")
    faint = hear(talk * 0.008, 1.5, talk * 0.008, SILENCE_SECONDS)
    assert (faint.of("not_heard", "cause"), faint.of("verdict", "verdict")) == (["faint"], [])
    assert hear(talk, 1.5).of("verdict", "verdict") == ["wrong"]


def test_a_reading_of_the_last_card_is_not_played_back(hear):
    played = hear(*halting(0.2), "pass", 1.5, "play it back", 1.5)
    assert "nothing to play back" in played.of("refused", "reason")[0]


def test_playing_back_closes_the_gaps_and_keeps_the_words(vosk):
    def timed(samples):
        tape = Tape()
        for block in blocks(samples):
            tape.append(block)
        return time_reading(tape, 0, ("got", "itch", "ease"), vosk)

    before = timed(script(0.4, *halting(0.5)))
    closed = before.without_gaps()
    after = timed(script(0.4, closed, 0.5))
    assert before.whole and min(gaps(before.spans)) > 0.4
    assert after.whole and max(gaps(after.spans)) < 0.1
    spoken = sum(len(say(word)) for word in ("got", "itch", "ease")) / RATE
    assert len(closed) / RATE == pytest.approx(spoken, abs=0.2)
    assert np.abs(closed).max() == pytest.approx(0.7)
