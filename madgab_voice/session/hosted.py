"""A session that needs no eyes or hands: it speaks, waits, scans, and takes a few more commands."""

from dataclasses import replace

from msgspec import structs

from madgab_voice import rules
from madgab_voice.errors import MadgabError
from madgab_voice.judge.commands import typed_command
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.rules import effects
from madgab_voice.rules.setup import MOST_STRETCH
from madgab_voice.session import notices
from madgab_voice.session.access import Access
from madgab_voice.session.activity import Activity, Announcements
from madgab_voice.session.alphabet import LETTERS
from madgab_voice.session.ears import Ears
from madgab_voice.session.hearing import Focus
from madgab_voice.session.loop import Action, Input, Screen, Session, Snapshot, Stop, Typed
from madgab_voice.session.milestones import Milestones
from madgab_voice.session.narrator import Narrator, Script
from madgab_voice.session.practice.views import Coaching, NotHeard, PracticeView
from madgab_voice.session.scanning import GUESS, WRITE, Picked, Scanner
from madgab_voice.speech.voices import best_voice

_TALK = "talk"
_VOICE_COMMANDS = {"slower": "slower", "slow down": "slower", "faster": "faster", "speed up": "faster"}
_CARD_COMMANDS = {"spell": "spell", "spell it": "spell"}
_SCORE = {"what's the score": "score"}  # alone, the word can be taken for "slower"
_ANSWERS = {"yes": "yes", "yes quit": "yes", "no": "no"}
_WAY_OUT = notices.Message(message='Say "quit" for the menu.')
_SECONDS_TO_CONFIRM = 15.0
# Quiet before the program takes its turn to speak. Where stalls are forgiven, longer than a block.
_LULL_SECONDS, _UNHURRIED_LULL_SECONDS = 1.2, 3.5
_STALE_SECONDS = 4.0  # after which a remark that found no lull is dropped
_READER_SECONDS, _READER_MOST_SECONDS = 3.5, 12.0
_REMARKS = (effects.Judged, Coaching, NotHeard, notices.TimeLeft)


class HostedSession(Session):
    def __init__(
        self,
        activity: Activity,
        screen: Screen,
        ears: Ears | None,
        linger: float | None,
        access: Access,
        script: Script,
    ) -> None:
        super().__init__(activity, screen, ears, linger and linger * access.patience)
        self._access = access
        self._script = script
        self._narrator: Narrator | None = None
        self._scanner = Scanner(access.pace) if access.scan else None
        self._milestones = Milestones()
        self._talking = False
        self.has_quit = False
        self._confirm_by: float | None = None
        self._spoke_at = self._remarked_at = 0.0
        self._remarks: Announcements = []  # waiting for a lull
        self._remarks_shown = False

    def command(self, words: str, now: float) -> Announcements | None:
        """A "quit" that comes this way may be chatter or a slip, so it is confirmed."""
        name = typed_command(words, self._own_commands() | _VOICE_COMMANDS | _CARD_COMMANDS)
        asked, self._confirm_by = self._confirm_by, None
        match name:
            case "quit" if not self._activity.is_over:
                self._confirm_by = now + _SECONDS_TO_CONFIRM * self._access.patience
                return [notices.ConfirmQuit(message='Quit? Say "yes" or "no".')]
            case "quit" | "yes":
                return self._quit()
            case "no" if asked:
                return [notices.Message(message="Playing on.")]
            case "spell":
                return [self._spell()]
            case "slower" | "faster":
                return self._change_speed(name, now)
        done = super().command(name or words, now)
        for each in done or ():
            self._heed(each)
        helped = notices.Help(commands=self._commands())
        return done and [helped if isinstance(each, notices.Help) else each for each in done]

    def say(self, text: str) -> None:
        def tell(_: float) -> None:
            if self._narrator:
                self._narrator.tell([notices.Message(message=text)])

        self.post(Action(tell))

    def _heed(self, announcement: notices.Announcement) -> None:
        """A setting that was changed in the options holds at once."""
        match announcement:
            case notices.OptionSet(option="speed", value=float(speed)) if self._narrator:
                self._narrator.speed = speed
            case notices.OptionSet(option="pace", value=float(pace)) if self._scanner:
                self._scanner.pace = pace
            case notices.OptionSet(option="time", value=time):
                wanted = time if isinstance(time, float) else MOST_STRETCH
                self._access = replace(self._access, patience=max(self._access.patience, wanted))

    def press(self) -> Announcements:
        """The one switch, which in a terminal is Enter."""
        if self._scanner is None:
            return self.talk()
        focus = self._activity.focus()
        takes_letters = not LETTERS.keys().isdisjoint(focus.commands.values())
        first = [_TALK] * self._access.push_to_talk + [GUESS] * bool(focus.cards) + [WRITE] * takes_letters
        match self._scanner.press([*first, *self._commands()], self._wall):
            case Picked(words, is_guess=True):
                return self._typed(words)
            case Picked(words):
                return self.talk() if words == _TALK else self.command(words, self._now) or []
            case step:
                return [step]

    def talk(self) -> Announcements:
        """Open the microphone until the next announcement. It announces nothing, which would be read out."""
        self.speaker.interrupt()
        self._talking = self._access.push_to_talk and not self._talking
        return []

    def _open(self, now: float) -> Announcements:
        told = []
        if self._access.speak or self._access.reader:
            try:
                self._narrator = Narrator(best_voice(), self.speaker, self._script, self._access)
            except MadgabError as error:
                told.append(f"{error} Play goes on without speech.")
        if self._scanner:
            told.append("Press the switch to scan, and again to choose.")
        elif self._access.push_to_talk:
            told.append("Push to talk is on.")
        return [*super()._open(now), *(notices.Message(message=each) for each in told)]

    def _sound_failed(self, fault: str) -> Announcements:
        spoke, self._narrator = self._narrator, None
        return super()._sound_failed(fault + " Play goes on without speech." * bool(spoke))

    def _take(self, item: Input | None) -> Announcements:
        if self.has_quit and not isinstance(item, Stop):
            return []
        if isinstance(item, Typed) and not item.line.strip():
            return self.press()
        return super()._take(item)

    def _quit(self) -> Announcements:
        parting = self._attentive.parting(self._now) if self._attentive else []
        if parting and self._linger is None:  # a page keeps the round's summary up
            return [*parting, _WAY_OUT]
        self.has_quit = True
        return [*parting, notices.Message(message="Goodbye.")]

    def _is_done(self) -> bool:
        return super()._is_done() or (self.has_quit and not self.speaker.is_busy)

    def _is_deaf(self, time: float) -> bool:
        return super()._is_deaf(time) or (self._access.push_to_talk and not self._talking)

    def _is_clock_stopped(self) -> bool:
        return self.has_quit or self._is_speaking() or bool(self._scanner and self._scanner.is_running)

    def _is_speaking(self) -> bool:
        return self.speaker.is_busy or self.speaker.was_audible(self._wall)

    def _focus(self) -> Focus:
        focus = super()._focus()
        return replace(focus, commands={**focus.commands, **self._own_commands()})

    def _own_commands(self) -> dict[str, str]:
        return {
            **(_ANSWERS if self._confirm_by else {}),
            **(_VOICE_COMMANDS if self._narrator else {}),
            **(_CARD_COMMANDS if self._puzzles() else {}),
            **(_SCORE if "score" in self._activity.focus().commands else {}),
            "quit": "quit",
        }

    def _commands(self) -> tuple[str, ...]:
        if self._confirm_by:
            return ("yes", "no")
        return tuple(name for name in super()._commands() if name not in LETTERS)

    def _puzzles(self) -> tuple[str, ...]:
        view = self._activity.view(self._now)
        if isinstance(view, PracticeView):
            return (view.puzzle,) if view.puzzle else ()
        return view.puzzles if isinstance(view, rules.View) else ()

    def _spell(self) -> notices.Spelled | effects.Refused:
        words = tuple(word for puzzle in self._puzzles() for word in spoken_words(puzzle))
        if not words:
            return effects.Refused(reason="No card is up to spell.")
        message = " ".join(f"{word}: {' '.join(filter(str.isalnum, word.upper()))}." for word in words)
        return notices.Spelled(message=message, words=words)

    def _change_speed(self, name: str, now: float) -> Announcements | None:
        if self._narrator is None:
            return [effects.Refused(reason="Nothing is being spoken.")]
        self._narrator.change_speed(faster=name == "faster")
        return self._activity.command("repeat", now)

    def _tick(self) -> Announcements:
        if self.has_quit:
            return []
        if self._confirm_by and self._now > self._confirm_by:
            self._confirm_by = None
        if self._is_speaking():
            self._spoke_at = self._wall
        view = self._activity.view(self._now)
        timed = view if isinstance(view, rules.View | PracticeView) else None
        milestone = self._milestones.passed(timed.seconds, timed.seconds_left) if timed else None
        step = self._scanner.tick(self._wall, self.speaker.is_busy) if self._scanner else None
        self._use_lull()
        if isinstance(view, rules.View) and view.program_reads and view.phase == "solving" and view.puzzles:
            self._read_again(view.puzzles[0])
        return [*super()._tick(), *filter(None, (milestone, step))]

    def _use_lull(self) -> None:
        if not self._remarks or self.speaker.is_busy:
            return
        if self._is_lull():
            remarks, self._remarks = self._remarks, []
            self._pass_on([] if self._remarks_shown else remarks, remarks)
        elif self._remarks_shown and self._wall > self._remarked_at + self._lull() + _STALE_SECONDS:
            self._remarks = []

    def _read_again(self, puzzle: str) -> None:
        waited = self._wall - self._spoke_at
        if self._narrator is None or self._talking or self._is_clock_stopped() or waited < _READER_SECONDS:
            return
        answering = self._ears is not None and self._ears.listener.speaking_since is not None
        if self._is_lull() or (waited > _READER_MOST_SECONDS and not answering):  # a party may never be quiet
            self._narrator.read_again(puzzle)

    def _lull(self) -> float:
        return _UNHURRIED_LULL_SECONDS if self._activity.focus().leniency == "relaxed" else _LULL_SECONDS

    def _is_lull(self) -> bool:
        return self._ears is None or self._microphone != "listening" or self._ears.is_quiet_for(self._lull())

    def _show(self, announcements: Announcements) -> None:
        if announcements and all(isinstance(each, _REMARKS) for each in announcements):
            # While the microphone is open, a line would be read out over the answer too.
            self._remarks, self._remarked_at = announcements, self._wall
            self._remarks_shown = not self._talking
            super()._show(announcements if self._remarks_shown else [])
        else:
            announcements = [*self._with_scores(announcements), *self._way_out(announcements)]
            self._pass_on(announcements, announcements)

    def _pass_on(self, shown: Announcements, said: Announcements) -> None:
        if said:
            self._talking, self._remarks = False, []
            if self._narrator:
                self._narrator.tell(said)
        if any(isinstance(each, effects.Prompt | effects.Paused | notices.MenuWaits) for each in said):
            self._confirm_by = None
            if self._scanner:
                self._scanner.reset()
        super()._show(shown)

    def _with_scores(self, announcements: Announcements) -> Announcements:
        """Between a turn's answers and the next turn."""
        kinds = [type(each) for each in announcements]
        if effects.Reveal not in kinds or kinds[-1] is not effects.TurnWaits:
            return announcements
        return [*announcements[:-1], *(self._activity.command("score", self._now) or []), announcements[-1]]

    def _way_out(self, announcements: Announcements) -> Announcements:
        """A page stays on a finished game until it is left."""
        stays = self._linger is None and any(isinstance(each, effects.GameOver) for each in announcements)
        return [_WAY_OUT] * stays

    def _snapshot(self) -> Snapshot:
        return structs.replace(
            super()._snapshot(),
            hosted=True,
            talking=self._talking if self._access.push_to_talk else None,
            scan=self._scanner.view if self._scanner else None,
        )
