"""Run as a process of its own: exits with 0 if the model in a folder hears the demo recording."""

import sys
from pathlib import Path

from madgab_voice.phonetics.text import spoken_words
from madgab_voice.speech.audio import to_pcm
from madgab_voice.speech.demo import DEMO_CARD, demo_blocks
from madgab_voice.speech.vosk_engine import VoskRecognizer


def hears_the_demo(folder: Path) -> bool:
    answer = spoken_words(DEMO_CARD.answer)
    decoder = VoskRecognizer(folder).examine([answer, spoken_words(DEMO_CARD.puzzle)], [])
    for block in demo_blocks():
        decoder.feed(to_pcm(block))
    return set(answer) <= set(decoder.finish()[0].words)


if __name__ == "__main__":
    sys.exit(not hears_the_demo(Path(sys.argv[1])))
