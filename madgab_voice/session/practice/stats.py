"""A player's progress in figures, for `madgab stats` and the page."""

import csv
import io
import itertools
import statistics
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from msgspec import Struct

from madgab_voice.cards.cells import guard_cell
from madgab_voice.session.practice.progress import Attempt, Progress, read_everyone, read_progress

_CSV_FIELDS = ("player", "day", "mode", "puzzle", "answer", "difficulty", "result", "seconds", "hints")


class Day(Struct, frozen=True, kw_only=True):
    day: date
    played: int
    solved: int
    hints: int
    seconds: float


class Stats(Struct, frozen=True, kw_only=True):
    """A card counts each time that it is played. `msgspec.to_builtins` gives the `--json` line."""

    player: str
    played: int
    solved: int
    hints: int
    seconds: float
    median_seconds: float | None
    """To solve a card."""
    streak: int
    """Cards solved in a row."""
    best_streak: int
    day_streak: int
    """Days in a row with practice, up to today or yesterday."""
    days: tuple[Day, ...]
    """Those with practice, the oldest first."""


def player_stats(player: str) -> Stats:
    """All zero for a new player. Raises `InputError` for a damaged or newer file."""
    return summarise(read_progress(player), date.today())


def everyones_stats() -> tuple[list[Stats], list[str]]:
    """By name, and a message for each file that could not be read."""
    found, faults = read_everyone()
    return [summarise(progress, date.today()) for progress in found], faults


def summarise(progress: Progress, today: date) -> Stats:
    attempts = progress.attempts
    by_day = itertools.groupby(sorted(attempts, key=lambda each: each.day), key=lambda each: each.day)
    days = tuple(_day(day, list(played)) for day, played in by_day)
    times = [each.seconds for each in attempts if each.solved]
    return Stats(
        player=progress.player,
        played=len(attempts),
        solved=len(times),
        hints=sum(day.hints for day in days),
        seconds=round(sum(day.seconds for day in days), 1),
        median_seconds=round(statistics.median(times), 1) if times else None,
        streak=streak(attempts),
        best_streak=best_streak(attempts),
        day_streak=_day_streak({day.day for day in days}, today),
        days=days,
    )


def streak(attempts: Sequence[Attempt]) -> int:
    return sum(1 for _ in itertools.takewhile(lambda each: each.solved, reversed(attempts)))


def best_streak(attempts: Iterable[Attempt]) -> int:
    runs = itertools.groupby(attempts, key=lambda each: each.solved)
    return max((len(list(run)) for solved, run in runs if solved), default=0)


def as_csv(players: Iterable[Progress]) -> bytes:
    """A row for each card played."""
    text = io.StringIO()
    # Quoting all text stops a spreadsheet that splits at semicolons from finding a formula inside a cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_CSV_FIELDS)
    for progress in players:
        for each in progress.attempts:
            player, puzzle, answer = map(guard_cell, (progress.player, each.puzzle, each.answer))
            writer.writerow(
                (
                    player,
                    each.day,
                    each.mode,
                    puzzle,
                    answer,
                    each.difficulty,
                    each.result,
                    each.seconds,
                    each.hints,
                )
            )
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to see UTF-8


def _day(day: date, attempts: Sequence[Attempt]) -> Day:
    return Day(
        day=day,
        played=len(attempts),
        solved=sum(each.solved for each in attempts),
        hints=sum(each.hints for each in attempts),
        seconds=round(sum(each.seconds for each in attempts), 1),
    )


def _day_streak(days: set[date], today: date) -> int:
    last = today if today in days else today - timedelta(1)
    return next(back for back in itertools.count() if last - timedelta(back) not in days)
