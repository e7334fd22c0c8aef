"""The end of a round."""

from collections.abc import Sequence

from madgab_voice.session.practice.progress import Attempt
from madgab_voice.session.practice.stats import best_streak
from madgab_voice.session.practice.views import Summary


def sum_up(attempts: Sequence[Attempt], seconds: float, fluency: bool) -> Summary:
    """Without `fluency`, the time goes unsaid."""
    played = len({each.card for each in attempts})
    solved = len({each.card for each in attempts if each.solved})
    hints, run = sum(each.hints for each in attempts), best_streak(attempts)
    time = f" in {duration(seconds)}" if fluency else ""
    sentences = [
        f"You solved {solved} of {counted(played, 'card')}{time}, with {counted(hints, 'hint')}.",
        f"Your best run was {run} in a row." if 1 < run < played else "",
        "What you missed will come back another day." if solved < played else "",
    ]
    return Summary(
        message=" ".join(filter(None, sentences)) if attempts else "No card was finished this time.",
        solved=solved,
        played=played,
        hints=hints,
        seconds=round(seconds, 1),
        best_streak=run,
    )


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def duration(seconds: float) -> str:
    """In words that a screen reader says well."""
    if seconds < 100:
        return counted(round(seconds), "second")
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{counted(hours, 'hour')} {counted(minutes, 'minute')}" if hours else counted(minutes, "minute")
