"""Seeded random games, with corrections, pauses and stray events, watched from outside."""

import random
import re
from collections import Counter

import msgspec
import pytest

from madgab_voice import rules
from madgab_voice.rules import effects as fx
from madgab_voice.rules import events
from tests.rules.table import TEAMS, deck

GAMES = 2000
MOST_EVENTS = 2000
FORMATS = {
    "classic": {"teams": TEAMS},
    "two players": {"players": ["Ann", "Bo"]},
    "three players": {"players": ["Ann", "Bo", "Cy"], "turns": 1},
    "board": {"rules": "board", "teams": TEAMS},
}
CARDS = deck(60)
SECRET = re.compile(rb'"(puzzle|answer) (\d+)\."')


def new_game(options, rng):
    setup = rules.make_setup(
        **options,
        target=rng.randint(1, 18 if "rules" in options else 5),
        seconds=rng.choice([0, 8, 60]),
        board_passing=rng.random() < 0.5,
    )
    cards = CARDS[: rng.choice([3, 4, 7, 60, 60, 60])]
    return rules.new_game(setup, rules.Deal(cards=cards, fresh=len(cards), seed=rng.choice([None, 1])))


def stray_event(game, rng, now):
    card = rng.choice([None, rng.randint(game.table.pile.drawn - 3, game.table.pile.drawn)])
    team = rng.choice([*rules.scores(game), "both"])
    kind, fields = rng.choice(
        [
            *[(kind, {}) for kind in (events.Ready, events.Pass, events.GiveUp, events.TimeUp, events.Undo)],
            *[(kind, {}) for kind in (events.Pause, events.Resume, events.Reopen)],
            *[
                (events.Overrule, {"right": rng.random() < 0.5, "card": card, "team": t})
                for t in (None, team)
            ],
            (events.Void, {"card": card}),
            (events.Buzz, {"team": team}),
            (events.NameTeam, {"team": team}),
            (events.Guess, {"card": card or 1, "verdict": "correct", "began": now - 3}),
        ]
    )
    return kind(at=now, **fields)


def next_event(game, rng, now):
    if game.phase == "over" or rng.random() < 0.25:
        return stray_event(game, rng, now)
    if game.phase == "which_team":
        return events.NameTeam(at=now, team=rng.choice([*game.table.turn.plan.solvers, "both"]))
    if not game.running:
        return events.Ready(at=now)
    if (due := rules.deadline(game)) is not None and due < now - 1:
        return events.TimeUp(at=now)
    if rng.random() < 0.15:
        return rng.choice([events.Pass, events.GiveUp])(at=now)
    card, verdict = rng.choice(rules.open_cards(game)), rng.choice(["correct"] * 4 + ["wrong"])
    return events.Guess(at=now, card=card.id, verdict=verdict, began=now - 1, committed=rng.random() < 0.5)


class Watcher:
    """Keeps its own account of a game from the effects, and checks the engine against it."""

    def __init__(self):
        self.points = Counter()
        self.turns = {}
        self.passed = set()
        self.before_moves = []
        self.reshuffled = False

    def see(self, before, event, game, effects):
        view = rules.view(game, event.at)
        self._follow_undo(before, event, game)
        for effect in effects:
            match effect:
                case fx.Point():
                    self.points[effect.team, effect.card] += 1
                case fx.PointRemoved():
                    self.points[effect.team, effect.card] -= 1
                case fx.Passed():
                    self.passed = self.passed | {effect.card}
                case fx.Reshuffled():
                    self.reshuffled = True
                case fx.TurnWaits():
                    self.turns = {n: turn for n, turn in self.turns.items() if n < effect.number}
                    self.turns[effect.number] = effect
        self._check_secrets(game, view, effects)
        if game.setup.format != "board":
            assert {team.name: team.score for team in view.teams} == self.won(game)

    def won(self, game):
        return {
            t.name: sum(n for (who, _), n in self.points.items() if who == t.name) for t in game.setup.teams
        }

    def _follow_undo(self, before, event, game):
        if isinstance(event, events.Undo):
            earlier, self.passed = self.before_moves.pop()
            assert (game.table.standings, game.table.pile) == (earlier.standings, earlier.pile)
            assert (game.table.turn.hand, game.phase) == (earlier.turn.hand, earlier.turn.phase)
        elif len(game.past) > len(before.past):
            self.before_moves.append((before.table, self.passed))

    def _check_secrets(self, game, view, effects):
        told = {(side, int(n)) for side, n in SECRET.findall(msgspec.json.encode([view, effects]))}
        if view.phase in ("ready", "over"):
            allowed = {slot.place + 1 for slot in game.table.last.turn.hand} if game.table.last else set()
            assert {n for _, n in told} == allowed
            return
        assert all(side == b"puzzle" for side, _ in told)
        ids = {slot.place + 1: slot.id for slot in game.table.turn.hand}
        shown = {ids[n] for _, n in told}
        if view.phase in ("steal_ready", "stealing"):
            assert not shown & self.passed
        else:
            assert len(shown) <= 1

    def check_end(self, game):
        played = [
            turn for number, turn in sorted(self.turns.items()) if number <= game.table.standings.played
        ]
        finished = [table.last.turn for table in (*game.past, game.table) if table.last]
        slots = {slot.id: slot for turn in finished for slot in turn.hand}
        assert all(len({slot.place for slot in turn.hand}) == len(turn.hand) for turn in finished)
        assert self.reshuffled or len({slot.place for slot in slots.values()}) == len(slots)
        assert set(self.points.values()) <= {0, 1}
        if game.setup.format == "board":
            self._check_spaces(game, played, finished)
        else:
            scores = sorted(rules.scores(game).items(), key=lambda entry: -entry[1])
            assert scores[0][0] == game.table.standings.outcome.winner and scores[0][1] > scores[1][1]
            assert len({sum(t.team == name and not t.tie_break for t in played) for name, _ in scores}) == 1
        for team in game.setup.teams:
            leaders = [
                name for t in played if t.team == team.name if (name := t.roles.coach or t.roles.reader)
            ]
            stealers = [t.roles.stealer for t in played if t.roles.stealer in team.players]
            for cast in (leaders, stealers):
                assert cast == [team.players[n % len(team.players)] for n in range(len(cast))]

    def _check_spaces(self, game, played, finished):
        spaces = self.won(game)
        hands = {min(slot.id for slot in turn.hand): turn.hand for turn in finished}
        for turn, hand in zip(played, hands.values(), strict=True):
            if turn.space == "double_score":
                spaces[turn.team] += sum(self.points[turn.team, slot.id] for slot in hand)
        assert rules.scores(game) == spaces
        assert spaces[game.table.standings.outcome.winner] >= game.setup.target


def play(options, seed):
    rng, watcher, log, now = random.Random(seed), Watcher(), [], 0.0
    game = first = new_game(options, rng)
    watcher.turns[1] = rules.prompt(game)
    while game.phase != "over" or rng.random() < 0.4:
        now += rng.random() * 4
        event = next_event(game, rng, now)
        before, (game, effects) = game, rules.apply(game, event)
        if game is before:
            assert [type(effect) for effect in effects] == [fx.Refused]
        else:
            log.append(event)
            watcher.see(before, event, game, effects)
        assert now < MOST_EVENTS * 2, "the game does not end"
    watcher.check_end(game)
    replayed = first
    for event in msgspec.json.decode(msgspec.json.encode(log), type=list[events.Event]):
        replayed, _ = rules.apply(replayed, event)
    assert replayed == game
    return watcher


@pytest.mark.parametrize("name", FORMATS)
def test_random_games_end_add_up_rotate_replay_and_keep_their_secrets(name):
    met = set()
    for seed in range(GAMES):
        try:
            turns = play(FORMATS[name], seed).turns.values()
        except AssertionError as failure:
            failure.add_note(f"seed {seed}")
            raise
        met |= {turn.space or turn.tie_break for turn in turns}
    assert len(met) == (7 if name == "board" else 2), "every kind of turn was played"
