"""Screens that only ever append lines, and reading typed lines."""

import json
import os
import sys
import threading
from collections.abc import Iterator

import msgspec

from madgab_voice.printable import printable
from madgab_voice.session.activity import Announcements
from madgab_voice.session.loop import Session, Snapshot, Stop, Typed
from madgab_voice.ui.wording import describe


class PlainScreen:
    def show(self, announcements: Announcements, snapshot: Snapshot) -> None:
        for announcement in announcements:
            for line in describe(announcement):
                print(printable(line), flush=True)


class JsonScreen:
    def show(self, announcements: Announcements, snapshot: Snapshot) -> None:
        for announcement in announcements:
            print(json.dumps(msgspec.to_builtins(announcement)), flush=True)


def read_lines(session: Session, stop_at_end: bool) -> None:
    """Post each line of standard input, from a thread of its own."""

    def post_all() -> None:
        for line in _lines():
            session.post(Typed(line))
        if stop_at_end:
            session.post(Stop())

    threading.Thread(target=post_all, daemon=True).start()


def _lines() -> Iterator[str]:
    # Not sys.stdin: a thread that waits in its buffer can abort the interpreter as it exits.
    try:
        with os.fdopen(os.dup(sys.stdin.fileno()), encoding=sys.stdin.encoding, errors="replace") as stream:
            yield from (line.lstrip("\ufeff").rstrip("\n") for line in stream)
    except (OSError, AttributeError):  # there is no standard input
        return
