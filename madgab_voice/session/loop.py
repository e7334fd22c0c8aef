"""The one loop. Audio, typed lines, keys and the page all post to its inbox, and it alone changes state."""

import queue
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from msgspec import Struct

from madgab_voice.errors import InputError
from madgab_voice.judge.claims import has_full_claim
from madgab_voice.judge.typed import judge_text
from madgab_voice.judge.verdict import Outcome
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.rules.effects import Refused
from madgab_voice.rules.names import name_key
from madgab_voice.session.activity import Activity, Announcements
from madgab_voice.session.attentive import Attentive
from madgab_voice.session.ears import Ears
from madgab_voice.session.hearing import Command, Focus, Guess, Heard
from madgab_voice.session.notices import Listening, Message, MicrophoneLost
from madgab_voice.session.scanning import ScanView
from madgab_voice.speech.audio import BLOCK_SECONDS, Samples
from madgab_voice.speech.microphone import Block, MicStatus
from madgab_voice.speech.speaker import Speaker

_REDRAW_SECONDS = 0.1
_MOST_WAITING_BLOCKS = 500
# After the buzzer: long enough for a word begun before it to show up, then for its sentence to end.
_BUZZER_LAG_SECONDS, _BUZZER_GRACE_SECONDS = 0.6, 4.0


@dataclass(frozen=True, slots=True)
class Typed:
    """A line that is a guess or a command. "quit" ends the session."""

    line: str


@dataclass(frozen=True, slots=True)
class Action:
    """Something to do to the activity, on the session's thread. It is given the time."""

    perform: Callable[[float], Announcements | None]


@dataclass(frozen=True, slots=True)
class Stop:
    pass


Input = Typed | Action | Stop | Block | MicStatus


class Snapshot(Struct, frozen=True, kw_only=True):
    view: Struct
    commands: tuple[str, ...]
    microphone: Literal["off", "waiting", "listening", "lost"]
    level: float
    engine: str | None
    weaker_engine: bool
    sounding: bool = False
    """The program's own sound is playing, so nothing that is said is heard."""
    hosted: bool = False
    talking: bool | None = None
    """Under push-to-talk, whether the microphone is open."""
    scan: ScanView | None = None


class Screen(Protocol):
    def show(self, announcements: Announcements, snapshot: Snapshot) -> None:
        """Called on the session's thread, at once for announcements and ten times a second without."""


class Session:
    """`_wall` is real time. `_now` is the activity's, which `HostedSession` stops while it speaks."""

    def __init__(
        self, activity: Activity, screen: Screen, ears: Ears | None, linger: float | None = 0
    ) -> None:
        """After the end, input is still taken for `linger` seconds, for an undo. None is until `Stop`."""
        self._activity = activity
        self._screen = screen
        self._ears = ears
        self._linger = linger
        self._inbox: queue.SimpleQueue[Input] = queue.SimpleQueue()
        self._microphone: Literal["off", "waiting", "listening", "lost"] = "waiting" if ears else "off"
        self._wall = self._now = self._stopped_for = self._shown_at = 0.0
        self._over_at: float | None = None
        self._stopped = False
        self._attentive = activity if isinstance(activity, Attentive) else None
        self.speaker = Speaker(lambda fault: self.post(Action(lambda _: self._sound_failed(fault))))
        """For all of the program's sound: the ears are deaf to it, and a typed line interrupts it."""

    def post(self, item: Input) -> None:
        """From any thread. A block's time is `time.monotonic()`."""
        if not isinstance(item, Block) or self._inbox.qsize() < _MOST_WAITING_BLOCKS:
            self._inbox.put(item)

    def listen_with(self, ears: Ears | None) -> None:
        """From an `Action`: start to listen once a model has loaded, or stop."""
        self._ears = ears
        self._microphone = "waiting" if ears else "off"
        if self._attentive:
            self._attentive.attend(ears, self.speaker)

    def command(self, words: str, now: float) -> Announcements | None:
        """From an `Action`. None if the words are no command."""
        return self._activity.command(words, now)

    def say(self, text: str) -> None:
        """From any thread: speak a message that is shown some other way, if prompts are spoken."""

    def run(self) -> None:
        """Live, until the activity is over or `Stop` comes. The activity is closed however this ends."""
        self._run(self._live_inputs(), time.monotonic())

    def run_recording(self, blocks: Iterable[Samples], paced: bool = False) -> None:
        """The recording is the microphone and the clock, so the same file gives the same game."""
        self.speaker.close()  # its sounds keep to the real clock
        self._run(self._recorded_inputs(blocks, paced), time.monotonic())

    def _run(self, inputs: Iterable[tuple[float, Input | None]], now: float) -> None:
        self._wall = self._now = now
        if self._attentive:
            self._attentive.attend(self._ears, self.speaker)
        try:
            self._announce(self._open(now))
            for wall, item in inputs:
                self._advance(wall)
                self._announce(self._take(item))
                self._announce(self._buzzer())
                self._announce(self._tick())
                if self._is_done():
                    break
        finally:
            self.speaker.close()
            self._activity.close(self._now)
            if self._attentive and (parting := self._attentive.parting(self._now)):
                self._show(parting)

    def _open(self, now: float) -> Announcements:
        return self._activity.open(now)

    def _advance(self, wall: float) -> None:
        if self._is_clock_stopped():
            self._stopped_for += wall - self._wall
        self._wall, self._now = wall, max(self._now, wall - self._stopped_for)

    def _is_clock_stopped(self) -> bool:
        return False

    def _tick(self) -> Announcements:
        listening = self._microphone == "listening" and not self._is_deaf(self._wall)
        return self._attentive.tick(self._now, listening) if self._attentive else []

    def _live_inputs(self) -> Iterable[tuple[float, Input | None]]:
        while True:
            try:
                item = self._inbox.get(timeout=_REDRAW_SECONDS)
            except queue.Empty:
                item = None
            # Audio keeps the time at which it was heard, however long it waited to be decoded.
            yield max(self._wall, item.time if isinstance(item, Block) else time.monotonic()), item

    def _recorded_inputs(
        self, blocks: Iterable[Samples], paced: bool
    ) -> Iterable[tuple[float, Input | None]]:
        yield self._wall, MicStatus("listening", "Listening to the recording.")
        for samples in blocks:
            now = self._wall + BLOCK_SECONDS
            if paced:
                time.sleep(max(0.0, now - time.monotonic()))
            yield now, Block(samples, now)
            while not self._inbox.empty():
                yield now, self._inbox.get()
        yield self._wall, Action(lambda _: self._heard(self._ears.hear(None) if self._ears else None))

    def _take(self, item: Input | None) -> Announcements:
        match item:
            case Block() if self._ears:
                block = replace(item, time=item.time - self._stopped_for)
                return self._heard(self._ears.hear(block, deaf=self._is_deaf(item.time)))
            case MicStatus():
                return self._microphone_changed(item)
            case Typed(line):
                self.speaker.interrupt()
                return self._typed(line) if line.strip() else []
            case Action(perform):
                return perform(self._now) or []
            case Stop():
                self._stopped = True
        return []

    def _is_deaf(self, time: float) -> bool:
        return self.speaker.was_audible(time)

    def _sound_failed(self, fault: str) -> Announcements:
        return [Message(message=fault)]

    def _quit(self) -> Announcements:
        self._stopped = True
        return []

    def _heard(self, heard: Heard | None) -> Announcements:
        if isinstance(heard, Command):
            return self.command(heard.name, self._now) or []
        return self._activity.guess(heard, self._now) if heard else []

    def _typed(self, line: str) -> Announcements:
        try:
            judged = [(judge_text(line, card), card) for card in self._activity.focus().cards]
        except InputError as error:
            return [Refused(reason=str(error))]
        best = max(judged, key=lambda pair: pair[0].merit, default=None)
        if best is None or best[0].outcome is not Outcome.CORRECT:  # an answer may be "give up"
            done = self._quit() if name_key(line) == "quit" else self.command(line, self._now)
            if done is not None:
                return done
        if best is None:
            return [Refused(reason=f"No card is up. The commands are: {', '.join(self._commands())}.")]
        verdict, card = best
        committed = has_full_claim(spoken_words(line))
        guess = Guess(
            card=card,
            verdict=verdict,
            began_at=self._now,
            ended_at=self._now,
            claimed=True,
            committed=committed,
        )
        return self._activity.guess(guess, self._now)

    def _microphone_changed(self, status: MicStatus) -> Announcements:
        if status.state == "mute" or self._ears is None:
            return [Message(message=status.message)]
        self._microphone = status.state
        if status.state == "lost":
            return [MicrophoneLost(message=status.message), *self._activity.hold(True, self._now)]
        listening = Listening(message=status.message, engine=self._ears.recognizer.name)
        return [listening, *self._activity.hold(False, self._now)]

    def _buzzer(self) -> Announcements:
        deadline = self._activity.deadline
        if deadline is None or self._now < deadline:
            return []
        if self._ears and self._microphone == "listening":
            speaking = self._ears.is_hearing_speech_from_before(deadline)
            if self._now < deadline + (_BUZZER_GRACE_SECONDS if speaking else _BUZZER_LAG_SECONDS):
                return []
        return self._activity.time_up(self._now)

    def _announce(self, announcements: Announcements) -> None:
        if announcements or self._wall >= self._shown_at + _REDRAW_SECONDS:
            self._show(announcements)
        # After the screen, so that getting ready for the next card does not delay this one's point.
        if self._ears and (messages := self._ears.refocus(self._focus())):
            self._show([*messages])

    def _show(self, announcements: Announcements) -> None:
        self._shown_at = self._wall
        self._screen.show(announcements, self._snapshot())

    def _snapshot(self) -> Snapshot:
        ears = self._ears
        return Snapshot(
            view=self._activity.view(self._now),
            commands=self._commands(),
            microphone=self._microphone,
            level=ears.level if ears and self._microphone == "listening" else 0.0,
            engine=ears.recognizer.name if ears else None,
            weaker_engine=bool(ears and ears.recognizer.is_weaker),
            sounding=self.speaker.was_audible(self._wall),
        )

    def _focus(self) -> Focus:
        return self._activity.focus()

    def _commands(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._focus().commands.values()))

    def _is_done(self) -> bool:
        if not self._activity.is_over or self._linger is None:
            self._over_at = None
            return self._stopped
        if self._over_at is None:
            self._over_at = self._now
        return self._stopped or (self._now >= self._over_at + self._linger and not self.speaker.is_busy)
