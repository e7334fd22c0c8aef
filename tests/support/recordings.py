"""The committed recordings, in flite's voices. `python -m tests.support.recordings` remakes them."""

from pathlib import Path

import soundfile

from madgab_voice.speech.audio import RATE
from tests.support.speech import script

ROOT = Path(__file__).parents[2]
RECORDINGS = ROOT / "tests" / "recordings"
ANSWER, PUZZLE = "hide and seek", "high dance seek"

# Each is named after the verdict that it must get.
SCRIPTS = {
    "correct-plain": (ANSWER,),
    "correct-led-in": (f"oh wait, is it {ANSWER} or something",),
    "correct-after-reading": (PUZZLE, 0.25, ANSWER),
    "correct-across-a-pause": ("hide", 1.2, "and seek"),
    "reading-fluent": (PUZZLE,),
    "reading-halting": ("high", 0.2, "dance", 0.15, "seek"),
    "close-one-sound": ("hide and sneak",),
    "wrong-one-word": ("hide",),
    "wrong-out-of-order": ("seek and hide",),
    "wrong-other-talk": ("could you open the window",),
    "silence-hiss": (1.0,),
}
VOICES = {"correct-after-reading": "rms", "reading-halting": "rms"}
DEMO = (
    0.3,
    "high",
    0.2,
    "dance",
    0.2,
    "seek",
    1.3,
    PUZZLE,
    1.3,
    "hide and run",
    1.3,
    f"oh, it's {ANSWER}",
    0.8,
)


def recording(name):
    return RECORDINGS / f"{name}.flac"


if __name__ == "__main__":
    RECORDINGS.mkdir(exist_ok=True)
    for name, parts in SCRIPTS.items():
        soundfile.write(recording(name), script(0.3, *parts, 1.0, voice=VOICES.get(name, "slt")), RATE)
    soundfile.write(ROOT / "madgab_voice/speech/demo.flac", script(*DEMO), RATE)
