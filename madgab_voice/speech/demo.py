"""A recorded turn in a synthetic voice: two readings of the card, a wrong guess, then the answer.

`python -m tests.support.recordings` makes the recording.
"""

from collections.abc import Iterator
from importlib import resources

from madgab_voice.cards.card import Card
from madgab_voice.speech.audio import Samples
from madgab_voice.speech.files import read_blocks

DEMO_CARD = Card(puzzle="high dance seek", answer="hide and seek")


def demo_blocks() -> Iterator[Samples]:
    with resources.as_file(resources.files(__package__).joinpath("demo.flac")) as path:
        yield from read_blocks(path)
