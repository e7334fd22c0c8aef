"""A session on the screen that suits the terminal: the live view, plain lines or JSON."""

import contextlib
import os
import signal
import sys
from collections.abc import Iterator
from types import FrameType

import typer

from madgab_voice.cli.output import print_line, spoken_by, tell, told
from madgab_voice.session.access import Access
from madgab_voice.session.activity import Activity
from madgab_voice.session.ears import Ears
from madgab_voice.session.loop import Session, Stop
from madgab_voice.ui.speaking import session_for
from madgab_voice.ui.terminal.lines import JsonScreen, PlainScreen, read_lines
from madgab_voice.ui.wording import describe

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@contextlib.contextmanager
def terminal_session(
    activity: Activity, ears: Ears | None, linger: float, as_json: bool, access: Access, reads: bool = True
) -> Iterator[Session]:
    """Ready to run. Without `reads`, lines of standard input are left alone."""
    if as_json or access.plain or not _can_draw():
        session = session_for(activity, JsonScreen() if as_json else PlainScreen(), ears, linger, access)
        if reads:
            read_lines(session, stop_at_end=ears is None)
        with spoken_by(session.say), _stopped_by_signals(session):
            yield session
        return
    from madgab_voice.ui.terminal.live import LiveScreen

    screen = LiveScreen(activity, told)
    session = session_for(activity, screen, ears, linger, access)
    try:
        with spoken_by(session.say), _stopped_by_signals(session), screen.opened(session.post):
            yield session
    finally:
        with contextlib.suppress(OSError):  # the terminal has gone
            for warning in screen.late_warnings:
                tell(warning)
            for line in (line for announcement in screen.ending for line in describe(announcement)):
                print_line(line)


def _can_draw() -> bool:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return False
    return (
        os.environ.get("TERM", "").lower() not in ("dumb", "unknown") and "utf" in sys.stdout.encoding.lower()
    )


@contextlib.contextmanager
def _stopped_by_signals(session: Session) -> Iterator[None]:
    """The first signal stops the session between two moves. A second one does not wait."""
    caught: list[int] = []

    def stop(number: int, _: FrameType | None) -> None:
        if caught:
            raise KeyboardInterrupt
        caught.append(number)
        session.post(Stop())

    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]  # as under nohup
    before = {number: signal.signal(number, stop) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if caught:
        raise typer.Exit(128 + caught[0])
