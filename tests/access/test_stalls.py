"""Answers said in pieces."""

import numpy as np
import pytest

from benchmarks.judge.stutter import blocked_in_a_word
from benchmarks.speech import word_starts
from madgab_voice.cards.card import Card
from madgab_voice.judge.phrase import Phrase
from madgab_voice.judge.stalls import Piece, pieces_to_keep
from madgab_voice.session.hearing import Focus
from madgab_voice.session.listener import Listener, hear
from madgab_voice.speech.audio import RATE
from madgab_voice.speech.sphinx_engine import SphinxRecognizer
from tests.support.speech import blocks, say, script

DARWIN = Card(puzzle="char ill star win", answer="charles darwin")
FALSE_STARTS = ("charles", 0.2, "darn", 0.2, "darn", 0.2, "darn", 0.2, "darwin")


def kept(heard, answer, seconds=0.4):
    parts = [tuple(part.split()) for part in heard.split("|")]
    pieces = [Piece(words, 2 * place, 2 * place + seconds) for place, words in enumerate(parts)]
    return " | ".join(
        " ".join(piece.words) for piece in pieces_to_keep(pieces, Phrase(tuple(answer.split())))
    )


@pytest.mark.parametrize(
    ("heard", "answer", "left"),
    [
        ("charles | darn | top | darwin", "charles darwin", "charles | darwin"),
        ("see | um | uh | you | dumb | later", "see you later", "see | you | later"),
        ("well | hide | hide | and seek", "hide and seek", "hide | and seek"),
        ("chalk lit ship | cook | cook | cookies", "chocolate chip cookies", "chalk lit ship | cookies"),
        (
            "twinkle | twin | twinkle little star",
            "twinkle twinkle little star",
            "twinkle | twinkle little star",
        ),
        ("time is | not | money", "time is money", "time is | not"),
        ("um | uh", "hide and seek", ""),
    ],
)
def test_which_pieces_are_kept(heard, answer, left):
    assert kept(heard, answer) == left


def test_a_long_piece_is_talk_and_not_a_stall():
    assert kept("charles | was a king like | darwin", "charles darwin", seconds=1.5) != "charles | darwin"


def guesses(recognizer, *parts, leniency="relaxed", card=DARWIN):
    """Each with the time at which it was announced."""
    listener = Listener(recognizer, Focus(cards=(card,), leniency=leniency))
    heard = hear(listener, blocks(script(0.5, *parts, 2.0, voice="rms")))
    return [(each, listener.tape.now) for each in heard]


def points(*arguments, **options):
    return [each for each, _ in guesses(*arguments, **options) if each.verdict.outcome == "correct"]


def test_false_starts_are_forgiven_once_and_only_under_relaxed(vosk):
    (point,) = points(vosk, *FALSE_STARTS)
    spoken = len(script(*FALSE_STARTS, voice="rms")) / RATE
    assert (point.began_at, point.ended_at) == pytest.approx((0.5, 0.5 + spoken), abs=0.2)
    assert not point.claimed
    assert points(vosk, *FALSE_STARTS, leniency="normal") == []


def test_a_claim_outlasts_the_stalls(vosk):
    (point,) = points(vosk, "the answer is", 0.3, "um", 0.3, *FALSE_STARTS)
    assert point.claimed and point.committed


@pytest.mark.parametrize(("quiet", "announced"), [(8.0, (4.0, 6.0)), (0.0, (2.0, 3.5))])
def test_half_an_answer_is_judged_once_no_more_can_come(vosk, quiet, announced):
    ((guess, time),) = guesses(vosk, "charles", quiet)
    assert guess.verdict.outcome in ("close", "wrong")
    assert announced[0] < time < announced[1]


def test_nothing_is_said_during_two_long_blocks_and_a_filler(vosk):
    card = Card(puzzle="rows are ed", answer="roses are red")
    heard = guesses(vosk, "roses", 3.0, "are", 1.2, "um", 1.2, "red", 6.0, card=card)
    assert [each.verdict.outcome for each, _ in heard] == ["correct"]


def test_halting_readings_are_not_pieced_into_the_answer(vosk):
    gaps = (0.1, 0.3, 0.8)
    parts = [part for gap in gaps for word in DARWIN.puzzle.split() for part in (say(word, "rms"), gap)]
    assert points(vosk, *parts) == []


def test_a_wrong_word_is_not_cut_out_as_a_stall(vosk):
    assert points(vosk, "charles", 0.2, "dick", 0.2, "dick", 0.2, "dickens") == []


def test_the_weaker_judge_forgives_a_block_too():
    card = Card(puzzle="bake kin hand eggs", answer="bacon and eggs")
    assert len(points(SphinxRecognizer(), "bacon", 2.0, "and eggs", card=card)) == 1


def test_a_block_inside_a_word(vosk):
    card = Card(puzzle="foot bull much", answer="football match")
    fluent = say(card.answer, "rms")
    stalled = blocked_in_a_word(fluent, word_starts(fluent, card.answer), np.random.default_rng(0))
    assert len(points(vosk, stalled, card=card)) == 1
