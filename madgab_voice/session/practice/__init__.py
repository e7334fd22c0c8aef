"""Solo practice, in which the program is the listening teammate. Interfaces need only these names."""

from madgab_voice.session.practice.activity import Practice
from madgab_voice.session.practice.start import start_practice
from madgab_voice.session.practice.stats import Stats, everyones_stats, player_stats
from madgab_voice.session.practice.views import DEFAULT_PLAYER, Mode, PracticeView

__all__ = [
    "DEFAULT_PLAYER",
    "Mode",
    "Practice",
    "PracticeView",
    "Stats",
    "everyones_stats",
    "player_stats",
    "start_practice",
]
