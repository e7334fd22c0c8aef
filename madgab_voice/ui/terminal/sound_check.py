"""Showing a sound check."""

import json
from collections.abc import Iterable

import msgspec
from rich.console import Console
from rich.live import Live
from rich.text import Text

from madgab_voice.printable import printable
from madgab_voice.session.notices import Notice
from madgab_voice.session.sound_check import Level, Transcribed
from madgab_voice.ui.meter import loudness
from madgab_voice.ui.wording import describe

_METER_WIDTH = 30


def show_sound_check(readings: Iterable[Notice], as_json: bool, plain: bool) -> None:
    if as_json:
        for reading in readings:
            print(json.dumps(msgspec.to_builtins(reading)), flush=True)
        return
    if plain:
        for reading in readings:
            if not isinstance(reading, Level):
                print(_line(reading), flush=True)
        return
    console = Console()
    with Live(console=console, auto_refresh=False, transient=True) as live:
        for reading in readings:
            if isinstance(reading, Level):
                meter = "#" * round(_METER_WIDTH * loudness(reading.level))
                live.update(Text(f"[{meter:<{_METER_WIDTH}}] {reading.so_far}"), refresh=True)
            else:
                console.print(Text(_line(reading)))


def _line(reading: Notice) -> str:
    return printable(f"Heard: {reading.heard}" if isinstance(reading, Transcribed) else describe(reading)[0])
