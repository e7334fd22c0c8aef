"""Mad Gab with an offline automatic judge.

The names in `__all__` are the whole public API; see docs/python.md. Every module is internal.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from madgab_voice.api import Judge
    from madgab_voice.cards.card import Card
    from madgab_voice.errors import InputError, MadgabError
    from madgab_voice.judge.verdict import Outcome, Verdict

__all__ = ["Card", "InputError", "Judge", "MadgabError", "Outcome", "Verdict"]

_HOMES = {
    "Card": "cards.card",
    "InputError": "errors",
    "Judge": "api",
    "MadgabError": "errors",
    "Outcome": "judge.verdict",
    "Verdict": "judge.verdict",
}


def __getattr__(name: str) -> object:
    # On first use, so that `madgab --help` does not wait for numpy.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
