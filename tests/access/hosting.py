"""A hosted session on a recording's clock, with a loudspeaker that takes a second over anything."""

import math
import os

import msgspec

from madgab_voice.rules import make_setup
from madgab_voice.session.access import Access
from madgab_voice.session.ears import Ears
from madgab_voice.session.game import GameActivity
from madgab_voice.session.hosted import HostedSession
from madgab_voice.session.loop import Typed
from madgab_voice.session.narrator import Apart
from madgab_voice.session.saves import SavedGame
from madgab_voice.speech.audio import BLOCK_SECONDS
from madgab_voice.ui import speaking
from tests.game.party import CARDS
from tests.support.command import require
from tests.support.speech import blocks, script

PAIR = ("--player", "Ann", "--player", "Bo")
NO_SOUND_CARD = {"ALSA_CONFIG_PATH": os.devnull, "PULSE_SERVER": "unix:/nonexistent"}
SOUND_SECONDS = 1.0


def two_players(rules="classic", **choices):
    setup = make_setup(rules, players=("Ann", "Bo"), **choices)
    return GameActivity(SavedGame.start(setup, CARDS, in_order=True, warn=print))


class Hosted:
    """`spoken` holds when each sound began, and the words of its script. Times are the recording's."""

    def __init__(self, activity, recognizer=None, **access):
        require("flite", "flite")
        self.events, self.spoken, self.cut_off = [], [], []
        self._time, self._until, self._words = 0.0, -math.inf, ""
        ears = Ears(recognizer) if recognizer else None
        self.session = HostedSession(activity, self, ears, 0, Access(**access), self._script)
        self.session.speaker = self

    def run(self, *parts, typed=None):
        """`typed` maps a time to a line."""
        waiting = sorted((typed or {}).items())

        def timed():
            for block in blocks(script(*parts)):
                self._time += BLOCK_SECONDS
                while waiting and waiting[0][0] <= self._time:
                    self.session.post(Typed(waiting.pop(0)[1]))
                yield block

        self.session.run_recording(timed())
        return self

    def of(self, event, field="event"):
        return [each[field] for each in self.events if each["event"] == event]

    def times_of(self, words):
        return [time for time, said in self.spoken if words in said]

    def show(self, announcements, snapshot):
        self.events += [{**each, "at": self._time} for each in msgspec.to_builtins(announcements)]
        self.snapshot = snapshot

    def _script(self, announcements, again):
        parts = speaking.script(announcements, again)
        self._words = " ".join("/".join(part.words) if isinstance(part, Apart) else part for part in parts)
        return parts

    @property
    def is_busy(self):
        return self._time < self._until

    def was_audible(self, _):
        return self.is_busy

    def play(self, sound):
        self.spoken.append((self._time, self._words))
        self._until, self.sound = max(self._until, self._time) + SOUND_SECONDS, sound

    def interrupt(self):
        if self.is_busy:
            self.cut_off.append(self.spoken[-1][1])
        self._until = -math.inf

    def close(self):
        """It goes on, unlike the real one under a recording."""
