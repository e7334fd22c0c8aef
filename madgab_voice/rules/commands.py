"""The words that players say or type to run a game."""

from collections.abc import Callable
from functools import partial

from madgab_voice.rules import events
from madgab_voice.rules.game import apply
from madgab_voice.rules.names import BOTH, name_key
from madgab_voice.rules.state import Game

_EVENTS: dict[str, Callable[..., events.Event]] = {
    "ready": events.Ready,
    "pass": events.Pass,
    "give up": events.GiveUp,
    "pause": events.Pause,
    "resume": events.Resume,
    "undo": events.Undo,
    "that was right": partial(events.Overrule, right=True),
    "that was wrong": partial(events.Overrule, right=False),
    "void": events.Void,
}
_QUESTIONS = ("repeat", "score")


def command_event(game: Game, words: str, at: float) -> events.Event | None:
    """The event for a command said on its own, whatever its case and punctuation; None for other words.

    A team's name and "both" are commands only while `which_team` waits. "repeat" and "score" change nothing
    and have no event: answer them with `prompt` and `scores`.
    """
    key = name_key(words)
    if key in _EVENTS:
        return _EVENTS[key](at=at)
    named = [name for name in _names(game) if name_key(name) == key]
    return events.NameTeam(at=at, team=named[0]) if named else None


def commands(game: Game) -> tuple[str, ...]:
    """The commands that make sense now, for a voice grammar or a row of buttons."""
    taken = (words for words, event in _EVENTS.items() if apply(game, event(at=game.now))[0] is not game)
    return (*taken, *_names(game), *_QUESTIONS)


def _names(game: Game) -> tuple[str, ...]:
    return (*game.table.turn.plan.solvers, BOTH) if game.phase == "which_team" else ()
