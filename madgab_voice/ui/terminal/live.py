"""The live view: the whole terminal, with a line to type on. It runs on a thread of its own."""

import contextlib
import io
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import AfterInput, BeforeInput, ConditionalProcessor

from madgab_voice.errors import MadgabError
from madgab_voice.rules import View, effects
from madgab_voice.session import notices
from madgab_voice.session.activity import Activity, Announcements
from madgab_voice.session.game import GameActivity
from madgab_voice.session.loop import Action, Input, Snapshot, Stop, Typed
from madgab_voice.session.practice.views import Summary
from madgab_voice.ui.terminal import keys
from madgab_voice.ui.terminal.frame import draw
from madgab_voice.ui.terminal.scene import Scene, advanced
from madgab_voice.ui.terminal.text import FAINT, Line

_PEEK_SECONDS = 3.0
_DOUBLE_ENTER_SECONDS = 0.4  # a second Enter this soon after a guess is a slip, and not "ready"
_CLOSING_SECONDS = 3.0


class LiveScreen:
    """The scene changes only on the session's thread, so keys are posted to it as actions."""

    def __init__(self, activity: Activity, warnings: Sequence[str]) -> None:
        self.late_warnings: list[str] = []
        """What was written to standard error while the view was open."""
        self.ending: Announcements = []
        """How the game or the round ended, if it has."""
        self._activity = activity
        self._warnings = tuple(warnings)
        self._post: Callable[[Input], None] = lambda _: None
        self._scene: Scene | None = None
        self._drawn: list[Line] = []
        self._entered_at = 0.0
        self._failure: Exception | None = None
        self._line = Buffer(multiline=False)
        self._app = self._application()

    @contextlib.contextmanager
    def opened(self, post: Callable[[Input], None]) -> Iterator[None]:
        """The terminal is put back as it was, however the block ends."""
        self._post = post
        started = threading.Event()
        thread = threading.Thread(target=self._run, args=(started,), daemon=True)
        with contextlib.redirect_stderr(_Lines(self._warn)):
            thread.start()
            try:
                started.wait()
                yield
            finally:
                with contextlib.suppress(AttributeError, RuntimeError):  # it has ended already
                    self._app.loop.call_soon_threadsafe(self._exit)  # type: ignore[union-attr]
                thread.join(_CLOSING_SECONDS)
        if self._failure:
            raise MadgabError(f"The terminal could not be used: {self._failure}. Try --accessible.")

    def show(self, announcements: Announcements, snapshot: Snapshot) -> None:
        scene = self._scene or Scene(snapshot=snapshot, warnings=self._warnings)
        self._scene = advanced(scene, announcements, snapshot, time.monotonic())
        if not self._activity.is_over:
            self.ending = []
        elif any(isinstance(each, effects.GameOver | effects.Reveal | Summary) for each in announcements):
            self.ending = announcements
        if self._frame() != self._drawn:
            self._app.invalidate()

    def _run(self, started: threading.Event) -> None:
        try:
            self._app.run(pre_run=started.set, handle_sigint=False, set_exception_handler=False)
        except (EOFError, OSError):  # the window was closed
            pass
        except Exception as error:
            self._failure = error
        finally:
            started.set()
            self._post(Stop())

    def _exit(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()

    def _frame(self) -> list[Line]:
        size = self._app.output.get_size()
        return draw(self._scene, size.columns, size.rows - 1) if self._scene else []

    def _fragments(self) -> StyleAndTextTuples:
        self._drawn = self._frame()
        return [fragment for line in self._drawn for fragment in [("", "\n"), *line]][1:]  # type: ignore[return-value]

    def _application(self) -> Application[None]:
        empty = Condition(lambda: not self._line.text)
        processors = [
            BeforeInput(" > ", "bold"),
            ConditionalProcessor(AfterInput(" type a guess or a command (F1: help)", FAINT), empty),
        ]
        typing = Window(BufferControl(self._line, processors), height=1)
        layout = Layout(HSplit([Window(FormattedTextControl(self._fragments)), typing]), typing)
        return Application(layout, key_bindings=self._bindings(empty), full_screen=True)

    def _bindings(self, empty: Condition) -> KeyBindings:
        bindings = KeyBindings()

        def bind(
            name: str, act: Callable[[float], Announcements | None], when: Condition | bool = True
        ) -> None:
            bindings.add(name, filter=when, eager=True)(lambda _: self._post(Action(act)))

        for key in set(keys.COMMAND_KEYS.values()) - {keys.ENTER}:
            bind(key.name, partial(self._command, key))
        for team, (arrow, function) in [*enumerate(keys.TEAM_KEYS), (None, keys.BOTH_KEYS)]:
            bind(arrow.name, partial(self._team, team), empty)
            bind(function.name, partial(self._team, team))
        bind(keys.PEEK.name, self._peek)
        bind(keys.HELP.name, self._toggle_help)
        bind("escape", self._close_help, Condition(lambda: bool(self._scene and self._scene.helping)))
        bindings.add(keys.QUIT.name)(lambda _: self._post(Stop()))
        bindings.add("c-d", filter=empty)(lambda _: self._post(Stop()))
        bindings.add(keys.ENTER.name)(self._enter)
        bindings.add("<bracketed-paste>")(lambda event: self._line.insert_text(" ".join(event.data.split())))
        return bindings

    def _enter(self, _: KeyPressEvent) -> None:
        line, now = self._line.text.strip(), time.monotonic()
        self._line.reset()
        if line:
            self._entered_at = now
            self._post(Action(self._close_help))
            self._post(Typed(line))
        elif now - self._entered_at > _DOUBLE_ENTER_SECONDS:
            self._post(Action(partial(self._command, keys.ENTER)))

    def _command(self, key: keys.Key, now: float) -> Announcements | None:
        assert self._scene
        helping, commands = self._scene.helping, tuple(self._activity.focus().commands.values())
        self._close_help(now)
        if key == keys.ENTER and (helping or not {"ready", "resume"} & set(commands)):
            return None
        return self._activity.command(keys.command_for(key, commands), now)

    def _team(self, index: int | None, now: float) -> Announcements | None:
        view = self._activity.view(now)
        if not (isinstance(self._activity, GameActivity) and isinstance(view, View)):
            return None
        if index is None:
            return self._activity.command("both", now)
        return self._activity.buzz(view.teams[index].name, now) if index < len(view.teams) else None

    def _peek(self, _: float) -> Announcements | None:
        if self._scene is None or not isinstance(self._activity, GameActivity):
            return None
        if (answer := self._activity.peek()) is None:
            return [notices.Message(message="You can peek only at a card that one team is solving.")]
        shown = None if self._scene.peek else answer
        self._scene = replace(self._scene, peek=shown, peek_until=time.monotonic() + _PEEK_SECONDS)
        return None

    def _toggle_help(self, _: float) -> None:
        self._scene = self._scene and replace(self._scene, helping=not self._scene.helping)

    def _close_help(self, _: float) -> None:
        self._scene = self._scene and replace(self._scene, helping=False)

    def _warn(self, line: str) -> None:
        self.late_warnings.append(line)
        self._post(Action(partial(self._add_warning, line)))

    def _add_warning(self, line: str, _: float) -> None:
        assert self._scene
        self._scene = replace(self._scene, warnings=(line, *self._scene.warnings), warnings_seen=False)


class _Lines(io.StringIO):
    """A stream that hands on each line written to it."""

    def __init__(self, take: Callable[[str], None]) -> None:
        super().__init__()
        self._take = take

    def write(self, text: str) -> int:
        for line in filter(None, text.splitlines()):
            self._take(line)
        return len(text)
