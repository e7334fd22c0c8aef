"""The teammate's ears and voice: timing readings, noticing silence, and saying things back."""

from dataclasses import replace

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
from madgab_voice.session.practice.readings import Reading, time_reading
from madgab_voice.session.practice.views import NotHeard, Sounding
from madgab_voice.speech.audio import BLOCK_SECONDS
from madgab_voice.speech.speaker import Speaker
from madgab_voice.speech.splicing import spaced
from madgab_voice.speech.voices import best_voice

SILENCE_SECONDS = 12.0
_NEXT_WORD_SECONDS = 2.0  # for the next word of a halting reading to turn up
_FAINT_LEVEL = 0.003  # 50 dB below full scale
_ABOVE_ROOM, _VOICE_SECONDS = 2.0, 0.3
_SLOWLY, _FASTER, _BREATH_SECONDS = 0.9, 1.15, 0.8

_SILENCE = NotHeard(
    message="I didn't hear you. Read the card aloud, or check the microphone with: madgab mic",
    cause="silence",
)
_FAINT = NotHeard(message="I didn't hear you: that was too faint. Speak up, or move closer.", cause="faint")

Judgeable = tuple[Guess, Reading | None]


class Teammate:
    def __init__(self, ears: Ears | None, speaker: Speaker) -> None:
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
        self.heard_from_player()
        earlier, self._fragment = self._fragment, None
        if self._ears is None or guess.verdict.decided_at is None:  # typed
            return guess, None
        words = set(guess.hypothesis.words) - {UNKNOWN}
        if not words and self._ears.listener.tape.loudest(guess.audio_from) < _FAINT_LEVEL:
            return self._once(_FAINT)
        if words:
            self._complained.clear()
        if guess.verdict.outcome is Outcome.CORRECT:
            return guess, None
        # Long gaps cut a reading into utterances, each of which is wrong by itself.
        joined = replace(guess, audio_from=earlier.audio_from) if earlier else guess
        puzzle = spoken_words(guess.card.puzzle)
        if guess.verdict.outcome is not Outcome.WRONG or (earlier and words):
            reading = time_reading(self._ears.listener.tape, joined.audio_from, puzzle, self._ears.recognizer)
            if earlier and reading and reading.whole and not guess.claimed:
                guess = replace(joined, verdict=replace(guess.verdict, outcome=Outcome.READING, reason=READ))
            if guess.verdict.outcome is not Outcome.WRONG:
                self._reading = reading or self._reading
                return guess, reading
        if words and not guess.claimed and len(guess.hypothesis.words) < len(puzzle):
            self._fragment, self._fragment_due = joined, now + _NEXT_WORD_SECONDS
            return None
        return guess, None

    def abandoned(self, now: float) -> Guess | None:
        """Words that might have begun a halting reading, once it is clear that no more are coming."""
        if now < self._fragment_due or (self._ears and self._ears.listener.speaking_since is not None):
            return None
        fragment, self._fragment = self._fragment, None
        return fragment

    def missed(self, now: float, listening: bool) -> NotHeard | None:
        """When a card has been up for long, and nothing has been made out."""
        if self._ears is None or self._silent_since is None:
            return None
        if not listening or self._speaker.is_busy or self._ears.listener.speaking_since is not None:
            self._silent_since = now
        if now < self._silent_since + SILENCE_SECONDS:
            return None
        self._silent_since = None
        tape = self._ears.listener.tape
        levels = np.array(tape.levels(tape.now - SILENCE_SECONDS) or [0.0])
        voiced = np.count_nonzero(levels > _ABOVE_ROOM * np.median(levels)) * BLOCK_SECONDS
        return self._once(_FAINT if voiced >= _VOICE_SECONDS and levels.max() < _FAINT_LEVEL else _SILENCE)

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

    def _once(self, complaint: NotHeard) -> NotHeard | None:
        """Until the player has been heard again."""
        if complaint in self._complained:
            return None
        self._complained |= {complaint, _SILENCE}
        return complaint
