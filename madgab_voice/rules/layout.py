"""The board's spaces. They are read once, at set-up, and a game carries its own copy."""

import csv
import itertools
from importlib import resources
from typing import Literal

import msgspec

Space = Literal[
    "blank",
    "double_time",
    "two_turns",
    "double_score",
    "to_everyone",
    "four_cards",
    "two_cards",
    "miss_a_turn",
]

SPACE_NAMES: dict[Space, str] = {
    "blank": "",
    "double_time": "Double time",
    "two_turns": "Two turns",
    "double_score": "Double score",
    "to_everyone": "To Everyone",
    "four_cards": "Four cards",
    "two_cards": "Two cards",
    "miss_a_turn": "Miss a Turn",
}


def board_spaces(finish: int | None = None) -> tuple[Space, ...]:
    """The spaces between START and FINISH: the built-in board, cut short or repeated to end at `finish`."""
    text = resources.files("madgab_voice.builtin_cards").joinpath("board.tsv").read_text(encoding="utf-8")
    kinds = [row["kind"] for row in csv.DictReader(text.splitlines(), delimiter="\t")]
    spaces = msgspec.convert(kinds, tuple[Space, ...])
    return spaces if finish is None else tuple(itertools.islice(itertools.cycle(spaces), finish - 1))
