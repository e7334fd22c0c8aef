"""Telling the answers from the puzzles where a file does not say: real phrases are likelier English."""

import functools
import math
from collections.abc import Sequence
from typing import Any

from madgab_voice.cards.card import MOST_CHARACTERS
from madgab_voice.cards.drafts import AnswerSide, Draft, quoted
from madgab_voice.cards.likeness import ALIKE, mean_likeness
from madgab_voice.errors import InputError
from madgab_voice.phonetics.dictionary import sphinx_folder
from madgab_voice.phonetics.text import spoken_words

_MOST_SAMPLED = 300
_MANY = 10
_LOG10_PER_UNIT = math.log10(1.0001)  # the model counts in powers of 1.0001
_UNKNOWN_WORD = -8.0
# In powers of ten. An answer usually leads its puzzle by more than 7; two real phrases differ by under 4.
_LEAD = 2.0
_CLEAR_LEAD = 4.0
_USUAL_LEAD = 7.0


@functools.cache
def _model() -> Any:
    import pocketsphinx

    return pocketsphinx.NGramModel.readfile(str(sphinx_folder() / "en-us.lm.bin"))


def _log_chance(text: str) -> float:
    words = spoken_words(text[:MOST_CHARACTERS])
    histories = (list(reversed(words[max(0, end - 3) : end])) for end in range(1, len(words) + 1))
    return sum(max(_UNKNOWN_WORD, float(_model().prob(history)) * _LOG10_PER_UNIT) for history in histories)


def _lead(draft: Draft) -> float:
    return _log_chance(draft.second) - _log_chance(draft.first)


def has_nonsense_side(draft: Draft) -> bool:
    return abs(_lead(draft)) >= _USUAL_LEAD


def find_answer_side(drafts: Sequence[Draft], name: str) -> tuple[AnswerSide, list[Draft]]:
    """The side that reads as English, and any sampled rows that look the other way round."""
    sample = drafts[:: math.ceil(len(drafts) / _MOST_SAMPLED)]
    leads = [_lead(draft) for draft in sample]
    side: AnswerSide = "second" if sum(leads) > 0 else "first"
    if side == "first":
        leads = [-lead for lead in leads]
    agreeing = [lead for lead in leads if lead >= _LEAD]
    against = [draft for draft, lead in zip(sample, leads, strict=True) if lead <= -_CLEAR_LEAD]
    clear = 2 * len(agreeing) > len(sample) and len(against) <= max(1, len(sample) // 5)
    # Prose with a comma in it also has two sides, so a few rows prove nothing unless they sound alike.
    card_like = len(sample) >= _MANY or mean_likeness((d.first, d.second) for d in sample) >= ALIKE - 0.1
    if not (clear and card_like and max(leads) >= _CLEAR_LEAD):
        example = drafts[0]
        raise InputError(
            f"Cannot tell which side is the answer in {name}: "
            f"{example.place} has {quoted(example.first)} first "
            f"and {quoted(example.second)} second. Add --answer-side first or --answer-side second, "
            'or head the columns "puzzle" and "answer".'
        )
    return side, against
