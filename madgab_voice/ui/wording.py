"""Announcements as plain sentences, for piped output and message lines."""

from collections.abc import Mapping

from madgab_voice.rules import effects
from madgab_voice.rules.layout import SPACE_NAMES, Space
from madgab_voice.session import notices
from madgab_voice.session.notices import Announcement

VERDICTS = {
    "correct": "Correct!",
    "close": "Close! Say it again.",
    "reading": "You're reading it. Run the words together, and listen.",
    "wrong": "Not that.",
}
SPACE_MEANINGS: dict[Space, str] = {
    "blank": "",
    "double_time": "The timer is twice as long.",
    "two_turns": "Play twice, then move.",
    "double_score": "Two spaces for each card.",
    "to_everyone": "Both teams guess.",
    "four_cards": "One more than usual.",
    "two_cards": "One fewer than usual.",
    "miss_a_turn": "The other team plays twice.",
}
_FIXED: dict[type, str] = {
    effects.Passed: "Passed.",
    effects.Discarded: "Nobody gets that card.",
    effects.Voided: "That card is void.",
    effects.TimeRanOut: "Time is up!",
    effects.Reshuffled: "The deck has run out, so used cards come back.",
    effects.Paused: 'Paused. Say "resume" to go on.',
    effects.Unpaused: "Playing again.",
}


def describe(announcement: Announcement) -> list[str]:
    """The lines are not yet made safe for a terminal."""
    if type(announcement) in _FIXED:
        return [_FIXED[type(announcement)]]
    if isinstance(announcement, notices.GentleVerdict):
        return [announcement.message]
    if isinstance(announcement, notices.Notice):
        return [_notice(announcement)]
    if isinstance(announcement, effects.Reveal):
        return ["The answers:", *(f'"{c.puzzle}" is "{c.answer}": {c.result}.' for c in announcement.cards)]
    return [_prompt(announcement) or _result(announcement)]


def score_line(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in scores.items())


def _notice(notice: notices.Notice) -> str:
    match notice:
        case notices.Scores():
            return f"Score: {score_line(notice.scores)}."
        case notices.Help():
            return f"You can say or type: {', '.join(notice.commands)}."
        case notices.AnswerShown():
            return f'"{notice.puzzle}" is "{notice.answer}".'
    return str(getattr(notice, "message", ""))


def _prompt(effect: effects.Effect) -> str | None:
    match effect:
        case effects.TurnWaits():
            return _turn(effect)
        case effects.CardUp():
            return f"Card: {effect.puzzle}"
        case effects.StealWaits():
            who = (
                f"{effect.stealer} of {effect.team}"
                if effect.stealer not in (None, effect.team)
                else effect.team
            )
            return f'{who} may steal {_stealable(effect)}. Say "ready", or "pass".'
        case effects.Stealing():
            return f"{effect.team} is stealing {_stealable(effect)}."
        case effects.WhichTeam():
            return f"Who got it? Say {', '.join(effect.teams)} or both."
        case effects.GameOver() if len(effect.scores) == 1:
            return "The round is over."
        case effects.GameOver():
            return f"{effect.winner} wins! {score_line(effect.scores)}."
    return None


def _result(effect: effects.Effect) -> str:
    match effect:
        case effects.Judged():
            return VERDICTS[effect.verdict]
        case effects.Point():
            return f"{'Stolen: a' if effect.stolen else 'A'} point to {effect.team}."
        case effects.PointRemoved():
            return f"{effect.team} loses that point."
        case effects.Buzzed():
            return f"{effect.team} buzzed."
        case effects.Moved():
            return f"{effect.team} moves on {effect.spaces}, to {_place(effect)}."
        case effects.TurnMissed():
            return f"{effect.team} misses a turn."
        case effects.Resumed():
            return f'The saved game goes on: {score_line(effect.scores)}. Say "ready".'
        case effects.Undone():
            return f"Undone. {score_line(effect.scores)}."
    return str(getattr(effect, "reason", ""))


def _place(move: effects.Moved) -> str:
    if move.space is None:
        return "FINISH"
    return f"space {move.position}" + ("" if move.space == "blank" else f": {SPACE_NAMES[move.space]}")


def _turn(turn: effects.TurnWaits) -> str:
    roles = {"Coach": turn.roles.coach, "Reader": turn.roles.reader, "Cards": turn.roles.dealer}
    parts = [
        f"{'Tie-break' if turn.tie_break else f'Turn {turn.number}'}: {' and '.join(turn.teams)}.",
        "This is the last turn." if turn.last_turn else "",
        f"{SPACE_NAMES[turn.space]}! {SPACE_MEANINGS[turn.space]}" if turn.space else "",
        *(f"{role}: {name}." for role, name in roles.items() if name),
        f"Stealer: {turn.roles.stealer}, look away." if turn.roles.stealer else "",
        'Say "ready".',
    ]
    return " ".join(filter(None, parts))


def _stealable(steal: effects.StealWaits | effects.Stealing) -> str:
    shown = [f'"{puzzle}"' for puzzle in steal.puzzles]
    return ", ".join([*shown, f"{steal.hidden} from memory"] if steal.hidden else shown)
