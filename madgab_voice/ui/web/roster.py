"""What the page knows of the players: their settings, their progress, and who is at the table."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from madgab_voice.errors import MadgabError
from madgab_voice.session.access import Access, Asked
from madgab_voice.session.practice import DEFAULT_PLAYER, Stats, everyones_stats
from madgab_voice.session.settings import PlayerSettings, change_settings, everyones_settings, settings_of


class Roster:
    def __init__(self, asked: Asked) -> None:
        self.settings: tuple[PlayerSettings, ...] = ()
        self.progress: list[Stats] = []
        self.faults: list[str] = []
        self._asked = asked
        self._present = {DEFAULT_PLAYER}

    def seat(self, needs: Mapping[str, PlayerSettings], reader: bool, by_menu: bool) -> Access:
        """Whoever chose from the menu is still there, under whatever name, and needs the same help."""
        staying = self._present - set(needs) if by_menu else set()
        self._present = {*needs, *staying}
        return self._asked.access([*needs.values(), *self._settings_of(staying)], reader)

    def set_up_access(self) -> Access:
        """For those who played last, so that nobody is stranded between two games."""
        return self._asked.access(self._settings_of(self._present))

    def _settings_of(self, names: Iterable[str]) -> list[PlayerSettings]:
        with suppress(MadgabError):  # it is reported when a game starts or a setting is changed
            self.settings = everyones_settings()
        return [settings_of(name, self.settings) for name in names]

    def add(self, names: Iterable[str]) -> None:
        """They were named in the menu, which may have changed their settings."""
        self._present.update(each.player for each in self._settings_of(names))

    def change(self, player: str, changes: Mapping[str, object]) -> str:
        """Gives the name as it is stored."""
        name = change_settings(player.strip() or DEFAULT_PLAYER, changes).player
        self.settings = everyones_settings()
        self._present.add(name)
        return name

    def read_progress(self) -> None:
        try:
            self.progress, self.faults = everyones_stats()
        except MadgabError as error:
            self.progress, self.faults = [], [str(error)]
