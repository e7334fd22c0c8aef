"""Playing a round of practice inside the test's process."""

import msgspec

from madgab_voice.cards.card import Card
from madgab_voice.session.ears import Ears
from madgab_voice.session.loop import Action, Session, Stop, Typed
from madgab_voice.session.practice import start_practice
from madgab_voice.ui.wording import describe
from tests.support.speech import blocks

SEEK = Card(puzzle="high dance seek", answer="hide and seek", category="Games", hint="Count to ten first")
CHEESE = Card(puzzle="got itch ease", answer="cottage cheese")
POLAR = Card(puzzle="bowl herb hair", answer="polar bear")


class Round:
    """A session and its screen. `events` are as `--json` prints them, and `lines` as they are worded."""

    def __init__(self, deck, recognizer=None, **choices):
        self.practice = start_practice(deck, **choices)
        self.session = Session(self.practice, self, Ears(recognizer) if recognizer else None)
        self.events, self.lines, self.views = [], [], []

    def show(self, announcements, snapshot):
        self.events += msgspec.to_builtins(announcements)
        self.lines += [line for each in announcements for line in describe(each)]
        self.views.append(snapshot.view)

    def type(self, *lines):
        for line in lines:
            self.session.post(Typed(line))
        self.session.post(Stop())
        self.session.run()
        return self

    def hear(self, samples):
        self.session.run_recording(blocks(samples))
        return self

    def play(self, reply):
        """Type `reply(puzzle)` at each card, to the end of the round."""

        def answer(_):
            if not self.practice.is_over:
                self.session.post(Typed(reply(self.views[-1].puzzle)))
                self.session.post(Action(answer))

        self.session.post(Action(answer))
        self.session.run()
        return self

    def of(self, event, field):
        return [each[field] for each in self.events if each["event"] == event]
