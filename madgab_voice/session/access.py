"""What one session does for its players. They share a screen and a room, so one player's need is met."""

from collections.abc import Collection
from dataclasses import dataclass

from madgab_voice.rules.setup import MOST_STRETCH
from madgab_voice.session.settings import PlayerSettings

_USUAL = PlayerSettings(player="")


@dataclass(frozen=True, slots=True, kw_only=True)
class Access:
    speak: bool = False
    reader: bool = False
    """The voice is the board game's Reader."""
    speed: float = _USUAL.speed
    plain: bool = False
    push_to_talk: bool = False
    scan: bool = False
    pace: float = _USUAL.pace
    patience: float = 1.0
    """Times as long, for the waits that belong to no turn."""

    @property
    def is_hosted(self) -> bool:
        return self.speak or self.reader or self.plain


@dataclass(frozen=True, slots=True, kw_only=True)
class Asked:
    """On the command line, for this run only."""

    accessible: bool = False
    speak: bool | None = None
    push_to_talk: bool = False
    scan: bool = False

    def access(self, needs: Collection[PlayerSettings], reader: bool = False) -> Access:
        wishes = {each.speak for each in needs}
        speak = True in wishes or (self.accessible and False not in wishes)
        push_to_talk = self.push_to_talk or any(each.push_to_talk for each in needs)
        scan = self.scan or any(each.scan for each in needs)
        return Access(
            speak=speak if self.speak is None else self.speak,
            reader=reader,
            speed=min({each.speed for each in needs} - {_USUAL.speed}, default=_USUAL.speed),
            plain=self.accessible or push_to_talk or scan or any(each.plain for each in needs),
            push_to_talk=push_to_talk,
            scan=scan,
            pace=max({each.pace for each in needs} - {_USUAL.pace}, default=_USUAL.pace),
            patience=max((each.time or MOST_STRETCH for each in needs), default=1.0),
        )
