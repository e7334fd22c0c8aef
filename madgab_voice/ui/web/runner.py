"""One session after another, on a thread: the set-up's try-out, then a game or practice, and back."""

import threading
from collections.abc import Callable

from madgab_voice.errors import InputError, MadgabError
from madgab_voice.session.access import Access
from madgab_voice.session.activity import Activity, Announcements
from madgab_voice.session.hosted import HostedSession
from madgab_voice.session.loop import Action, Input, Screen, Stop
from madgab_voice.session.options import Options
from madgab_voice.session.table import Table
from madgab_voice.ui.speaking import session_for
from madgab_voice.ui.web.try_out import TryOut

Deed = Callable[[Activity, float], Announcements | None]


class Runner:
    """`opened` is called on the thread as each session begins. `failed` is told why one broke off.

    `set_up` gives the access of the set-up, whose menu changes the `table`. `quit` is called when the players
    quit from there.
    """

    def __init__(
        self,
        screen_for: Callable[[Activity], Screen],
        opened: Callable[[Activity], None],
        failed: Callable[[str], None],
        set_up: Callable[[], Access],
        table: Table,
        quit: Callable[[], None],
    ) -> None:
        self._screen_for = screen_for
        self._opened = opened
        self._failed = failed
        self._set_up = set_up
        self._table = table
        self._quit = quit
        self._next: tuple[Activity, Access] | None = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._prepare()

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        """Returns once the game is saved."""
        self._closed.set()
        while self._thread.is_alive():
            self.post(Stop())
            self._thread.join(0.1)

    def post(self, item: Input) -> None:
        self.session.post(item)

    def act(self, deed: Deed) -> None:
        """Do something to the activity, on its thread."""
        self.post(Action(lambda now: deed(self._activity, now)))

    def switch_to(self, make: Callable[[], tuple[Activity, Access]]) -> None:
        """From a deed, during the set-up."""
        if self._next or not isinstance(self._activity, TryOut):
            raise InputError("A game is already under way. Leave it first.")
        self._next = make()
        self.post(Stop())

    def refit_set_up(self) -> None:
        """From a deed, when a setting has changed. A game keeps those that it began with."""
        if isinstance(self._activity, TryOut) and self._set_up() != self._access:
            self.post(Stop())

    def _prepare(self) -> None:
        if self._next is None:
            access = self._set_up()
            self._next = TryOut(Options(self._table) if access.is_hosted else None), access
        (self._activity, self._access), self._next = self._next, None
        self.session = session_for(self._activity, self._screen_for(self._activity), None, None, self._access)

    def _run(self) -> None:
        while not self._closed.is_set() or not isinstance(self._activity, TryOut):
            try:
                self._opened(self._activity)
                self.session.run()
                quit = isinstance(self.session, HostedSession) and self.session.has_quit
                if quit and isinstance(self._activity, TryOut):
                    self._quit()
            except MadgabError as error:
                self._failed(str(error))
            except Exception as error:  # the page must not freeze; every move so far is saved
                self._failed(f"{str(error) or type(error).__name__} (this is a bug)")
                self._closed.wait(1)  # lest a fault that repeats take the whole processor
            self._prepare()
