"""`madgab party`."""

import os
import sys
import threading
from typing import Annotated

import typer

from madgab_voice.cli import access_options, deck_options, playing, speech_options
from madgab_voice.cli.output import print_line, spoken_by, tell
from madgab_voice.errors import InputError

app = typer.Typer()


@app.command()
def party(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="The port to serve on. 0 is any free one."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    deck: deck_options.DeckOption = None,
    answer_side: deck_options.AnswerSideOption = None,
    mic: Annotated[
        str | None,
        typer.Option(metavar="NAME", help='A number or name from "madgab mic", or: browser'),
    ] = None,
    typed: playing.TypedOption = False,
    engine: speech_options.EngineOption = "auto",
    model: speech_options.ModelOption = None,
    keep_audio: playing.KeepAudioOption = None,
    accessible: access_options.AccessibleOption = False,
    speak: access_options.SpeakOption = None,
    push_to_talk: access_options.PushToTalkOption = False,
    scan: access_options.ScanOption = False,
) -> None:
    """Play any game on a page that a whole room can see. It is served to this computer only."""
    from madgab_voice.session.access import Asked
    from madgab_voice.session.kept_audio import KeptAudio
    from madgab_voice.ui.web.party import Options, Party
    from madgab_voice.ui.web.server import listen, serve

    asked = Asked(accessible=accessible, speak=speak, push_to_talk=push_to_talk, scan=scan)
    access_options.speak_messages(asked)
    if typed and mic is not None:
        raise InputError("Give only one of --mic and --typed.")
    in_browser = (mic or "").casefold() == "browser"
    options = Options(
        deck=deck_options.load_deck(deck, answer_side),
        route="off" if typed else "browser" if in_browser else "computer",
        device="" if in_browser else mic or "",
        engine=engine,
        model=model,
        kept=KeptAudio(keep_audio, tell) if keep_audio else None,
        asked=asked,
    )

    def announce(address: str) -> None:
        print_line(address)
        tell("The game is at that address. Ctrl-C saves it and stops.")
        if not no_browser:
            threading.Thread(target=_open_browser, args=(address,), daemon=True).start()

    with listen(port) as listener:
        room = Party(options, tell)
        with spoken_by(room.say):
            serve(room, listener, announce)


def has_desktop() -> bool:
    """Whether a browser would open in front of the person who typed the command."""
    if any(os.environ.get(name) for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")):
        return False
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def _open_browser(address: str) -> None:
    import webbrowser

    # With no desktop, webbrowser would give the terminal to a text browser, which cannot run the page.
    if not ((has_desktop() or os.environ.get("BROWSER")) and webbrowser.open(address)):
        tell("No browser could be opened. Open the address in one on this computer.")
