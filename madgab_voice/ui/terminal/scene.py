"""What the live view shows: the session's latest snapshot, and what was lately announced."""

from dataclasses import dataclass, replace

from madgab_voice.rules import effects
from madgab_voice.session import notices
from madgab_voice.session.activity import Announcements
from madgab_voice.session.loop import Snapshot
from madgab_voice.session.notices import Announcement
from madgab_voice.session.practice.views import Coaching, Hint, LinedUp, NotHeard, Summary
from madgab_voice.ui.terminal.text import BAD, BOLD, GOOD, INFO, NEAR
from madgab_voice.ui.wording import describe

_VERDICT_SECONDS = 6.0  # so that a second "Close!" is seen to be a new one
_VERDICT_STYLES = {"correct": GOOD, "close": NEAR, "reading": f"{BOLD} {INFO}", "wrong": ""}
_STYLES: dict[type, str] = {
    effects.Point: GOOD,
    effects.PointRemoved: BAD,
    effects.TimeRanOut: BAD,
    effects.Refused: NEAR,
    notices.ClaimNeeded: NEAR,
    notices.MicrophoneLost: BAD,
}
_DRAWN_FROM_THE_VIEW = (effects.Reveal, effects.Paused, notices.AnswerShown, Coaching, Hint, LinedUp, Summary)


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    snapshot: Snapshot
    warnings: tuple[str, ...] = ()
    """All that went to standard error. They are on show until play has moved on, then under help."""
    warnings_seen: bool = False
    feedback: tuple[tuple[str, str], ...] = ()
    feedback_until: float | None = None
    prompt: effects.Prompt | None = None
    last_answer: notices.AnswerShown | None = None
    lined_up: LinedUp | None = None
    peek: str | None = None
    peek_until: float = 0.0
    helping: bool = False


def advanced(scene: Scene, announcements: Announcements, snapshot: Snapshot, now: float) -> Scene:
    scene = replace(scene, snapshot=snapshot)
    if now >= scene.peek_until:
        scene = replace(scene, peek=None)
    if scene.feedback_until is not None and now >= scene.feedback_until:
        scene = replace(scene, feedback=(), feedback_until=None)
    if not announcements:
        return scene
    only_verdicts = all(isinstance(each, effects.Judged | Coaching | NotHeard) for each in announcements)
    scene = replace(
        scene,
        feedback=tuple(_feedback(announcements, scene.prompt)),
        feedback_until=now + _VERDICT_SECONDS if only_verdicts else None,
    )
    if any(isinstance(each, effects.Paused) for each in announcements):
        scene = replace(scene, peek=None)
    prompt = next((each for each in announcements if isinstance(each, effects.Prompt)), scene.prompt)
    return scene if prompt == scene.prompt else _moved_on(scene, prompt, announcements)


def _moved_on(scene: Scene, prompt: effects.Prompt | None, announcements: Announcements) -> Scene:
    return replace(
        scene,
        prompt=prompt,
        warnings_seen=scene.prompt is not None,
        last_answer=next((each for each in announcements if isinstance(each, notices.AnswerShown)), None),
        lined_up=next((each for each in announcements if isinstance(each, LinedUp)), None),
        peek=None,
        helping=False,
    )


def _feedback(announcements: Announcements, prompt: effects.Prompt | None) -> list[tuple[str, str]]:
    """A prompt is drawn from the view, and put in words only for "repeat"."""
    told: Announcements = [
        each for each in announcements if not isinstance(each, (effects.Prompt, *_DRAWN_FROM_THE_VIEW))
    ]
    if announcements == [prompt]:
        told = announcements
    if any(isinstance(each, notices.ClaimNeeded) for each in told):
        told = [each for each in told if not isinstance(each, effects.Judged)]
    return [(_style(each), line) for each in told for line in describe(each) if line]


def _style(announcement: Announcement) -> str:
    if isinstance(announcement, effects.Judged):
        return _VERDICT_STYLES[announcement.verdict]
    return _STYLES.get(type(announcement), "")
