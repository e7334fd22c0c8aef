"""Who plays next, and with which cards, as chosen from a menu."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from madgab_voice.cards.card import Card, Difficulty
from madgab_voice.cards.decks import Deck, choose
from madgab_voice.errors import MadgabError
from madgab_voice.home import home
from madgab_voice.printable import printable
from madgab_voice.rules import Setup, Team, make_setup
from madgab_voice.rules.names import name_key
from madgab_voice.rules.setup import Rules
from madgab_voice.session.practice import DEFAULT_PLAYER, everyones_stats
from madgab_voice.session.settings import PlayerSettings, everyones_settings, recall

_SIDES = ("Red", "Blue")
_MOST_LONE_PLAYERS = {"classic": 3, "board": 2}


@dataclass(slots=True, kw_only=True)
class Table:
    deck: Deck
    players: tuple[str, ...] = ()
    category: str | None = None
    difficulty: Difficulty | None = None
    target: int | None = None

    @property
    def first_player(self) -> str:
        return self.players[0] if self.players else DEFAULT_PLAYER

    def cards(self) -> tuple[Card, ...]:
        return choose(self.deck.cards, [self.category] if self.category else (), self.difficulty)

    def setup(self, rules: Rules, program_reads: bool = False) -> Setup:
        """Red and Blue fill empty seats. Too many to play alone are dealt in turn into those two teams."""
        if len(self.players) > _MOST_LONE_PLAYERS[rules]:
            teams = [Team(side, self.players[place::2]) for place, side in enumerate(_SIDES)]
            return make_setup(rules, teams=teams, target=self.target, program_reads=program_reads)
        spare = [side for side in _SIDES if name_key(side) not in map(name_key, self.players)]
        players = [*self.players, *spare][: max(2, len(self.players))]
        return make_setup(rules, players=players, target=self.target, program_reads=program_reads)

    def needs(self, players: Sequence[str], warn: Callable[[str], None]) -> dict[str, PlayerSettings]:
        """With nobody named, "You" plays first, so that seat has those settings unless it has its own."""
        known = recall([*players, DEFAULT_PLAYER], warn)
        needs, first = {name: known[name] for name in players}, known[players[0]]
        if not self.players and first == PlayerSettings(player=first.player):
            needs[players[0]] = known[DEFAULT_PLAYER]
        return needs


def known_players() -> list[str]:
    """Those with settings or progress. A file that cannot be read is reported when it is needed."""
    names: list[str] = []
    with suppress(MadgabError):
        names += [each.player for each in everyones_settings()]
    with suppress(MadgabError):
        names += [each.player for each in everyones_stats()[0]]
    return sorted({name_key(name): name for name in reversed(names)}.values(), key=name_key)


def deck_folder() -> Path:
    return home() / "decks"


def own_decks() -> dict[str, Path]:
    """The files in `deck_folder`, each under a name that can be said."""
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(path for path in deck_folder().glob("[!.~]*") if path.is_file())
    stems = [name_key(path.stem) for path in paths]
    return {
        printable(stem if stems.count(stem) == 1 else name_key(path.name)): path
        for stem, path in zip(stems, paths, strict=True)
    }
