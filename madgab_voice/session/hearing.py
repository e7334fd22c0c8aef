"""What is listened for, and what comes of it."""

from dataclasses import dataclass, field

from madgab_voice.cards.card import Card
from madgab_voice.judge.commands import Vocabulary
from madgab_voice.judge.tolerance import Leniency
from madgab_voice.judge.verdict import Verdict
from madgab_voice.phonetics.hypothesis import Hypothesis


@dataclass(frozen=True, slots=True)
class Focus:
    """What is listened for. Nothing said before a card came into focus counts for it."""

    cards: tuple[Card, ...] = ()
    commands: Vocabulary = field(default_factory=dict)
    leniency: Leniency = "normal"


@dataclass(frozen=True, slots=True, kw_only=True)
class Guess:
    card: Card
    verdict: Verdict
    began_at: float
    ended_at: float
    claimed: bool = False
    """Led by "the answer is", "it's" or "is it"; or typed."""
    committed: bool = False
    """Led by "the answer is" in full."""
    doubtful: bool = False
    """Correct, but a fluent reading could have sounded the same."""
    hypothesis: Hypothesis = field(default_factory=Hypothesis)
    """The words as heard, timed on the tape. Only a guess that was examined has timings."""
    audio_from: float = 0.0
    """Where on the tape the judged audio starts."""


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    began_at: float
    ended_at: float


Heard = Guess | Command
