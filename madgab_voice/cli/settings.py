"""`madgab settings`."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from madgab_voice.cli.output import JsonOption, print_json, print_line, tell
from madgab_voice.cli.speech_options import LeniencyName
from madgab_voice.errors import InputError

if TYPE_CHECKING:
    from madgab_voice.session.settings import PlayerSettings

Switch = Literal["on", "off"]
_VALUES = {"on": True, "off": False, "auto": None}
_WORDS = {value: word for word, value in _VALUES.items()}

app = typer.Typer()


@app.command()
def settings(
    player: Annotated[str | None, typer.Argument(help="Default: show everyone, or change You.")] = None,
    time: Annotated[
        str | None, typer.Option(metavar="N|off", help="Timers 1 to 10 times as long, or off.")
    ] = None,
    leniency: Annotated[LeniencyName | None, typer.Option(help="In this player's turns.")] = None,
    speak: Annotated[
        Literal["on", "off", "auto"] | None, typer.Option(help="Spoken prompts. auto: with --accessible.")
    ] = None,
    speed: Annotated[float | None, typer.Option(metavar="N", help="The voice's, from 0.5 to 2.5.")] = None,
    plain: Annotated[Switch | None, typer.Option(help="Plain appended lines, for a screen reader.")] = None,
    push_to_talk: Annotated[Switch | None, typer.Option(help="Listen only after a key.")] = None,
    scan: Annotated[Switch | None, typer.Option(help="Play with one switch.")] = None,
    pace: Annotated[float | None, typer.Option(metavar="N", help="Seconds for each scanned choice.")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the usual settings.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Show or change what a player needs. It applies in every game in which that name plays."""
    import msgspec

    from madgab_voice.session.practice import DEFAULT_PLAYER
    from madgab_voice.session.settings import change_settings, everyones_settings, settings_of

    switches = {"speak": speak, "plain": plain, "push_to_talk": push_to_talk, "scan": scan}
    values = {"leniency": leniency, "speed": speed, "pace": pace}
    changes: dict[str, object] = {
        **{name: _VALUES[word] for name, word in switches.items() if word},
        **{name: value for name, value in values.items() if value is not None},
        **({} if time is None else {"time": _factor(time)}),
    }
    if changes or reset:
        shown = [change_settings(DEFAULT_PLAYER if player is None else player, changes, reset)]
    else:
        known = everyones_settings()
        shown = [*known] if player is None else [settings_of(player, known)]
    if not shown:
        tell("Nobody has settings of their own. For example: madgab settings Ann --time 2 --speak on")
    for each in shown:
        if as_json:
            print_json(msgspec.to_builtins(each))
        else:
            print_line(_sentence(each))


def _factor(written: str) -> float | None:
    word = written.strip().casefold()
    try:
        return None if word in ("off", "0") else float(word.removesuffix("x"))
    except ValueError:
        raise InputError(f'--time takes a number from 1 to 10, or "off", but not "{written}".') from None


def _sentence(each: "PlayerSettings") -> str:
    return (
        f"{each.player}: time {f'{each.time:g}' if each.time else 'off'}, leniency {each.leniency}, "
        f"speak {_WORDS[each.speak]}, speed {each.speed:g}, plain {_WORDS[each.plain]}, "
        f"push-to-talk {_WORDS[each.push_to_talk]}, scan {_WORDS[each.scan]}, pace {each.pace:g}."
    )
