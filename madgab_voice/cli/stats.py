"""`madgab stats`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from madgab_voice.cli.access_options import AccessibleOption
from madgab_voice.cli.output import JsonOption, print_json, print_line, tell
from madgab_voice.errors import InputError

if TYPE_CHECKING:
    from madgab_voice.session.practice.progress import Progress
    from madgab_voice.session.practice.stats import Stats

_CHART_DAYS, _CHART_WIDTH = 14, 30

app = typer.Typer()


@app.command()
def stats(
    player: Annotated[
        str | None, typer.Option("--player", metavar="NAME", help="Only this player. Default: everyone.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Save a row for each card played.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the CSV file if it exists.")] = False,
    accessible: AccessibleOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show progress in practice: cards solved, time, hints and streaks."""
    from datetime import date

    import msgspec

    from madgab_voice.cards.writing import write_file
    from madgab_voice.session.practice.progress import read_everyone
    from madgab_voice.session.practice.stats import as_csv, summarise
    from madgab_voice.session.practice.summary import counted
    from madgab_voice.session.settings import recall

    players, faults = read_everyone() if player is None else ([_one(player)], [])
    if csv:
        write_file(as_csv(players), csv, force)
        tell(f"Saved {counted(sum(len(each.attempts) for each in players), 'row')} in {csv}.")
    elif not players and not faults:
        tell("Nobody has practised yet. Start with: madgab practice")
    needs = recall((each.player for each in players), tell)
    chart = _days if accessible or any(each.plain for each in needs.values()) else _chart
    for place, progress in enumerate(players):
        figures = summarise(progress, date.today())
        if as_json:
            print_json(msgspec.to_builtins(figures))
        elif not csv:
            for line in (*[""] * bool(place), *_report(figures), *chart(figures)):
                print_line(line)
    if faults:
        raise InputError("\n".join(faults))


def _one(player: str) -> "Progress":
    from madgab_voice.session.practice.progress import read_everyone, read_progress

    progress = read_progress(player)
    if not progress.attempts:
        names = ", ".join(each.player for each in read_everyone()[0]) or "nobody"
        raise InputError(f'"{progress.player}" has not practised yet. There is progress for: {names}.')
    return progress


def _report(figures: "Stats") -> Iterator[str]:
    from madgab_voice.session.practice.summary import counted, duration

    usual = figures.median_seconds
    yield figures.player
    yield f"  Solved: {figures.solved:,} of {counted(figures.played, 'card')}"
    yield f"  Time:   {duration(figures.seconds)}" + (
        f", usually {duration(usual)} to solve one" if usual else ""
    )
    yield f"  Hints:  {figures.hints:,}"
    yield (
        f"  Streak: {counted(figures.streak, 'card')} in a row (best {figures.best_streak:,}); "
        f"{counted(figures.day_streak, 'day')} in a row"
    )


def _days(figures: "Stats") -> Iterator[str]:
    for day in figures.days[-_CHART_DAYS:]:
        yield f"  {day.day}: solved {day.solved} of {day.played}"


def _chart(figures: "Stats") -> Iterator[str]:
    """Each row says in words what its bar shows."""
    solved, missed = "█░" if sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8" else "#."
    days = figures.days[-_CHART_DAYS:]
    most = max((day.played for day in days), default=1)
    scale, digits = min(1.0, _CHART_WIDTH / most), len(str(most))
    yield f"  Latest days ({solved} solved, {missed} missed)"
    for day in days:
        counts = ((solved, day.solved), (missed, day.played - day.solved))
        bar = "".join(mark * max(bool(count), round(count * scale)) for mark, count in counts)
        yield f"  {day.day}  {day.solved:>{digits}} of {day.played:>{digits}}  {bar}"
