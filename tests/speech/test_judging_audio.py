"""Recordings through the whole pipeline, on the real models."""

import numpy as np
import pytest
import soundfile
import soxr

from madgab_voice import Card, InputError
from madgab_voice.session.hearing import Focus
from madgab_voice.session.listener import Listener, hear, judge_blocks
from madgab_voice.speech.files import read_blocks
from madgab_voice.speech.sphinx_engine import SphinxRecognizer
from tests.support.recordings import ANSWER, PUZZLE, SCRIPTS, recording
from tests.support.speech import blocks, say, script

CARD = Card(puzzle=PUZZLE, answer=ANSWER)


def judge(path, recognizer):
    return judge_blocks(read_blocks(path), CARD, recognizer, "normal")


def judge_said(card, recognizer, *parts):
    return judge_blocks(blocks(script(0.3, *parts, 1.0, voice="rms")), card, recognizer, "normal")


@pytest.mark.parametrize("name", SCRIPTS)
def test_each_recording_gets_the_verdict_in_its_name(name, vosk):
    assert judge(recording(name), vosk).outcome == name.partition("-")[0]


@pytest.mark.parametrize("name", ["correct-plain", "reading-fluent", "wrong-other-talk", "silence-hiss"])
def test_pocketsphinx_judges_too(name):
    assert judge(recording(name), SphinxRecognizer()).outcome == name.partition("-")[0]


def test_the_point_needs_no_audio_after_it_and_is_repeatable(vosk):
    verdict = judge(recording("correct-plain"), vosk)
    heard = list(read_blocks(recording("correct-plain")))
    assert verdict.decided_at < len(heard) * 0.02 - 0.5
    assert judge_blocks(heard[: round(verdict.decided_at / 0.02)], CARD, vosk, "normal") == verdict


def test_a_recording_with_no_silence_around_it(vosk):
    assert judge_blocks(blocks(script(ANSWER)), CARD, vosk, "normal").outcome == "correct"


def test_ten_readings_win_nothing_and_then_the_answer_wins_once(vosk):
    audio = script(0.3, *[PUZZLE, 1.0] * 10, ANSWER, 2.0)
    outcomes = [guess.verdict.outcome for guess in hear(Listener(vosk, Focus(cards=(CARD,))), blocks(audio))]
    assert outcomes == ["reading"] * 10 + ["correct"]


def test_a_soft_last_word_after_a_gap_is_waited_for(vosk):
    card = Card(puzzle="nor tham air rick huh", answer="North America")
    audio = script(0.3, "north", 0.2, 0.2 * say("america", "rms"), 1.5, voice="rms")
    assert judge_blocks(blocks(audio), card, vosk, "normal").outcome == "correct"


def test_an_answer_is_heard_after_a_near_miss(vosk):
    assert judge_said(CARD, vosk, "hide and sneak", 1.0, ANSWER).outcome == "correct"


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("7-Eleven", "seven eleven"),
        ("Mr. & Mrs.", "mister and missus"),
        ("H2O", "aitch two oh"),
        ("1984", "nineteen eighty four"),
        ("Déjà vu", "day zha voo"),
        ("Don’t give up", "do not give up"),
        ("<eps> and #0", "eps and number zero"),
    ],
)
def test_cards_are_matched_as_spoken(answer, said, vosk):
    assert judge_said(Card(answer=answer), vosk, said).outcome == "correct"


def test_a_listed_wording_is_heard(vosk):
    card = Card(answer="The Big Apple", also=("New York City",))
    assert judge_said(card, vosk, "new york city").outcome == "correct"


def test_a_word_that_the_model_lacks_is_spelled_with_others_and_still_required(vosk):
    card = Card(answer="Captain Snorkelbat")
    assert not vosk.knows("snorkelbat")
    verdict = judge_said(card, vosk, "captain snorkel bat")
    assert (verdict.outcome, verdict.heard) == ("correct", "captain snorkelbat")
    assert judge_said(card, vosk, "captain").outcome != "correct"
    assert judge_said(card, vosk, "captain america").outcome != "correct"


def test_a_word_that_cannot_be_spelled_is_reported(vosk):
    with pytest.raises(InputError, match="zhgzhgzhg"):
        judge_said(Card(answer="the zhgzhgzhg"), vosk, "the")


def test_grammars_that_would_kill_vosk_are_never_given_to_it(vosk):
    for phrases in ([], [()], [("<eps>",)], [("#0", '"')]):
        decoder = vosk.examine(phrases, phrases)
        decoder.feed(bytes(6400))
        assert decoder.finish()[0].words == vosk.spot(phrases).finish()[0].words == ()


FORMS = {
    "8 kHz": {"rate": 8000},
    "11 kHz 8-bit": {"rate": 11025, "subtype": "PCM_U8"},
    "44.1 kHz stereo": {"rate": 44100, "channels": (1, 1)},
    "48 kHz 24-bit": {"rate": 48000, "subtype": "PCM_24"},
    "96 kHz float": {"rate": 96000, "subtype": "FLOAT"},
    "mu-law": {"subtype": "ULAW"},
    "first channel dead": {"channels": (0, 1)},
    "channels opposed": {"channels": (1, -1)},
    "six channels": {"channels": (0, 0, 1, 0, 0.1, 0.1)},
    "-20 dB": {"channels": (0.1,)},
    "-40 dB": {"channels": (0.01,)},
    "clipped": {"channels": (4,)},
    "offset": {"offset": 0.2},
    "flac": {"format": "FLAC", "rate": 22050},
    "vorbis": {"format": "OGG", "rate": 44100, "channels": (1, 1)},
    "opus": {"format": "OGG", "subtype": "OPUS", "rate": 48000},
    "mp3": {"format": "MP3", "rate": 44100, "channels": (1, 1)},
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ["correct-plain", "reading-fluent"])
def test_every_usual_form_of_a_file_gets_the_same_verdict(name, form, vosk, tmp_path):
    shape = {"rate": 16000, "channels": (1,), "format": "WAV", "subtype": None, "offset": 0} | FORMS[form]
    samples = soxr.resample(soundfile.read(recording(name))[0], 16000, shape["rate"])
    frames = np.clip(np.outer(samples, shape["channels"]) + shape["offset"], -1, 1)
    path = tmp_path / "tour de force é.raw"  # the name says nothing of the format
    soundfile.write(path, frames, shape["rate"], shape["subtype"], format=shape["format"])
    assert judge(path, vosk).outcome == name.partition("-")[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"just some text, at some length", "not audio"),
        (b"\0\0\0\x20ftypM4A \0\0\0\0", "M4A"),
        (b"RIFF\x24\0\0\0WAVEfmt ", "damaged"),
    ],
)
def test_what_is_not_audio_is_named(content, cause, tmp_path):
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_blocks(tmp_path / "a.wav")


@pytest.mark.parametrize(
    ("samples", "rate", "cause"),
    [([], 16000, "no audio"), ([np.nan] * 9, 16000, "not numbers"), ([0], 10, "10 Hz")],
)
def test_unusable_audio_is_named(samples, rate, cause, tmp_path):
    soundfile.write(tmp_path / "a.wav", np.array(samples, float), rate, "FLOAT")
    with pytest.raises(InputError, match=cause):
        read_blocks(tmp_path / "a.wav")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path, cause in ((tmp_path / "none.wav", "does not exist"), (tmp_path, "is a folder")):
        with pytest.raises(InputError, match=cause):
            read_blocks(path)
