"""Trying a card on the judge with synthetic voices: its answer must win, and its reading must not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from madgab_voice.cards.card import Card
from madgab_voice.cards.fairness import sounds_the_same
from madgab_voice.errors import InputError, MadgabError
from madgab_voice.judge.verdict import Outcome, Verdict
from madgab_voice.phonetics.hypothesis import as_text
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.session.listener import judge_blocks
from madgab_voice.speech.audio import BLOCK, RATE
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.voices import INSTALL_A_VOICE, Voice, installed_voices

_VOICES = 2
_LEAD_IN, _TAIL = RATE // 2, RATE  # samples of silence; the judge decides in the pause after a guess


@dataclass(frozen=True, slots=True)
class Mishearing:
    """The message is a clause to follow the card's name."""

    cause: Literal["answer_refused", "reading_wins"]
    message: str


def audition_voices() -> list[Voice]:
    """The most natural two. Raises `MadgabError`, saying what to install, if there is none."""
    if voices := installed_voices():
        return voices[:_VOICES]
    raise MadgabError(INSTALL_A_VOICE)


def audition(card: Card, voices: Sequence[Voice], recognizer: Recognizer) -> Iterator[Mishearing]:
    """Each wrong verdict that a voice gets, at normal leniency."""
    claim = "the answer is " if sounds_the_same(card) else ""  # as such a card is played
    for voice in voices:
        said_by = f"said by {voice.program} {voice.name}"
        try:
            verdict = _judge(claim + card.answer, card, voice, recognizer)
        except InputError as error:
            yield Mishearing("answer_refused", f"the answer can never be heard: {error}")
            return
        if verdict.outcome is not Outcome.CORRECT:
            found = f'{verdict.outcome}, heard "{verdict.heard}"'
            yield Mishearing("answer_refused", f"the answer is refused when {said_by} ({found})")
        if card.puzzle and _judge(card.puzzle, card, voice, recognizer).outcome is Outcome.CORRECT:
            yield Mishearing("reading_wins", f"reading the puzzle wins when {said_by}")


def _judge(text: str, card: Card, voice: Voice, recognizer: Recognizer) -> Verdict:
    # Plain words, since a voice spells out capitals and has its own way with numbers and signs.
    speech = voice.say(as_text(spoken_words(text)))
    samples = np.pad(speech, (_LEAD_IN, _TAIL + -(_LEAD_IN + len(speech) + _TAIL) % BLOCK))
    return judge_blocks(samples.reshape(-1, BLOCK), card, recognizer, "normal")
