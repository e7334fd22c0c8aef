"""Playing the rules from a test, on a clock that moves only when told to."""

import msgspec
from msgspec.structs import replace

from madgab_voice import rules
from madgab_voice.cards.card import Card
from madgab_voice.rules import events

TEAMS = [rules.parse_team("Red: Ann, Bo"), rules.parse_team("Blue: Cy, Di, Ed")]


def deck(size):
    return tuple(Card(puzzle=f"puzzle {n}.", answer=f"answer {n}.") for n in range(1, size + 1))


def names(effects):
    return [effect["event"] for effect in effects]


def only(effects, name):
    (found,) = [effect for effect in effects if effect["event"] == name]
    return found


class Table:
    """Each move returns its effects as they would be printed in JSON."""

    def __init__(self, rules_name="classic", *, cards=200, spaces=None, **options):
        if "players" not in options:
            options.setdefault("teams", TEAMS)
        setup = rules.make_setup(rules_name, **options)
        if spaces is not None:
            setup = replace(setup, board=tuple(spaces.get(n, "blank") for n in range(1, setup.target)))
        self.game = rules.new_game(setup, rules.Deal(cards=deck(cards), fresh=cards))
        self.now = 100.0

    @property
    def view(self):
        return rules.view(self.game, self.now)

    @property
    def scores(self):
        return rules.scores(self.game)

    @property
    def open(self):
        return [card.id for card in rules.open_cards(self.game)]

    @property
    def results(self):
        return [(card.result, *card.teams) for card in self.view.reveal.cards]

    def send(self, kind, **fields):
        return self._apply(kind(at=self.now, **fields))

    def say(self, *commands):
        for words in commands:
            effects = self._apply(rules.command_event(self.game, words, self.now))
        return effects

    def guess(self, verdict="correct", card=None, began=None, **fields):
        card, began = card or self.open[0], self.now if began is None else began
        return self.send(events.Guess, card=card, verdict=verdict, began=began, **fields)

    def solve(self, count):
        return [effect for _ in range(count) for effect in self.guess()]

    def run_out(self):
        self.now = rules.deadline(self.game)
        return self.send(events.TimeUp)

    def turn(self, solved, stolen=0):
        """A whole turn: solve some, let the time run out, steal some."""
        effects = self.say("ready") + self.solve(solved)
        if self.game.phase == "solving":
            effects += self.run_out()
        if self.game.phase == "steal_ready":
            effects += self.say("ready") + self.solve(stolen)
        if self.game.phase == "stealing":
            effects += self.run_out()
        return effects

    def _apply(self, event):
        self.game, effects = rules.apply(self.game, event)
        return msgspec.json.decode(msgspec.json.encode(effects))
