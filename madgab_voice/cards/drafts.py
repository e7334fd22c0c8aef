"""What the readers of every format produce: pairs of texts, not yet known to be cards."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from madgab_voice.errors import InputError

AnswerSide = Literal["first", "second"]

MOST_CARDS = 100_000
MOST_LINES = 8 * MOST_CARDS  # a card may take a line for each of its fields


class FileError(InputError):
    """The whole file is refused. The message lacks its subject, the file's name."""


def require_few(count: int, most: int, things: str) -> None:
    if count > most:
        raise FileError(f"is too big: the most is {most:,} {things}.")


class Place(NamedTuple):
    """A line of a file, or a row of a sheet, counted from 1."""

    line: int
    sheet: str = ""

    def __str__(self) -> str:
        return f'sheet "{self.sheet}", line {self.line}' if self.sheet else f"line {self.line}"


class Row(NamedTuple):
    place: Place
    cells: list[str]


@dataclass(frozen=True, slots=True)
class Problem:
    """A row that could not be read."""

    place: Place
    cause: str

    @property
    def line(self) -> int:
        return self.place.line

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


@dataclass(slots=True)
class Draft:
    """Two sides in the order written. `answer_side` is None where the file does not say."""

    place: Place
    first: str
    second: str
    answer_side: AnswerSide | None = None
    details: dict[str, str] = field(default_factory=dict)  # category, difficulty, hint, also
    listed: bool = False  # had a number or a bullet, so is no title


@dataclass(slots=True)
class Reading:
    """One way to read a file. Every row that holds text ends up in one of these lists."""

    drafts: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    headings: list[tuple[Place, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, draft: Draft) -> None:
        self.drafts.append(draft)
        require_few(len(self.drafts), MOST_CARDS, "cards")

    def refuse(self, place: Place, cause: str) -> None:
        self.problems.append(Problem(place, cause))
        require_few(len(self.problems), MOST_CARDS, "cards")

    def extend(self, other: "Reading") -> None:
        self.drafts += other.drafts
        self.problems += other.problems
        self.headings += other.headings
        self.notes += other.notes
        require_few(max(len(self.drafts), len(self.problems)), MOST_CARDS, "cards")


def quoted(text: str) -> str:
    """The start of a text, for a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
