"""One round or game after another, each chosen by a command, so that nothing needs a key."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from madgab_voice.errors import MadgabError
from madgab_voice.judge.commands import typed_command
from madgab_voice.rules.effects import Refused
from madgab_voice.session.activity import Activity, Announcements
from madgab_voice.session.attentive import Attentive
from madgab_voice.session.ears import Ears
from madgab_voice.session.hearing import Focus, Guess
from madgab_voice.session.notices import menu_of
from madgab_voice.speech.speaker import Speaker

Choices = Mapping[str, Callable[[float], Activity]]
"""From a command to what it starts, given the time."""

_ASKING = ("repeat", "help")


class Menu:
    """An `Activity` that hands everything to the chosen one. A finished game stays open for "undo"."""

    is_over = False

    def __init__(self, choices: Callable[[], Choices]) -> None:
        self._list_choices = choices
        self._choices: Choices = {}
        self._current: Activity | None = None

    @property
    def deadline(self) -> float | None:
        return self._current.deadline if self._current else None

    def focus(self) -> Focus:
        focus = self._current.focus() if self._current else Focus()
        if not self._choices:
            return focus
        return Focus(commands={**{name: name for name in (*self._choices, *_ASKING)}, **focus.commands})

    def view(self, now: float) -> Struct:
        return self._current.view(now) if self._current else menu_of(self._choices)

    def attend(self, ears: Ears | None, speaker: Speaker) -> None:
        self._ears, self._speaker = ears, speaker
        if isinstance(self._current, Attentive):
            self._current.attend(ears, speaker)

    def open(self, now: float) -> Announcements:
        return self._then([])

    def guess(self, guess: Guess, now: float) -> Announcements:
        return self._then(self._current.guess(guess, now)) if self._current else []

    def command(self, words: str, now: float) -> Announcements | None:
        name = typed_command(words, {name: name for name in (*self._choices, *_ASKING)})
        if name and self._choices:
            return [menu_of(self._choices)] if name in _ASKING else self._begin(name, now)
        done = self._current.command(words, now) if self._current else None
        return done and self._then(done)

    def time_up(self, now: float) -> Announcements:
        return self._then(self._current.time_up(now)) if self._current else []

    def hold(self, held: bool, now: float) -> Announcements:
        return self._current.hold(held, now) if self._current else []

    def tick(self, now: float, listening: bool) -> Announcements:
        return self._then(self._current.tick(now, listening)) if isinstance(self._current, Attentive) else []

    def close(self, now: float) -> None:
        if self._current:
            self._current.close(now)

    def parting(self, now: float) -> Announcements:
        return self._current.parting(now) if isinstance(self._current, Attentive) else []

    def _begin(self, name: str, now: float) -> Announcements:
        self.close(now)
        self._current = None
        try:
            self._current = self._choices[name](now)
        except MadgabError as error:
            return [Refused(reason=str(error)), menu_of(self._choices)]
        self.attend(self._ears, self._speaker)
        return self._then(self._current.open(now))

    def _then(self, announcements: Announcements) -> Announcements:
        """The menu follows an ending."""
        if self._current and not self._current.is_over:
            self._choices = {}
        elif not self._choices:
            self._choices = self._list_choices()
            return [*announcements, menu_of(self._choices)]
        return announcements
