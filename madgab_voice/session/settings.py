"""What each player needs, remembered by name."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from madgab_voice.cards.cells import squeeze
from madgab_voice.errors import InputError, MadgabError
from madgab_voice.home import home
from madgab_voice.printable import printable
from madgab_voice.rules.names import name_key
from madgab_voice.rules.setup import MOST_STRETCH, Leniency, Setup
from madgab_voice.session.storage import JsonFile

SLOWEST, FASTEST = 0.5, 2.5
_QUICKEST_PACE, _SLOWEST_PACE = 0.3, 10.0
_RANGES = {
    "time": f"The time can be 1 to {MOST_STRETCH} times as long, or off",
    "speed": f"The voice's speed can be from {SLOWEST:g} to {FASTEST:g}",
    "pace": f"The pace of scanning can be from {_QUICKEST_PACE:g} to {_SLOWEST_PACE:g} seconds",
}
_BY_FORGIVENESS: tuple[Leniency, ...] = ("strict", "normal", "relaxed")


class PlayerSettings(Struct, frozen=True, kw_only=True):
    player: str
    time: Annotated[float, Meta(ge=1, le=MOST_STRETCH)] | None = 1.0
    """Times as long, for every timer. None is no timer."""
    leniency: Leniency = "normal"
    speak: bool | None = None
    """None speaks only under `--accessible`."""
    speed: Annotated[float, Meta(ge=SLOWEST, le=FASTEST)] = 1.0
    plain: bool = False
    push_to_talk: bool = False
    scan: bool = False
    pace: Annotated[float, Meta(ge=_QUICKEST_PACE, le=_SLOWEST_PACE)] = 1.5
    """Seconds for each choice in a scan."""

    def judged(self, agreed: Leniency) -> Leniency:
        """In a game agreed at some leniency. "normal" gives way to the other, and "strict" to "relaxed"."""
        return most_forgiving({self.leniency, agreed} - {"normal"})


def most_forgiving(leniencies: Iterable[Leniency]) -> Leniency:
    return max(leniencies, key=_BY_FORGIVENESS.index, default="normal")


def everyones_settings() -> tuple[PlayerSettings, ...]:
    """Raises `InputError` for a damaged or newer file."""
    return _file().read()


def settings_of(player: str, known: Iterable[PlayerSettings]) -> PlayerSettings:
    found = (each for each in known if name_key(each.player) == name_key(player))
    return next(found, PlayerSettings(player=player))


def recall(players: Iterable[str], warn: Callable[[str], None]) -> dict[str, PlayerSettings]:
    """By each name as given. A file that cannot be read does not stop a game."""
    try:
        known = everyones_settings()
    except MadgabError as error:
        warn(f"Players' settings are not in use. {error}")
        known = ()
    return {player: settings_of(player, known) for player in players}


def players_in(setup: Setup) -> list[str]:
    return [player for team in setup.teams for player in team.players]


def with_more_time(setup: Setup, needs: Mapping[str, PlayerSettings]) -> Setup:
    stretch = {player: needs[player].time for player in players_in(setup) if needs[player].time != 1}
    return msgspec.structs.replace(setup, stretch=stretch)


def change_settings(player: str, changes: Mapping[str, object], reset: bool = False) -> PlayerSettings:
    """The others are kept, unless `reset`. A player who needs nothing is forgotten."""
    name = squeeze(printable(player))
    if not name:
        raise InputError("The player's name is empty.")
    for field, value in changes.items():
        _require_valid(field, value)

    def changed(known: tuple[PlayerSettings, ...]) -> tuple[PlayerSettings, ...]:
        old = settings_of(name, known)
        fields = {"player": old.player} if reset else msgspec.structs.asdict(old)
        new = msgspec.convert({**fields, **changes}, PlayerSettings)
        kept = [each for each in (*known, new) if each is not old]
        needed = (each for each in kept if each != PlayerSettings(player=each.player))
        return tuple(sorted(needed, key=lambda each: name_key(each.player)))

    return settings_of(name, _file().update(changed))


def _require_valid(field: str, value: object) -> None:
    if field == "player" or field not in PlayerSettings.__struct_fields__:
        raise InputError(f'There is no setting called "{printable(field)}".')
    try:
        msgspec.convert({"player": "", field: value}, PlayerSettings)
    except msgspec.ValidationError:
        allowed = _RANGES.get(field, f"The setting {field} can be one of its choices")
        given = f"{value:g}" if isinstance(value, float) else printable(str(value))
        raise InputError(f"{allowed}, but not {given}.") from None


def _file() -> JsonFile[tuple[PlayerSettings, ...]]:
    return JsonFile(
        path=home() / "settings.json",
        format="madgab-settings",
        version=1,
        shape=tuple[PlayerSettings, ...],
        empty=tuple,
    )
