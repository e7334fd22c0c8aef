"""A deck, two teams, and ways to play whole games with them."""

import msgspec

from madgab_voice.cards.card import Card
from madgab_voice.rules import make_setup, parse_team
from madgab_voice.session.ears import Ears
from madgab_voice.session.game import GameActivity
from madgab_voice.session.loop import Session, Typed
from madgab_voice.session.saves import SavedGame
from tests.support.command import json_lines, madgab
from tests.support.speech import blocks, script

CARDS = tuple(
    Card(puzzle=puzzle, answer=answer)
    for puzzle, answer in (
        ("tray sure aisle hand", "treasure island"),
        ("hop pea burr fey", "happy birthday"),
        ("pin hut putt hair", "peanut butter"),
        ("mare reek wrist moss", "merry christmas"),
        ("goo dove torn gnome", "good afternoon"),
        ("watch chin mush seen", "washing machine"),
        ("row lurk host tear", "roller coaster"),
        ("son niece hide cop", "sunny side up"),
        ("fee shin chaps", "fish and chips"),
    )
)
ANSWERS = [card.answer for card in CARDS]
PUZZLES = [card.puzzle for card in CARDS]
TEAMS = ("--team", "Red: Ann, Bo", "--team", "Blue: Cy, Di")
BREATH = 1.2

# What is said, and the event that it brings. The target is 2.
CLASSIC_GAME = (
    ("ready", "card"),
    (ANSWERS[0], "point"),
    ("pass", "passed"),
    (ANSWERS[2], "steal"),
    ("ready", "stealing"),
    (ANSWERS[1], "turn"),
    ("ready", "card"),
    (ANSWERS[3], "point"),
    ("pass", "passed"),
    ("pass", "steal"),
    ("pass", "turn"),
    ("ready", "card"),
    (ANSWERS[6], "which_team"),
    ("blue", "game_over"),
)


def write_deck(folder, cards=CARDS):
    path = folder / "deck.tsv"
    rows = "".join(f"{card.puzzle}\t{card.answer}\n" for card in cards)
    path.write_text(f"puzzle\tanswer\n{rows}", encoding="utf-8")
    return path


def game_options(folder, *more, cards=CARDS, sides=TEAMS):
    return ("play", "--deck", write_deck(folder, cards), "--in-order", *sides, *more)


def play_typed(folder, lines, *more, **setup):
    typing = "".join(f"{line}\n" for line in lines)
    return json_lines(madgab(*game_options(folder, "--typed", "--json", *more, **setup), input=typing))


def named(events, name, field=None):
    return [event[field] if field else event for event in events if event["event"] == name]


def in_turn(*utterances):
    """Parts for `script`, with a breath after each utterance."""
    return [0.5, *(part for utterance in utterances for part in (utterance, BREATH))]


class Recorder(list):
    def show(self, announcements, snapshot):
        self.extend(msgspec.json.decode(msgspec.json.encode(announcements)))


def play_aloud(recognizer, *parts, after=("ready",), cards=CARDS, teams=TEAMS[1::2], **setup):
    """The events of a session that hears these parts, once the lines in `after` have been typed."""
    saved = SavedGame.start(
        make_setup(teams=[parse_team(team) for team in teams], **setup), cards, in_order=True, warn=print
    )
    game, events = GameActivity(saved), Recorder()
    session = Session(game, events, Ears(recognizer))
    for line in after:
        session.post(Typed(line))
    session.run_recording(blocks(script(*parts)))
    return events
