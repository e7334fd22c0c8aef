"""Announcements as they are spoken: shorter than in print, and with each puzzle word by word."""

from collections.abc import Mapping

from madgab_voice.rules import effects
from madgab_voice.session import notices
from madgab_voice.session.access import Access
from madgab_voice.session.activity import Activity, Announcements
from madgab_voice.session.ears import Ears
from madgab_voice.session.hosted import HostedSession
from madgab_voice.session.loop import Screen, Session
from madgab_voice.session.narrator import Apart, Part, apart
from madgab_voice.session.notices import Announcement
from madgab_voice.session.practice.views import Coaching, LinedUp, Summary
from madgab_voice.ui.wording import describe

# An announcement on the left goes unsaid beside one on the right, which says as much.
_IMPLIED: dict[type, tuple[type, ...]] = {
    effects.Judged: (notices.ClaimNeeded, Coaching),
    effects.Point: (notices.AnswerShown,),
    effects.GameOver: (Summary,),
    effects.Unpaused: (effects.CardUp,),
}


def session_for(
    activity: Activity, screen: Screen, ears: Ears | None, linger: float | None, access: Access
) -> Session:
    if access.is_hosted:
        return HostedSession(activity, screen, ears, linger, access, script)
    return Session(activity, screen, ears, linger)


def script(announcements: Announcements, again: bool) -> list[Part]:
    """`again` is after "repeat", which leaves nothing out."""
    news = (
        each
        for each in announcements
        if not any(isinstance(other, _IMPLIED.get(type(each), ())) for other in announcements)
    )
    return [part for each in news for part in _parts(each, again) if part]


def _parts(announcement: Announcement, again: bool) -> list[Part]:
    match announcement:
        case effects.CardUp():
            return [apart(announcement.puzzle)] if again else ["Card.", apart(announcement.puzzle)]
        case effects.StealWaits():
            who = announcement.stealer or announcement.team
            return [f"{who} may steal.", *_stealable(announcement), "Say ready, or pass."]
        case effects.Stealing():
            return _stealable(announcement) if again else ["Go."]
        case effects.Reveal():
            missed = [card.answer for card in announcement.cards if not card.teams]
            return ["Not solved:", *missed] if missed else []
        case notices.AnswerShown():
            return [] if announcement.solved else [f"It was: {announcement.answer}."]
        case notices.Scores():
            return [_standing(announcement.scores)]
        case effects.GameOver():
            return [f"{announcement.winner} wins!", _standing(announcement.scores)]
        case notices.Spelled():
            return [part for word in announcement.words for part in (word, _letters(word))]
        case LinedUp() | notices.Listening():  # respelled sounds are for the eye
            return []
    return [" ".join(describe(announcement))]


def _stealable(steal: effects.StealWaits | effects.Stealing) -> list[Part]:
    shown = [part for puzzle in steal.puzzles for part in ("Card.", apart(puzzle))]
    return [*shown, f"{steal.hidden} from memory." if steal.hidden else ""]


def _standing(scores: Mapping[str, int]) -> str:
    """With a word between name and number, since a name may end in one."""
    return " ".join(f"{name} has {score}." for name, score in scores.items())


def _letters(word: str) -> Apart:
    return Apart(tuple(f"{letter}." for letter in word.upper() if letter.isalnum()))
