"""Each format, by the name that a set-up gives it."""

from madgab_voice.rules.board import Board
from madgab_voice.rules.plan import Format
from madgab_voice.rules.points import Classic, ThreePlayers, TwoPlayers
from madgab_voice.rules.setup import FormatName

FORMATS: dict[FormatName, Format] = {
    "classic": Classic(),
    "two_players": TwoPlayers(),
    "three_players": ThreePlayers(),
    "board": Board(),
}
