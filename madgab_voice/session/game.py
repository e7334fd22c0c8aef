"""A saved game as an `Activity`."""

from collections.abc import Mapping
from typing import cast

from madgab_voice import rules
from madgab_voice.judge.verdict import Outcome
from madgab_voice.rules import View, events
from madgab_voice.rules.effects import Judged, Point, Refused
from madgab_voice.rules.names import name_key
from madgab_voice.rules.setup import Leniency
from madgab_voice.session.activity import Announcements, claim_needed, worded_for
from madgab_voice.session.hearing import Focus, Guess
from madgab_voice.session.notices import Help, Scores
from madgab_voice.session.saves import SavedGame
from madgab_voice.session.settings import PlayerSettings, most_forgiving

_OTHER_WORDINGS = {
    "ready": ("we're ready", "i'm ready"),
    "pass": ("we pass", "i pass"),
    "give up": ("we give up",),
    "void": ("void card",),
}
_NOT_SPOKEN = ("void",)  # one faint syllable is too little to strike a card out on
_TEAM_NUMBERS = ("team one", "team two", "team three")


class GameActivity:
    def __init__(self, saved: SavedGame, needs: Mapping[str, PlayerSettings] | None = None) -> None:
        self.saved = saved
        self._needs = needs or {}
        self._paused_by_hold = False
        self._just_scored = False
        self._focused: tuple[rules.Game, Focus] | None = None

    @property
    def is_over(self) -> bool:
        return self.saved.state.phase == "over"

    @property
    def deadline(self) -> float | None:
        return rules.deadline(self.saved.state)

    def focus(self) -> Focus:
        game = self.saved.state
        if self._focused is None or self._focused[0] is not game:
            cards = tuple(each.card for each in rules.open_cards(game))
            self._focused = game, Focus(cards, self._spoken_commands(), self._leniency())
        return self._focused[1]

    def view(self, now: float) -> View:
        return rules.view(self.saved.state, now)

    def open(self, now: float) -> Announcements:
        return [*self.saved.opening]

    def guess(self, guess: Guess, now: float) -> Announcements:
        game = self.saved.state
        card = next((each.id for each in rules.open_cards(game) if each.card == guess.card), None)
        if card is None or guess.verdict.outcome is Outcome.SILENCE:
            return []
        prompt = claim_needed(guess, game.setup.claim)
        verdict = cast(events.Verdict, Outcome.CLOSE.value if prompt else guess.verdict.outcome.value)
        event = events.Guess(
            at=now, began=guess.began_at, card=card, verdict=verdict, committed=guess.committed
        )
        leniency = self.focus().leniency
        effects = [worded_for(leniency, e) if isinstance(e, Judged) else e for e in self.apply(event)]
        return [*effects, prompt] if prompt and any(isinstance(each, Judged) for each in effects) else effects

    def command(self, words: str, now: float) -> Announcements | None:
        game, key = self.saved.state, name_key(words)
        key = next(
            (name for name, wordings in self._wordings().items() if key in map(name_key, wordings)), key
        )
        if key == "score":
            return [Scores(scores=rules.scores(game))]
        if key == "help":
            return [Help(commands=rules.commands(game))]
        if key == "repeat":
            return [rules.prompt(game) or Refused(reason='The game is paused. Say "resume" to go on.')]
        event = rules.command_event(game, key, now)
        return self.apply(event) if event else None

    def buzz(self, team: str, now: float) -> Announcements:
        return self.apply(events.Buzz(at=now, team=team))

    def peek(self) -> str | None:
        """The answer to the card that is up, for the Coach."""
        card = rules.peek(self.saved.state)
        return card.answer if card else None

    def time_up(self, now: float) -> Announcements:
        return self.apply(events.TimeUp(at=now))

    def hold(self, held: bool, now: float) -> Announcements:
        if held and self.saved.state.running:
            effects = self.apply(events.Pause(at=now))
            self._paused_by_hold = True
            return effects
        return self.apply(events.Resume(at=now)) if not held and self._paused_by_hold else []

    def close(self, now: float) -> None:
        self.saved.close(now)

    def apply(self, event: events.Event) -> Announcements:
        """Also for what has no words: overruling one card of the reveal."""
        before = self.saved.state
        effects = self.saved.apply(event)
        if self.saved.state is not before:
            self._just_scored = any(isinstance(effect, Point) for effect in effects)
            self._paused_by_hold &= self.saved.state.paused
        return [*effects]

    def _leniency(self) -> Leniency:
        """The most forgiving that anyone who may answer now needs."""
        game, plan = self.saved.state, self.saved.state.table.turn.plan
        if game.phase in ("steal_ready", "stealing") and plan.roles.stealer:
            players = [plan.roles.stealer]
        else:
            players = [
                name for team in game.setup.teams if team.name in plan.solvers for name in team.players
            ]
        needs = (self._needs.get(name, PlayerSettings(player=name)) for name in players)
        return most_forgiving(each.judged(game.setup.leniency) for each in needs)

    def _wordings(self) -> dict[str, tuple[str, ...]]:
        """A number stands in for a team's name that the recogniser cannot hear."""
        teams = zip(self.saved.state.setup.teams, _TEAM_NUMBERS, strict=False)
        taken = {name_key(team.name) for team in self.saved.state.setup.teams}
        numbered = {team.name: (f"{team.name} team", number) for team, number in teams}
        return {
            name: tuple(wording for wording in wordings if name_key(wording) not in taken)
            for name, wordings in (_OTHER_WORDINGS | numbered).items()
        }

    def _spoken_commands(self) -> dict[str, str]:
        names = [*rules.commands(self.saved.state), "help"]
        if self._just_scored and "that was right" in names:
            names.remove("that was right")  # straight after a point it is agreement, not an appeal
        others = self._wordings()
        spoken = {wording: name for name in names for wording in (name, *others.get(name, ()))}
        return {wording: name for wording, name in spoken.items() if wording not in _NOT_SPOKEN}
