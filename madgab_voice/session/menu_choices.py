"""What the spoken menu can start."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from madgab_voice.cards.card import Card
from madgab_voice.errors import MadgabError
from madgab_voice.rules import Setup
from madgab_voice.session.activity import Activity
from madgab_voice.session.game import GameActivity
from madgab_voice.session.menu import Choices
from madgab_voice.session.practice import Mode, start_practice
from madgab_voice.session.saves import SavedGame, unfinished_game
from madgab_voice.session.settings import PlayerSettings, players_in, recall

_ROUNDS: dict[str, Mode] = {"practice": "untimed", "sprint": "sprint", "daily": "daily"}


@dataclass(frozen=True, slots=True, kw_only=True)
class MenuChoices:
    cards: Sequence[Card]
    in_order: bool
    alone: str
    """Who practises."""
    games: Mapping[str, Setup]
    needs: Mapping[str, PlayerSettings]
    warn: Callable[[str], None]

    def open_now(self) -> Choices:
        choices: dict[str, Callable[[float], Activity]] = {
            **{name: partial(self._practise, mode) for name, mode in _ROUNDS.items()},
            **{name: partial(self._play, setup) for name, setup in self.games.items()},
        }
        with suppress(MadgabError):  # a damaged save must not stop a new game
            if unfinished_game():
                choices["saved game"] = self._resume
        return choices

    def _practise(self, mode: Mode, _: float) -> Activity:
        in_order = self.in_order and mode != "daily"
        needs = self.needs[self.alone]
        return start_practice(self.cards, player=self.alone, mode=mode, in_order=in_order, needs=needs)

    def _play(self, setup: Setup, _: float) -> Activity:
        saved = SavedGame.start(setup, self.cards, in_order=self.in_order, warn=self.warn)
        return GameActivity(saved, self.needs)

    def _resume(self, now: float) -> Activity:
        saved = SavedGame.resume(now, warn=self.warn)
        return GameActivity(saved, {**recall(players_in(saved.state.setup), self.warn), **self.needs})
