"""A game that is saved as it is played."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import Timeout

from madgab_voice import rules
from madgab_voice.cards.card import Card
from madgab_voice.errors import InputError, MadgabError
from madgab_voice.home import home
from madgab_voice.rules import Game, Setup, events
from madgab_voice.rules.effects import Effect, Reshuffled
from madgab_voice.session.dealing import deal, remember, used_cards
from madgab_voice.session.journal import Journal
from madgab_voice.session.storage import explained, lock_for

FINISHED_GAMES_KEPT = 20

Warn = Callable[[str], None]


class NothingToResumeError(InputError):
    def __init__(self) -> None:
        super().__init__(f"There is no unfinished saved game to resume in {_folder()}.")


class SavedGame:
    """The rules, a journal and the memory of used cards, joined. Use it from one thread at a time.

        saved = SavedGame.start(setup, deck, warn=tell)     # or SavedGame.resume(now, warn=tell)
        announce(saved.opening)
        announce(saved.apply(events.Ready(at=now)))
        draw(rules.view(saved.state, now))
        saved.close(now)

    `warn` is told, once, if used cards cannot be remembered. That does not stop a game.
    """

    def __init__(self, journal: Journal, state: Game, held: ExitStack, warn: Warn) -> None:
        self.state = state
        self.opening: list[Effect] = []
        self._journal = journal
        self._held = held
        self._warn = warn
        self._deck: Sequence[Card] = state.deal.cards
        self._remembering = True

    @classmethod
    def start(
        cls,
        setup: Setup,
        deck: Sequence[Card],
        *,
        seed: int | None = None,
        in_order: bool = False,
        warn: Warn,
    ) -> "SavedGame":
        """Deal and save a new game. Its `opening` is the first `turn`."""
        used, trouble = _used_so_far()
        game = rules.new_game(setup, deal(deck, used=used, seed=seed, in_order=in_order))
        path = _folder() / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(4)}.jsonl"
        with ExitStack() as held, explained("save the game to", path):
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(lock_for(path).acquire(blocking=False))
            saved = cls(Journal.create(path, game), game, held.pop_all(), warn)
        saved._deck = deck
        saved.opening = [first for first in [rules.prompt(game)] if first]
        if trouble:
            saved._stop_remembering(trouble)
        return saved

    @classmethod
    def resume(cls, now: float, *, warn: Warn) -> "SavedGame":
        """The unfinished game last played that no other program has open, paused.

        Its `opening` is `resumed`, then the turn, steal or question that waits, if one does.
        """
        with ExitStack() as held:
            found = _latest_unfinished(held)
            if found is None:
                raise NothingToResumeError
            saved = cls(*found, held, warn)
            saved.opening = saved.apply(events.Reopen(at=now))
            saved._held = held.pop_all()
        return saved

    @property
    def path(self) -> Path:
        return self._journal.path

    def apply(self, event: events.Event) -> list[Effect]:
        """Play an event, which is on the disk before its effects are returned. A refused one is not saved.

        If it cannot be saved, this raises `MadgabError`, and neither `state` nor the file has changed.
        """
        before = self.state
        after, effects = rules.apply(before, event)
        if after is before:
            return effects
        self._journal.append(event)
        self.state = after
        if after.table.pile.drawn > before.table.pile.drawn:
            self._remember_hand(ran_out=Reshuffled() in effects)
        return effects

    def close(self, now: float) -> None:
        """Save the time left and let go of the game. A finished one moves to `finished/`."""
        with self._held:
            if rules.deadline(self.state) is not None:
                with suppress(MadgabError):  # every move is saved already
                    self.apply(events.Pause(at=now))
            if self.state.phase == "over":
                _put_away(self.path)

    def _remember_hand(self, *, ran_out: bool) -> None:
        if self._remembering:
            try:
                remember(
                    (slot.card for slot in self.state.table.turn.hand), forget=self._deck if ran_out else ()
                )
            except MadgabError as error:
                self._stop_remembering(error)

    def _stop_remembering(self, error: MadgabError) -> None:
        self._remembering = False
        self._warn(f"Cards from this game may come up again in the next. {error}")


def unfinished_game() -> Game | None:
    """The game that `SavedGame.resume` would give, to offer it to the players. Nothing is changed."""
    with ExitStack() as held:
        found = _latest_unfinished(held)
    return found[1] if found else None


def _folder() -> Path:
    return home() / "saves"


def _used_so_far() -> tuple[frozenset[str], MadgabError | None]:
    try:
        return used_cards(), None
    except MadgabError as error:
        return frozenset(), error


def _latest_unfinished(held: ExitStack) -> tuple[Journal, Game] | None:
    """The lock of the game found is left in `held`."""
    for path in _newest_first(_folder()):
        with ExitStack() as trying, explained("open", path):
            try:
                trying.enter_context(lock_for(path).acquire(blocking=False))
            except Timeout:
                continue
            if not path.exists():  # its players finished it a moment ago
                continue
            journal, game = Journal.load(path)
            if game.phase != "over":
                held.push(trying.pop_all())
                return journal, game
    return None


def _newest_first(folder: Path) -> list[Path]:
    dated = []
    with explained("read", folder):
        for path in folder.glob("[!.]*.jsonl"):
            with suppress(FileNotFoundError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def _put_away(path: Path) -> None:
    finished = path.parent / "finished"
    with suppress(OSError, MadgabError):  # a finished game that stays behind is only skipped
        finished.mkdir(exist_ok=True)
        path.rename(finished / path.name)
        for old in _newest_first(finished)[FINISHED_GAMES_KEPT:]:
            old.unlink()
        Path(lock_for(path).lock_file).unlink()
