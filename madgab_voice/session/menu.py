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
from madgab_voice.session.notices import MenuWaits, menu_of
from madgab_voice.session.options import ASKING, OPTIONS, Options
from madgab_voice.speech.speaker import Speaker

Choices = Mapping[str, Callable[[float], Activity]]
"""From a command to what it starts, given the time."""


class Menu:
    """An `Activity` that hands everything to the chosen one. A finished game stays open for "undo"."""

    is_over = False

    def __init__(self, choices: Callable[[], Choices], options: Options) -> None:
        self._options = options
        self._list_choices = choices
        self._choices: Choices = {}
        self._current: Activity | None = None

    @property
    def deadline(self) -> float | None:
        return self._current.deadline if self._current else None

    @property
    def _commands(self) -> dict[str, str]:
        return {name: name for name in (*self._choices, OPTIONS, *ASKING)}

    @property
    def _prompt(self) -> MenuWaits:
        return self._options.prompt if self._options.is_open else menu_of([*self._choices, OPTIONS])

    def focus(self) -> Focus:
        if self._options.is_open:
            return self._options.focus()
        focus = self._current.focus() if self._current else Focus()
        if not self._choices:
            return focus
        return Focus(commands={**self._commands, **focus.commands})

    def view(self, now: float) -> Struct:
        return self._current.view(now) if self._current else self._prompt

    def attend(self, ears: Ears | None, speaker: Speaker) -> None:
        self._ears, self._speaker = ears, speaker
        if isinstance(self._current, Attentive):
            self._current.attend(ears, speaker)

    def open(self, now: float) -> Announcements:
        return self._then([])

    def guess(self, guess: Guess, now: float) -> Announcements:
        return self._then(self._current.guess(guess, now)) if self._current else []

    def command(self, words: str, now: float) -> Announcements | None:
        if self._options.is_open:
            answered = self._options.command(words)
            return answered if self._options.is_open else [self._prompt]
        name = typed_command(words, self._commands)
        if name and self._choices:
            return [self._prompt] if name in ASKING else self._begin(name, now)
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
        if name == OPTIONS:
            return self._options.open()
        try:
            self._current = self._choices[name](now)
        except MadgabError as error:
            return [Refused(reason=str(error)), self._prompt]
        self.attend(self._ears, self._speaker)
        return self._then(self._current.open(now))

    def _then(self, announcements: Announcements) -> Announcements:
        """The menu follows an ending."""
        if self._current and not self._current.is_over:
            self._choices = {}
        elif not self._choices:
            self._choices = self._list_choices()
            return [*announcements, self._prompt]
        return announcements
