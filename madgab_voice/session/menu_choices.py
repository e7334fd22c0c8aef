"""What the spoken menu can start."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from madgab_voice.errors import MadgabError
from madgab_voice.rules.setup import Rules
from madgab_voice.session.activity import Activity
from madgab_voice.session.game import GameActivity
from madgab_voice.session.menu import Choices
from madgab_voice.session.practice import Mode, start_practice
from madgab_voice.session.saves import SavedGame, unfinished_game
from madgab_voice.session.settings import players_in, with_more_time
from madgab_voice.session.table import Table

_ROUNDS: dict[str, Mode] = {"practice": "untimed", "sprint": "sprint", "daily": "daily"}
_GAMES: dict[str, Rules] = {"classic game": "classic", "board game": "board"}


@dataclass(frozen=True, slots=True, kw_only=True)
class MenuChoices:
    table: Table
    in_order: bool
    program_reads: bool
    warn: Callable[[str], None]

    def open_now(self) -> Choices:
        choices: dict[str, Callable[[float], Activity]] = {
            **{name: partial(self._practise, mode) for name, mode in _ROUNDS.items()},
            **{name: partial(self._play, rules) for name, rules in _GAMES.items()},
        }
        with suppress(MadgabError):  # a damaged save must not stop a new game
            if unfinished_game():
                choices["saved game"] = self._resume
        return choices

    def _practise(self, mode: Mode, _: float) -> Activity:
        player, in_order = self.table.first_player, self.in_order and mode != "daily"
        needs = self.table.needs([player], self.warn)[player]
        return start_practice(self.table.cards(), player=player, mode=mode, in_order=in_order, needs=needs)

    def _play(self, rules: Rules, _: float) -> Activity:
        setup = self.table.setup(rules, self.program_reads)
        needs = self.table.needs(players_in(setup), self.warn)
        saved = SavedGame.start(
            with_more_time(setup, needs), self.table.cards(), in_order=self.in_order, warn=self.warn
        )
        return GameActivity(saved, needs)

    def _resume(self, now: float) -> Activity:
        saved = SavedGame.resume(now, warn=self.warn)
        return GameActivity(saved, self.table.needs(players_in(saved.state.setup), self.warn))
