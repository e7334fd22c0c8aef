"""A menu's options: questions whose answers are commands, so that voice, typing and a switch all work."""

import string
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from madgab_voice.cards.card import Difficulty
from madgab_voice.cards.decks import builtin_deck, read_deck
from madgab_voice.errors import InputError, MadgabError
from madgab_voice.judge.commands import typed_command
from madgab_voice.rules.effects import Refused
from madgab_voice.rules.names import RESERVED, name_key
from madgab_voice.rules.setup import checked_name
from madgab_voice.session.activity import Announcements
from madgab_voice.session.alphabet import ALPHABET, LETTERS
from madgab_voice.session.hearing import Focus
from madgab_voice.session.notices import MenuWaits, Message, OptionSet
from madgab_voice.session.settings import change_settings
from madgab_voice.session.table import Table, deck_folder, known_players, own_decks

OPTIONS = "options"
ASKING = ("repeat", "help")

Answers = Mapping[str, Callable[[], Announcements]]

_MOST_LISTED = 15  # a longer list is too slow to hear or to scan
_SETTINGS: dict[str, tuple[str, dict[str, str | float | None]]] = {
    "timers": (
        "time",
        {
            "normal time": 1,
            "double time": 2,
            "triple time": 3,
            "five times": 5,
            "ten times": 10,
            "no timer": None,
        },
    ),
    "judge": ("leniency", {"relaxed": "relaxed", "normal": "normal", "strict": "strict"}),
    "voice speed": ("speed", {"slowest": 0.6, "gentle": 0.8, "normal": 1, "brisk": 1.4, "fastest": 2}),
    "scanning": ("pace", {"slowest": 5, "gentle": 3, "normal": 1.5, "brisk": 1, "fastest": 0.6}),
}
_DIFFICULTIES: dict[str, Difficulty | None] = {"easy": "easy", "hard": "hard", "easy and hard": None}
_TARGETS = {"five points": 5, "ten points": 10, "fifteen points": 15, "full game": None}
_HOW_TO_SPELL = "Spell the name in the radio alphabet, as in alpha, bravo, charlie. Or write it."


@dataclass(frozen=True, slots=True)
class _Question:
    text: str
    answers: Answers
    takes_a_name: bool = False


class Options:
    """It changes the `Table` and the players' stored settings. The last "go back" announces nothing."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._question: _Question | None = None
        self._seated: tuple[str, ...] = ()
        self._spelled = ""

    @property
    def is_open(self) -> bool:
        return self._question is not None

    @property
    def prompt(self) -> MenuWaits:
        assert self._question is not None
        *choices, last = self._question.answers
        listed = f"{', '.join(choices)}, or {last}" if choices else last
        return MenuWaits(message=f"{self._question.text} Say {listed}.", choices=(*choices, last))

    def focus(self) -> Focus:
        assert self._question is not None
        commands = {name: name for name in (*self._question.answers, *ASKING)}
        return Focus(commands=commands | ALPHABET if self._question.takes_a_name else commands)

    def open(self) -> Announcements:
        settings: Answers = {title: partial(self._ask_whose, title) for title in _SETTINGS}
        cards: Answers = {
            "deck": self._ask_deck,
            "category": self._ask_category,
            "difficulty": self._ask_difficulty,
        }
        answers: Answers = {
            "players": partial(self._ask_players, ()),
            **settings,
            **cards,
            "length": self._ask_length,
        }
        return self._ask("Options.", answers, back=self.close)

    def close(self) -> Announcements:
        self._question = None
        return []

    def command(self, words: str) -> Announcements | None:
        question = self._question
        assert question is not None
        name = typed_command(words, {name: name for name in (*question.answers, *ASKING)})
        try:
            if name and name in question.answers:
                return question.answers[name]()
            if name:
                return [self.prompt]
            if question.takes_a_name:
                return self._spell(self._spelled + LETTERS[words]) if words in LETTERS else self._seat(words)
        except MadgabError as error:
            return [Refused(reason=str(error)), self.prompt]
        return None

    def _ask(
        self, text: str, answers: Answers, back: Callable[[], Announcements] | None = None, name: bool = False
    ) -> Announcements:
        self._question = _Question(text, {**answers, "go back": back or self.open}, name)
        return [self.prompt]

    def _set(self, option: str, value: str | float | tuple[str, ...] | None, message: str) -> Announcements:
        return [OptionSet(message=message, option=option, value=value), *self.open()]

    def _ask_whose(self, title: str) -> Announcements:
        if len(self.table.players) < 2:
            return self._ask_setting(title, self.table.first_player)
        return self._ask(
            "For whom?", {name: partial(self._ask_setting, title, name) for name in self.table.players}
        )

    def _ask_setting(self, title: str, player: str) -> Announcements:
        field, values = _SETTINGS[title]
        heading = f"{title.capitalize()} for {player}"

        def change(answer: str) -> Announcements:
            stored = change_settings(player, {field: values[answer]})
            return self._set(field, getattr(stored, field), f"{heading}: {answer}.")

        return self._ask(f"{heading}.", {answer: partial(change, answer) for answer in values})

    def _ask_players(self, seated: tuple[str, ...]) -> Announcements:
        def finish() -> Announcements:
            self.table.players = seated
            return self._set("players", seated, f"Playing: {', '.join(seated) or 'nobody by name'}.")

        self._seated = seated
        free = [name for name in known_players() if name_key(name) not in map(name_key, seated)]
        answers = {name: partial(self._seat, name) for name in free[:_MOST_LISTED]}
        text = f"So far: {', '.join(seated)}. Who else?" if seated else "Who plays first?"
        return self._ask(
            text, {**answers, "new name": self._ask_name, "finished": finish}, finish if seated else None
        )

    def _ask_name(self) -> Announcements:
        self._spelled = ""
        answers = {
            "finished": lambda: self._seat(self._spelled),
            "delete": lambda: self._spell(self._spelled[:-1]),
        }
        return self._ask(_HOW_TO_SPELL, answers, partial(self._ask_players, self._seated), name=True)

    def _spell(self, name: str) -> Announcements:
        self._spelled = name
        letters = ["space" if letter == " " else letter.upper() for letter in name]
        return [Message(message=f"{', '.join(letters) or 'Nothing yet'}.")]

    def _seat(self, written: str) -> Announcements:
        name = checked_name(string.capwords(written) if written.islower() else written, "player")
        if name_key(name) in RESERVED | {"go back"}:
            raise InputError(f'A player cannot be called "{name}": that is a command.')
        if name_key(name) in map(name_key, self._seated):
            raise InputError(f"{name} is playing already.")
        return self._ask_players((*self._seated, name))

    def _ask_deck(self) -> Announcements:
        def use(name: str, path: Path | None) -> Announcements:
            deck = read_deck(path) if path else builtin_deck()
            self.table.deck, self.table.category, self.table.difficulty = deck, None, None
            left_out = f" Rows left out: {len(deck.problems):,}." * bool(deck.problems)
            return self._set("deck", name, f"Deck: {name}. Cards: {len(deck.cards):,}.{left_out}")

        own = dict(list(own_decks().items())[:_MOST_LISTED])
        answers = {name: partial(use, name, path) for name, path in {**own, "built in": None}.items()}
        return self._ask("Which deck?" if own else f"Put your own decks in {deck_folder()}.", answers)

    def _ask_category(self) -> Announcements:
        counts = Counter(card.category for card in self.table.deck.cards if card.category)
        if not counts:
            raise InputError("This deck has no categories.")
        listed = sorted((name for name, _ in counts.most_common(_MOST_LISTED)), key=str.casefold)
        return self._ask_cards("category", {**{name: name for name in listed}, "everything": None})

    def _ask_difficulty(self) -> Announcements:
        return self._ask_cards("difficulty", _DIFFICULTIES)

    def _ask_cards(self, option: str, values: Mapping[str, str | None]) -> Announcements:
        def narrow(answer: str) -> Announcements:
            wanted: dict[str, Any] = {option: values[answer]}
            count = len(replace(self.table, **wanted).cards())  # which refuses a choice with no cards
            setattr(self.table, option, values[answer])
            return self._set(option, values[answer], f"{option.capitalize()}: {answer}. Cards: {count:,}.")

        return self._ask(f"Which {option}?", {answer: partial(narrow, answer) for answer in values})

    def _ask_length(self) -> Announcements:
        def aim(answer: str) -> Announcements:
            self.table.target = _TARGETS[answer]
            return self._set("target", _TARGETS[answer], f"Length: {answer}.")

        return self._ask("How long a game?", {answer: partial(aim, answer) for answer in _TARGETS})
