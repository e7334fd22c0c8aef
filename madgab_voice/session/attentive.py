"""An activity that takes part in the talk, as practice does, and does not only judge it."""

from typing import Protocol, runtime_checkable

from madgab_voice.session.activity import Announcements
from madgab_voice.session.ears import Ears
from madgab_voice.speech.speaker import Speaker


@runtime_checkable
class Attentive(Protocol):
    """A session calls these on any `Activity` that has them."""

    def attend(self, ears: Ears | None, speaker: Speaker) -> None:
        """Before `open`, and again whenever the ears change."""

    def tick(self, now: float, listening: bool) -> Announcements:
        """At least ten times a second, to notice what has not happened."""

    def parting(self, now: float) -> Announcements:
        """After `close`: the last words, however the session ended."""
