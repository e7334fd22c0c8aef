"""`madgab mic`."""

import contextlib
from typing import Annotated

import typer

from madgab_voice.cli.access_options import AccessibleOption
from madgab_voice.cli.output import JsonOption, print_json, print_line, tell
from madgab_voice.cli.speech_options import EngineOption, MicOption, ModelOption, recognizer_for

app = typer.Typer()


@app.command()
def mic(
    name: MicOption = None,
    only_list: Annotated[bool, typer.Option("--list", help="List the microphones and stop.")] = False,
    seconds: Annotated[
        float, typer.Option(min=0, metavar="N", help="How long to listen. 0 is until Ctrl-C.")
    ] = 15,
    engine: EngineOption = "auto",
    model: ModelOption = None,
    accessible: AccessibleOption = False,
    as_json: JsonOption = False,
) -> None:
    """List the microphones, then show one's level and what it hears."""
    from madgab_voice.session.sound_check import sound_check
    from madgab_voice.speech.microphone import Microphone, list_devices
    from madgab_voice.ui.terminal.sound_check import show_sound_check

    for device in list_devices():
        if as_json:
            print_json({"event": "device", **device})
        else:
            mark = "*" if device["default"] else " "
            print_line(
                f"{mark} {device['index']}: {device['name']} ({device['channels']} ch, {device['rate']} Hz)"
            )
    if only_list:
        return
    with contextlib.closing(Microphone(name or "")) as microphone, contextlib.suppress(KeyboardInterrupt):
        microphone.open()
        readings = sound_check(microphone, recognizer_for(engine, model), seconds)
        tell("Say something. Ctrl-C stops.")
        show_sound_check(readings, as_json, accessible)
