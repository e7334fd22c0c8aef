"""What practice shows and announces. Every notice has a `message`, which is enough to draw it."""

from typing import Literal

from msgspec import Struct

from madgab_voice.cards.card import Difficulty
from madgab_voice.session.notices import Notice

DEFAULT_PLAYER = "You"

Mode = Literal["untimed", "sprint", "daily"]
HintKind = Literal["category", "words", "clue", "first_word"]
Advice = Literal["faster", "join", "stress", "lighten", "nearly", "listen", "offer"]


class Summary(Notice, frozen=True, kw_only=True, tag="summary"):
    """The round has ended, or was left early. `played` counts each card once."""

    message: str
    solved: int
    played: int
    hints: int
    seconds: float
    best_streak: int


class PracticeView(Struct, frozen=True, kw_only=True):
    """`puzzle` is None while paused and once the round is over, which is when `summary` is set."""

    player: str
    mode: Mode
    puzzle: str | None
    difficulty: Difficulty | None
    number: int
    """Of the card that is up, from 1."""
    total: int | None
    """Cards in the round; it grows when one is to come back. None in a sprint."""
    returning: bool
    """This card was missed before."""
    solved: int
    streak: int
    """Cards solved in a row."""
    hints: tuple[str, ...]
    """Those given for this card, as sentences."""
    hints_left: int
    coaching: str | None
    """The latest advice on this card."""
    paused: bool
    seconds: float | None
    """The length of the timer, which is the round's in a sprint and else the card's. None is no timer."""
    seconds_left: float | None
    summary: Summary | None


class Coaching(Notice, frozen=True, kw_only=True, tag="coaching"):
    """Advice after a guess. `words` are the places, among the puzzle's spoken words, of those it names."""

    message: str
    advice: Advice
    words: tuple[int, ...] = ()


class NotHeard(Notice, frozen=True, kw_only=True, tag="not_heard"):
    message: str
    cause: Literal["silence", "faint"]


class Sounding(Notice, frozen=True, kw_only=True, tag="sounding"):
    """The visible twin of "say it" (the puzzle) and "play it back" (the reading)."""

    message: str
    sound: Literal["puzzle", "reading"]


class Hint(Notice, frozen=True, kw_only=True, tag="hint"):
    message: str
    kind: HintKind
    left: int


class Column(Struct, frozen=True, kw_only=True):
    """One word of the answer. Sounds are respelled for lay readers."""

    puzzle_sounds: str
    """The puzzle's sounds that make this word, with a hyphen where the puzzle has a gap: "hy-d"."""
    answer_sounds: str
    word: str


class LinedUp(Notice, frozen=True, kw_only=True, tag="lined_up"):
    """After "show me". `read` holds the sound of each of the puzzle's words."""

    message: str
    read: tuple[str, ...]
    columns: tuple[Column, ...]
