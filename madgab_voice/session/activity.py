"""What a session can run: a game, or solo practice."""

from typing import Protocol

from msgspec import Struct

from madgab_voice.judge.verdict import Outcome
from madgab_voice.rules.effects import Judged
from madgab_voice.rules.setup import Claim, Leniency
from madgab_voice.session.hearing import Focus, Guess
from madgab_voice.session.notices import Announcement, ClaimNeeded, GentleVerdict

Announcements = list[Announcement]


class Activity(Protocol):
    """Times are seconds on the session's clock."""

    @property
    def is_over(self) -> bool: ...

    @property
    def deadline(self) -> float | None:
        """When `time_up` is due, if a timer is running."""

    def focus(self) -> Focus:
        """The open cards, and the commands that may be spoken now."""

    def view(self, now: float) -> Struct:
        """What a screen may show."""

    def open(self, now: float) -> Announcements: ...

    def guess(self, guess: Guess, now: float) -> Announcements: ...

    def command(self, words: str, now: float) -> Announcements | None:
        """None if the words are no command. One that makes no sense now is refused with a reason."""

    def time_up(self, now: float) -> Announcements: ...

    def hold(self, held: bool, now: float) -> Announcements:
        """Pause for a reason that is not the players', or end such a pause."""

    def close(self, now: float) -> None: ...


def worded_for(leniency: Leniency, judged: Judged) -> Judged:
    """Where stalls are forgiven, nobody is asked to be fluent."""
    if leniency != "relaxed" or judged.verdict != "reading":
        return judged
    message = "You're reading it. Take your time, and listen for what it sounds like."
    return GentleVerdict(verdict=judged.verdict, card=judged.card, message=message)


def claim_needed(guess: Guess, claim: Claim) -> ClaimNeeded | None:
    """The prompt to give instead of the point, if this correct guess may have been said unknowingly."""
    if guess.verdict.outcome is not Outcome.CORRECT or guess.claimed:
        return None
    if claim == "always" or (claim == "unsure" and guess.doubtful):
        return ClaimNeeded(message='You\'re saying it! What is it? Begin with "the answer is".')
    return None
