"""Joins the pages, the microphone and the judge to whichever session is running."""

import signal
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from madgab_voice.cards.decks import Deck
from madgab_voice.errors import MadgabError
from madgab_voice.rules import events
from madgab_voice.session.access import Access, Asked
from madgab_voice.session.activity import Activity, Announcements
from madgab_voice.session.ears import Ears
from madgab_voice.session.game import GameActivity
from madgab_voice.session.hosted import HostedSession
from madgab_voice.session.kept_audio import KeptAudio
from madgab_voice.session.loop import Stop, Typed
from madgab_voice.session.practice import Stats
from madgab_voice.session.settings import PlayerSettings, recall
from madgab_voice.session.table import Table
from madgab_voice.speech.engines import Engine
from madgab_voice.speech.microphone import Block, MicStatus
from madgab_voice.ui.web import offers, requests
from madgab_voice.ui.web.judge_loader import JudgeLoader, JudgeStatus
from madgab_voice.ui.web.pages import Audience, Page
from madgab_voice.ui.web.roster import Roster
from madgab_voice.ui.web.runner import Runner
from madgab_voice.ui.web.screen import PageScreen
from madgab_voice.ui.web.sound_input import InputStatus, SoundInput
from madgab_voice.ui.web.try_out import TryOut


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    deck: Deck
    route: requests.Route
    device: str = ""
    engine: Engine = "auto"
    model: Path | None = None
    kept: KeptAudio | None = None
    asked: Asked = field(default_factory=Asked)


class Room(Struct, frozen=True, kw_only=True, tag="room"):
    """What changes seldom. The page that is `lead` makes the sounds and lends its microphone."""

    lead: bool
    deck: offers.DeckOffer
    unfinished: offers.GameOffer | None
    unreadable_save: str
    microphone: InputStatus
    devices: list[str]
    judge: JudgeStatus
    settings: tuple[PlayerSettings, ...]
    progress: list[Stats]
    unreadable_progress: list[str]


class Trouble(Struct, frozen=True, tag="trouble"):
    message: str


class SettingsResult(Struct, frozen=True, tag="settings_result"):
    message: str


class Party:
    """Its public methods are for the server's loop. `tell` writes to the terminal."""

    def __init__(self, options: Options, tell: Callable[[str], None]) -> None:
        self._options = options
        self._tell = tell
        self._audience = Audience()
        self._sound = SoundInput(self._hear, self._room_changed)
        self._judge = JudgeLoader(options.engine, options.model, self._room_changed, tell, self.say)
        self._roster = Roster(options.asked)
        self._table = Table(deck=options.deck)
        self._runner = Runner(
            lambda activity: PageScreen(activity, self._audience, self._sound.level, self._option_set),
            self._opened,
            self._warn,
            self._roster.set_up_access,
            self._table,
            lambda: signal.raise_signal(signal.SIGINT),
        )
        self._deck_offer = offers.offer_deck(options.deck)
        # The rest belongs to the session's thread.
        self._unfinished: offers.GameOffer | None = None
        self._unreadable_save = ""
        self._has_ears = self._listening = self._held = self._deafened = False

    def open(self) -> None:
        self._runner.start()
        self._choose_microphone(self._options.route, self._options.device)

    def close(self) -> None:
        self._runner.close()
        self._sound.close()
        self._judge.close()

    def use_deck(self, deck: Deck) -> None:
        self._table.deck, self._table.category = deck, None
        self._deck_offer = offers.offer_deck(deck)
        self._room_changed()

    def say(self, text: str) -> None:
        """From any thread: speak a message, if prompts are spoken."""
        self._runner.session.say(text)

    def _option_set(self, option: str) -> None:
        if option == "deck":
            self._deck_offer = offers.offer_deck(self._table.deck)
        self._roster.add(self._table.players)
        self._room_changed()

    def join(self, page: Page) -> None:
        self._audience.add(page)

    def part(self, page: Page) -> None:
        self._audience.remove(page)
        self._watch(page, False)

    def take_audio(self, page: Page, pcm: bytes) -> None:
        if page is self._audience.lead:
            self._sound.browser_sends(pcm)

    def take(self, page: Page, request: requests.Request) -> None:
        match request:
            case requests.Watch(watching):
                self._watch(page, watching)
            case requests.Peek(held):
                page.peeking = held
            case requests.ChooseMicrophone(route, device):
                self._choose_microphone(route, device)
            case requests.AudioStarts(rate) if page is self._audience.lead:
                self._sound.browser_starts(rate)
            case requests.AudioFails(reason) if page is self._audience.lead:
                self._sound.browser_stops(reason)
            case _ if page.watching:  # or a page out of sight could start the clock
                self._play(page, request)

    def _play(self, page: Page, request: requests.Request) -> None:
        match request:
            case requests.Line(line):
                self._runner.post(Typed(line))
            case requests.Command(words):
                self._runner.act(lambda _, now: self._runner.session.command(words, now))
            case requests.Talk() | requests.Switch():
                self._runner.act(lambda *_: self._press(request))
            case requests.ChangeSettings():
                self._runner.act(lambda *_: self._change_settings(page, request))
            case requests.Overrule() | requests.Void() | requests.Buzz():
                self._runner.act(lambda activity, now: _move(activity, request, now))
            case requests.StartGame() | requests.StartPractice() | requests.ResumeGame():
                self._runner.act(lambda activity, now: self._begin(page, request, activity, now))
            case requests.Leave():
                self._runner.post(Stop())

    def _begin(self, page: Page, request: requests.Beginning, set_up: Activity, now: float) -> None:
        by_menu = isinstance(set_up, TryOut) and set_up.has_chosen

        def begin() -> tuple[Activity, Access]:
            needs_of: offers.NeedsOf = self._table.needs if by_menu else recall
            begun = offers.begin(request, self._table.deck, needs_of, now, self._warn)
            return begun.activity, self._roster.seat(begun.needs, begun.reader, by_menu)

        try:
            self._runner.switch_to(begin)
        except MadgabError as error:
            page.send(Trouble(str(error)))
            self.say(str(error))

    def _press(self, request: requests.Talk | requests.Switch) -> Announcements:
        if not isinstance(session := self._runner.session, HostedSession):
            return []
        return session.talk() if isinstance(request, requests.Talk) else session.press()

    def _change_settings(self, page: Page, request: requests.ChangeSettings) -> None:
        try:
            page.send(SettingsResult(f"Saved for {self._roster.change(request.player, request.changes)}."))
        except MadgabError as error:
            page.send(SettingsResult(str(error)))
        self._room_changed()
        self._runner.refit_set_up()

    def _watch(self, page: Page, watching: bool) -> None:
        lead = self._audience.lead
        self._audience.set_watching(page, watching)
        if lead and lead is not self._audience.lead:
            self._sound.browser_stops("Waiting for the page's microphone.")
        self._room_changed()

    def _choose_microphone(self, route: requests.Route, device: str) -> None:
        self._sound.choose(route, device)
        if route != "off":
            self._judge.start()

    def _hear(self, block: Block) -> None:
        if self._audience.lead:  # talk in the room must not play a game that nobody can see
            self._runner.post(block)

    def _warn(self, message: str) -> None:
        self._tell(message)
        for page in self._audience.pages:
            page.send(Trouble(message))

    def _opened(self, activity: Activity) -> None:
        self._has_ears = self._listening = self._held = self._deafened = False
        self._unfinished, self._unreadable_save = None, ""
        self._room_changed()
        if isinstance(activity, TryOut):
            self._roster.read_progress()
            try:
                self._unfinished = offers.offer_unfinished()
                activity.can_resume = self._unfinished is not None
            except MadgabError as error:
                self._unreadable_save = str(error)

    def _room_changed(self) -> None:
        """From any thread. One thread does the work, so that pages get the changes in order."""
        self._runner.act(self._catch_up)

    def _catch_up(self, activity: Activity, now: float) -> Announcements:
        self._fit_ears(activity)
        for page in self._audience.pages:
            page.send(self._room(page))
        held = self._audience.lead is None or self._deafened
        if held == self._held and self._audience.lead:
            return []
        self._held = held
        return activity.hold(held, now)

    def _fit_ears(self, activity: Activity) -> None:
        sound, recognizer, session = self._sound.status, self._judge.recognizer, self._runner.session
        wanted = recognizer is not None and sound.route != "off"
        if wanted != self._has_ears:
            kept = None if isinstance(activity, TryOut) else self._options.kept
            session.listen_with(Ears(recognizer, kept) if recognizer and wanted else None)
            self._has_ears, self._listening, self._deafened = wanted, False, False
        listening = wanted and sound.state == "listening"
        if listening != self._listening:
            self._listening, self._deafened = listening, not listening
            message = sound.message or "The microphone is being changed."
            session.post(MicStatus("listening" if listening else "lost", message))
            self._room_changed()  # a microphone that comes back ends the hold, watched or not

    def _room(self, page: Page) -> Room:
        return Room(
            lead=page is self._audience.lead,
            deck=self._deck_offer,
            unfinished=self._unfinished,
            unreadable_save=self._unreadable_save,
            microphone=self._sound.status,
            devices=self._sound.devices,
            judge=self._judge.status,
            settings=self._roster.settings,
            progress=self._roster.progress,
            unreadable_progress=self._roster.faults,
        )


def _move(activity: Activity, request: requests.Move, now: float) -> Announcements:
    if not isinstance(activity, GameActivity):
        return []
    match request:
        case requests.Overrule(card, right, team):
            return activity.apply(events.Overrule(at=now, card=card, right=right, team=team))
        case requests.Void(card):
            return activity.apply(events.Void(at=now, card=card))
        case requests.Buzz(team):
            return activity.buzz(team, now)
