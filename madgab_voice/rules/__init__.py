"""The rules: state and an event in, state and effects out. No audio and no clock.

    setup = make_setup(teams=[parse_team("Red: Ann, Bo"), parse_team("Blue: Cy, Di")])
    game = new_game(setup, Deal(cards=cards, fresh=len(cards)))
    game, effects = apply(game, events.Ready(at=now))
    (card,) = open_cards(game)
    game, effects = apply(game, events.Guess(at=now, began=spoke, card=card.id, verdict="correct"))
    screen = view(game, now)

Times are seconds on any one steady clock. `events` lists what goes in and `effects` what comes out.
"""

from madgab_voice.rules import effects, events
from madgab_voice.rules.commands import command_event, commands
from madgab_voice.rules.game import apply, new_game
from madgab_voice.rules.pile import Deal
from madgab_voice.rules.queries import OpenCard, deadline, open_cards, peek, prompt, scores
from madgab_voice.rules.setup import Setup, Team, make_setup, parse_team
from madgab_voice.rules.state import Game
from madgab_voice.rules.views import View, view

__all__ = [
    "Deal",
    "Game",
    "OpenCard",
    "Setup",
    "Team",
    "View",
    "apply",
    "command_event",
    "commands",
    "deadline",
    "effects",
    "events",
    "make_setup",
    "new_game",
    "open_cards",
    "parse_team",
    "peek",
    "prompt",
    "scores",
    "view",
]
