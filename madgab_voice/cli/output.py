"""Results go to standard output and messages to standard error."""

import json
import os
import sys
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Annotated

import typer

from madgab_voice.printable import printable

if TYPE_CHECKING:
    from madgab_voice.cli.aloud import Aloud

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]

told: deque[str] = deque(maxlen=200)
"""The latest lines given to `tell`, for the live view, which covers them, to show again."""

aloud: "Aloud | None" = None
"""What speaks them, for a player who has spoken prompts."""


def speak_with(voice: "Aloud | None") -> None:
    global aloud
    if aloud:
        aloud.finish()
    aloud = voice


def keep_plain(wanted: bool) -> bool:
    """From now on, and in any command that follows, nothing is drawn or redrawn."""
    if wanted:
        os.environ["MADGAB_ACCESSIBLE"] = "1"
    return wanted


def is_plain() -> bool:
    return os.environ.get("MADGAB_ACCESSIBLE", "").lower() not in ("", "0", "false", "no", "off")


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields), flush=True)


def print_line(text: str) -> None:
    print(printable(text), flush=True)


def tell(message: str) -> None:
    """A message for the person at the keyboard, of one or more lines."""
    lines = [printable(line) for line in message.split("\n")]
    told.extend(lines)
    print("\n".join(lines), file=sys.stderr, flush=True)
    if aloud:
        aloud.say(" ".join(lines))


def spoken_by(session: Callable[[str], None]) -> AbstractContextManager[None]:
    """While a session runs, it speaks what is told."""
    return aloud.through(session) if aloud else nullcontext()
