"""The judges that ours is compared with."""

import importlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import jellyfish
import numpy as np
import vosk
from rapidfuzz import fuzz

from madgab_voice.cards.card import Card
from madgab_voice.judge.verdict import Outcome, Verdict
from madgab_voice.phonetics.text import readings
from madgab_voice.speech.audio import BLOCK_SECONDS, RATE, Samples, to_pcm

BASELINE_SCORE = 0.8


def _verdict(won: bool, heard: str, score: float, seconds: float) -> Verdict:
    outcome = Outcome.CORRECT if won else Outcome.WRONG
    return Verdict(outcome=outcome, heard=heard, score=score, reason="", decided_at=seconds)


class Baseline:
    """The obvious design: open-vocabulary Vosk, and the Metaphone key of each final result."""

    def __init__(self, model: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(model))

    def verdicts(self, blocks: Iterable[Samples], card: Card) -> Iterator[Verdict]:
        recognizer, key = vosk.KaldiRecognizer(self._model, RATE), jellyfish.metaphone(card.answer)

        def judged(result: str, count: int) -> Verdict:
            text = json.loads(result)["text"]
            score = fuzz.ratio(jellyfish.metaphone(text), key) / 100
            return _verdict(score >= BASELINE_SCORE, text, score, count * BLOCK_SECONDS)

        count = 0
        for count, block in enumerate(blocks, 1):
            if recognizer.AcceptWaveform(to_pcm(block)):
                yield judged(recognizer.Result(), count)
        yield judged(recognizer.FinalResult(), count)

    def __call__(self, blocks: Iterable[Samples], card: Card) -> Verdict:
        found = []
        for verdict in self.verdicts(blocks, card):
            if verdict.outcome is Outcome.CORRECT:
                return verdict
            found.append(verdict)
        return max(found, key=lambda verdict: verdict.score)


class Whisper:
    """whisper-base on the whole clip. Its transcript must hold the answer, both as they are spoken."""

    def __init__(self) -> None:
        importlib.import_module("torch").set_num_threads(1)
        transformers = importlib.import_module("transformers")
        transformers.logging.set_verbosity_error()
        self._processor = transformers.WhisperProcessor.from_pretrained("openai/whisper-base")
        self._model = transformers.WhisperForConditionalGeneration.from_pretrained("openai/whisper-base")

    def __call__(self, blocks: Iterable[Samples], card: Card) -> Verdict:
        audio = np.concatenate(list(blocks))
        features = self._processor(audio, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features, language="en", task="transcribe", max_new_tokens=40)
        text = self._processor.batch_decode(tokens, skip_special_tokens=True)[0]
        digit_by_digit = "".join(f" {mark} " if mark.isdigit() else mark for mark in text)
        heard = ["".join(words) for each in (text, digit_by_digit) for words in readings(each)]
        won = any("".join(answer) in each for answer in readings(card.answer) for each in heard)
        return _verdict(won, text, float(won), len(audio) / RATE)
