"""A trials folder of synthetic speech, from cards and voices that the judge was not tuned on."""

import csv
import functools
import hashlib
import importlib
import importlib.util
import itertools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.speech import Speaker, pause, piper
from madgab_voice.speech.audio import RATE, Samples
from madgab_voice.speech.files import write_wav
from madgab_voice.speech.voices import Voice

Row = dict[str, str]
Speeches = Callable[[Row, Speaker, np.random.Generator], Iterator[tuple[str, Samples]]]
"""A card's trials in one voice, each with its kind."""

DATA = Path(__file__).parents[1] / "data"
HELD_OUT_CARDS, TUNING_CARDS = DATA / "judge-held-out.tsv", DATA / "judge-tuning.tsv"
NOISE_DB = 10
_LEAD, _TAIL = 0.3, 1.5
_LEAD_INS = ("could it be", "I've got it,", "the answer is", "hang on, it's", "er, perhaps")
_PIPER_VOICES = {
    "bryce": "en/en_US/bryce/medium/en_US-bryce-medium.onnx",
    "norman": "en/en_US/norman/medium/en_US-norman-medium.onnx",
}
_SMALL_TALK = (
    "did anybody remember to bring the lemonade, or shall I go down to the corner shop",
    "we took the early train and it was so crowded that we stood the whole way",
    "my sister is painting her kitchen yellow and the cat keeps walking through it",
)


def held_out_voices() -> dict[str, Speaker]:
    """Two of Piper's, or flite's cruder one where `piper-tts` is not installed."""
    if not importlib.util.find_spec("piper"):
        return {"kal16": Voice("flite", "kal16").say}
    download = importlib.import_module("huggingface_hub").hf_hub_download
    voices = {}
    for name, model in _PIPER_VOICES.items():
        download("rhasspy/piper-voices", f"{model}.json")
        voices[name] = piper(Path(download("rhasspy/piper-voices", model)))
    return voices


def read_cards(path: Path = HELD_OUT_CARDS) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def build(
    folder: Path, cards: Sequence[Row], voices: dict[str, Speaker], speeches: Speeches | None = None
) -> None:
    chance = np.random.default_rng(0)
    noises = _noises(chance)
    folder.mkdir(parents=True, exist_ok=True)
    rows = []
    for (voice, speaker), card in itertools.product(voices.items(), cards):
        for kind, speech in (speeches or _speeches)(card, _levelled(speaker), chance):
            audio = np.pad(speech, (round(_LEAD * RATE), round(_TAIL * RATE)))
            audio += chance.normal(0, 0.001, len(audio))
            if kind.endswith("noisy") or kind == "room":
                noise = np.resize(
                    np.roll(noises[chance.integers(len(noises))], chance.integers(RATE * 5)), len(audio)
                )
                audio += noise / noise.std() * (speech.std() or 0.1) / 10 ** (NOISE_DB / 20)
            name = hashlib.sha256(f"{voice} {kind} {card['answer']}".encode()).hexdigest()[:12] + ".wav"
            (folder / name).unlink(missing_ok=True)
            write_wav(folder / name, audio.astype(np.float32))
            expect = "accept" if kind.startswith("answer") else "refuse"
            rows.append(
                (name, card["answer"], card["puzzle"], kind, expect, round(_LEAD + len(speech) / RATE, 3))
            )
    with (folder / "trials.tsv").open("w", encoding="utf-8", newline="") as file:
        header = ("audio", "answer", "puzzle", "kind", "expect", "speech_end")
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows([header, *sorted(rows)])


def _levelled(speaker: Speaker) -> Speaker:
    @functools.cache
    def say(text: str) -> Samples:
        samples = speaker(text)
        return samples * np.float32(0.5 / np.abs(samples).max())

    return say


def _speeches(card: Row, say: Speaker, chance: np.random.Generator) -> Iterator[tuple[str, Samples]]:
    answer, reading = say(card["answer"]), say(card["puzzle"])
    halting = [
        part for word in card["puzzle"].split() for part in (pause(chance.uniform(0.03, 0.2)), say(word))
    ]
    yield from (
        ("answer", answer),
        ("answer-noisy", answer),
        ("reading-fluent", reading),
        ("reading-noisy", reading),
    )
    yield "answer-led-in", say(f"{chance.choice(_LEAD_INS)} {card['answer']}")
    yield "answer-after-reading", np.concatenate([reading, pause(0.25), answer])
    yield "reading-halting", np.concatenate(halting)
    yield from (("near-miss", say(card["near_miss"])), ("near-miss-noisy", say(card["near_miss"])))
    yield "near-miss-one-sound", say(card["one_sound"])
    if chance.random() < 0.25:
        yield "room", pause(3.2)


def _noises(chance: np.random.Generator) -> list[Samples]:
    """Six people talking at once, and a rumble like a fan's."""
    talk = [Voice("flite", name).say(text) for name in ("slt", "rms") for text in _SMALL_TALK]
    babble = np.sum(
        [np.resize(np.roll(each / each.std(), chance.integers(RATE * 3)), RATE * 20) for each in talk], 0
    )
    spectrum = np.fft.rfft(chance.normal(size=RATE * 20))
    pink = np.fft.irfft(spectrum / np.sqrt(np.maximum(1000, np.arange(len(spectrum)))))
    return [babble.astype(np.float32), pink.astype(np.float32)]
