"""A session's snapshots and announcements, as frames for the pages."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from madgab_voice import rules
from madgab_voice.session.activity import Activity, Announcements
from madgab_voice.session.game import GameActivity
from madgab_voice.session.loop import Snapshot
from madgab_voice.session.notices import Announcement, OptionSet
from madgab_voice.session.scanning import ScanView
from madgab_voice.ui.web.pages import Audience
from madgab_voice.ui.web.try_out import TryOut
from madgab_voice.ui.wording import describe


class Told(Struct, frozen=True):
    """An announcement, and the same as a sentence."""

    what: Announcement
    text: str


class Frame(Struct, frozen=True, kw_only=True, tag="frame"):
    """All that a page needs to draw a moment of play. `peek` is an answer, for a page that holds the key."""

    stage: Literal["setup", "game", "practice"]
    view: Struct
    commands: tuple[str, ...]
    told: list[Told]
    level: float
    sounding: bool
    can_peek: bool
    spoken: tuple[str, ...]
    """Every command that may be said, with those of an accessible session."""
    hosted: bool
    talking: bool | None
    scan: ScanView | None
    peek: str | None = None


class PageScreen:
    def __init__(
        self,
        activity: Activity,
        audience: Audience,
        level: Callable[[], float],
        changed: Callable[[str], None],
    ) -> None:
        """`changed` is told each option that is set from the menu."""
        self._changed = changed
        self._activity = activity
        self._audience = audience
        self._level = level

    def show(self, announcements: Announcements, snapshot: Snapshot) -> None:
        for each in announcements:
            if isinstance(each, OptionSet):
                self._changed(each.option)
        game = self._activity if isinstance(self._activity, GameActivity) else None
        secret = game.peek() if game else None
        frame = Frame(
            stage="game" if game else "setup" if isinstance(self._activity, TryOut) else "practice",
            view=snapshot.view,
            commands=rules.commands(game.saved.state) if game else snapshot.commands,
            told=[Told(each, " ".join(describe(each))) for each in announcements],
            level=round(self._level(), 2),
            sounding=snapshot.sounding,
            can_peek=secret is not None,
            spoken=snapshot.commands,
            hosted=snapshot.hosted,
            talking=snapshot.talking,
            scan=snapshot.scan,
        )
        for page in self._audience.pages:
            if page.watching:
                page.send(replace(frame, peek=secret) if secret and page.peeking else frame)
