"""Games to measure with, kept in a MADGAB_HOME that is thrown away."""

import contextlib
import os
import tempfile
from collections.abc import Iterator, Sequence

from madgab_voice.cards.card import Card
from madgab_voice.rules import make_setup, parse_team
from madgab_voice.rules.setup import Rules
from madgab_voice.session.game import GameActivity
from madgab_voice.session.saves import SavedGame

TEAMS = (parse_team("Red: Ann, Bo"), parse_team("Blue: Cy, Di"))


@contextlib.contextmanager
def scratch_home() -> Iterator[None]:
    """For the rest of the process. Load the model first, since it may be in the real home."""
    with tempfile.TemporaryDirectory(prefix="madgab-") as home:
        os.environ["MADGAB_HOME"] = home
        yield


def new_game(cards: Sequence[Card], rules: Rules = "classic", target: int | None = None) -> GameActivity:
    setup = make_setup(rules, teams=TEAMS, target=target)
    return GameActivity(SavedGame.start(setup, cards, in_order=True, warn=print))
