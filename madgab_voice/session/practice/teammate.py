"""The teammate's ears and voice: timing readings, noticing silence, and saying things back."""

from dataclasses import replace
from typing import Literal

import numpy as np

from madgab_voice.cards.card import Card
from madgab_voice.errors import MadgabError
from madgab_voice.judge.matcher import READ
from madgab_voice.judge.verdict import Outcome
from madgab_voice.phonetics.hypothesis import UNKNOWN
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.rules.effects import Refused
from madgab_voice.session.ears import Ears
from madgab_voice.session.hearing import Guess
from madgab_voice.session.practice.readings import Reading, is_typed, time_reading
from madgab_voice.session.practice.views import NotHeard, Sounding
from madgab_voice.speech.audio import BLOCK_SECONDS
from madgab_voice.speech.speaker import Speaker
from madgab_voice.speech.splicing import spaced
from madgab_voice.speech.tape import Tape
from madgab_voice.speech.voices import best_voice

SILENCE_SECONDS = 12.0
_NEXT_WORD_SECONDS = 2.0  # for the next word of a halting reading to turn up
_NEXT_WORD_UNHURRIED_SECONDS = 4.0  # after a block of three seconds
_FAINT_LEVEL = 0.003  # 50 dB below full scale
_ABOVE_ROOM, _VOICE_SECONDS, _ROOM_SECONDS = 1.5, 0.1, 3.0
_SLOWLY, _FASTER, _BREATH_SECONDS = 0.9, 1.15, 0.8

_SILENCE = NotHeard(
    message="I didn't hear you. Read the card aloud, or check the microphone with: madgab mic",
    cause="silence",
)
_FAINT = NotHeard(message="I didn't hear you: that was too faint. Speak up, or move closer.", cause="faint")

Judgeable = tuple[Guess, Reading | None]


class Teammate:
    def __init__(self, ears: Ears | None, speaker: Speaker, fluency: bool) -> None:
        self._patience = _NEXT_WORD_SECONDS if fluency else _NEXT_WORD_UNHURRIED_SECONDS
        self._ears = ears
        self._speaker = speaker
        self._complained: set[NotHeard] = set()
        self.begin_card(0.0)

    def begin_card(self, now: float) -> None:
        self._reading: Reading | None = None
        self._fragment: Guess | None = None
        self._fragment_due = 0.0
        self._silent_since: float | None = now

    def hush(self) -> None:
        self._speaker.interrupt()
        self._fragment = None

    def heard_from_player(self) -> None:
        """Silence after this is thought, and no fault."""
        self._silent_since = None

    def take(self, guess: Guess, now: float) -> Judgeable | NotHeard | None:
        """The guess with its timings; or why it is no guess; or None while there is nothing to say."""
        if self._ears and guess.verdict.outcome is Outcome.WRONG and not is_typed(guess):
            loudness = _loudness(self._ears.listener.tape, guess.audio_from)
            if loudness == "silence":  # a decoder makes words of a long hiss
                return None
            if loudness == "faint" and UNKNOWN in guess.hypothesis.words:
                return self._once(_FAINT)
        self.heard_from_player()
        earlier, self._fragment = self._fragment, None
        if self._ears is None or is_typed(guess):
            return guess, None
        self._complained.clear()
        if guess.verdict.outcome is Outcome.CORRECT:
            return guess, None
        return self._as_reading(guess, earlier, self._ears) or self._held_back(guess, earlier, now)

    def abandoned(self, now: float) -> Guess | None:
        """Words that might have begun a halting reading, once it is clear that no more are coming."""
        speaking = self._ears is not None and self._ears.listener.speaking_since is not None
        return None if now < self._fragment_due or speaking else self.unfinished()

    def unfinished(self) -> Guess | None:
        """The same, without waiting."""
        fragment, self._fragment = self._fragment, None
        return fragment

    def missed(self, now: float, listening: bool) -> NotHeard | None:
        """When a card has been up for long, and nothing has been made out."""
        if self._ears is None or self._silent_since is None:
            return None
        if not listening or self._speaker.is_busy:
            self._silent_since = now
        if now < self._silent_since + SILENCE_SECONDS:
            return None
        tape = self._ears.listener.tape
        if _loudness(tape, tape.now - _NEXT_WORD_SECONDS) == "clear":  # its verdict is on the way
            self._silent_since += _NEXT_WORD_SECONDS
            return None
        self._silent_since = None
        return self._once(_FAINT if _loudness(tape, tape.now - SILENCE_SECONDS) == "faint" else _SILENCE)

    def say(self, card: Card) -> Sounding | Refused:
        try:
            voice = best_voice()
        except MadgabError as error:
            return Refused(reason=str(error))
        words = spoken_words(card.puzzle)
        self._speaker.interrupt()
        self._speaker.play(
            lambda: spaced(
                [voice.say_apart(words, _SLOWLY), voice.say(" ".join(words), _FASTER)], _BREATH_SECONDS
            )
        )
        return Sounding(message="Listen: word by word, then run together.", sound="puzzle")

    def play_back(self) -> Sounding | Refused:
        if self._ears is None:
            return Refused(reason='No microphone is on, so there is nothing to play back. Try "say it".')
        if self._reading is None:
            return Refused(reason="There is nothing to play back yet. Read the card aloud first.")
        self._speaker.interrupt()
        self._speaker.play(self._reading.without_gaps)
        return Sounding(message="Listen: that is you, with the gaps closed.", sound="reading")

    def _as_reading(self, guess: Guess, earlier: Guess | None, ears: Ears) -> Judgeable | None:
        """Long gaps cut a reading into utterances, each wrong alone. `earlier` stands for those before."""
        wrong, tape = guess.verdict.outcome is Outcome.WRONG, ears.listener.tape
        if wrong and (earlier is None or guess.claimed):
            return None
        puzzle = spoken_words(guess.card.puzzle)
        since = max((earlier or guess).audio_from, tape.now - self._patience * (len(puzzle) + 1))
        reading = time_reading(tape, since, puzzle, ears.recognizer)
        if wrong:
            if reading is None or not reading.whole:
                return None
            guess = replace(guess, verdict=replace(guess.verdict, outcome=Outcome.READING, reason=READ))
        self._reading = reading or self._reading
        return guess, reading

    def _held_back(self, guess: Guess, earlier: Guess | None, now: float) -> Judgeable | None:
        """A wrong guess waits if it could be part of a reading."""
        words, puzzle = guess.hypothesis.words, spoken_words(guess.card.puzzle)
        if guess.claimed or set(words) <= {UNKNOWN} or len(words) >= len(puzzle):
            return guess, None
        self._fragment = replace(guess, audio_from=(earlier or guess).audio_from)
        self._fragment_due = now + self._patience
        return None

    def _once(self, complaint: NotHeard) -> NotHeard | None:
        """Until the player has been heard again."""
        if complaint in self._complained:
            return None
        self._complained |= {complaint, _SILENCE}
        return complaint


def _loudness(tape: Tape, since: float) -> Literal["silence", "faint", "clear"]:
    """Of whatever has stood out from the room since a time."""
    room = np.percentile(tape.levels(since - _ROOM_SECONDS) or [0.0], 20)
    levels = np.array(tape.levels(since))
    if np.count_nonzero(levels > _ABOVE_ROOM * room) * BLOCK_SECONDS < _VOICE_SECONDS:
        return "silence"
    return "faint" if levels.max() < _FAINT_LEVEL else "clear"
