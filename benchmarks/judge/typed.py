"""Typed guesses on the held-out cards, with and without the Metaphone keys."""

from benchmarks.judge.settings import NO_METAPHONE, patching
from benchmarks.judge.synthetic import read_cards
from madgab_voice.cards.card import Card
from madgab_voice.judge.typed import judge_text
from madgab_voice.judge.verdict import Outcome

_COLUMNS = {
    "by_ear": "the answer, spelled by ear",
    "puzzle": "the puzzle",
    "near_miss": "a near miss",
    "one_sound": "one sound off",
}


def _taken(cards: list[dict[str, str]], column: str) -> int:
    verdicts = (judge_text(row[column], Card(answer=row["answer"], puzzle=row["puzzle"])) for row in cards)
    return sum(verdict.outcome is Outcome.CORRECT for verdict in verdicts)


def typed_table() -> str:
    """Markdown: how many were given the point."""
    cards = read_cards()
    rows = ["| Typed | n | ours | no Metaphone |", "| --- | --- | --- | --- |"]
    for column, name in _COLUMNS.items():
        with patching(NO_METAPHONE):
            without = _taken(cards, column)
        rows.append(f"| {name} | {len(cards)} | {_taken(cards, column)} | {without} |")
    return "\n".join(rows)
