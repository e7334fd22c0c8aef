"""Vosk as a `Recognizer`. Several of its calls kill the process when misused; they are made only here."""

import contextlib
import functools
import json
import os
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import vosk

from madgab_voice.phonetics.common import short_words
from madgab_voice.phonetics.hypothesis import UNKNOWN, Hypothesis
from madgab_voice.phonetics.text import Words
from madgab_voice.speech.audio import RATE
from madgab_voice.speech.spelling import restore, spell

# Vosk has no API for these, so the model is loaded through a folder whose files set them.
_SETTINGS = {
    "mfcc.conf": {"dither": 0},  # repeatable results
    "model.conf": {
        "frames-per-chunk": 24,  # fewer would bring partial results sooner, at more CPU
        "beam": 17,  # at the usual 10, a rival is pruned on its first sound for being unlikely
        "lattice-beam": 6,  # keeps the runners-up that the judge weighs
        "max-active": 700,  # pays for the wider beam
    },
}
# A grammar is a bigram model, in which repeating a phrase raises its weight. A rival counts once.
_SPOT_WEIGHT, _ASIDE_WEIGHT = 300, 10
_PHRASE_WEIGHT, _UNKNOWN_WEIGHT = 100, 20
# Short words can spell out any English, which fits a wrong guess far better than UNKNOWN does.
_FILLERS, _FILLER_SOUNDS = 600, 4
_ALTERNATIVES = 12


class VoskRecognizer:
    """Give it only a folder that `model_check` has passed: a damaged model crashes the library."""

    name = "Vosk"
    is_weaker = False

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = _load(folder)
        self._stand_in = functools.lru_cache(maxsize=5000)(self._find_stand_in)

    def knows(self, word: str) -> bool:
        # "<eps>" and its like are in the word list, and abort the process in a grammar.
        return word.replace("'", "").isalpha() and self._model.vosk_model_find_word(word) > 0

    def stand_in(self, word: str) -> Words:
        return self._stand_in(word)

    def _find_stand_in(self, word: str) -> Words:
        return (word,) if self.knows(word) else spell(word, self.knows)

    @functools.cached_property
    def _fillers(self) -> list[str]:
        return [word for word in short_words(_FILLER_SOUNDS)[:_FILLERS] if self.knows(word)]

    def spot(self, phrases: Sequence[Words], asides: Sequence[Words] = ()) -> "_Decoder":
        grammar = self._lines(phrases) * _SPOT_WEIGHT + self._lines(asides) * _ASIDE_WEIGHT
        return self._decoder([*grammar, UNKNOWN], phrases)

    def examine(self, phrases: Sequence[Words], rivals: Sequence[Words]) -> "_Decoder":
        known = [" ".join(rival) for rival in rivals if all(map(self.knows, rival))]
        grammar = self._lines(phrases) * _PHRASE_WEIGHT + [UNKNOWN] * _UNKNOWN_WEIGHT + known + self._fillers
        return self._decoder(grammar, phrases, _ALTERNATIVES)

    def transcribe(self) -> "_Decoder":
        return _Decoder(vosk.KaldiRecognizer(self._model, RATE), {}, 1)

    def _lines(self, phrases: Sequence[Words]) -> list[str]:
        lines = (" ".join(piece for word in phrase for piece in self.stand_in(word)) for phrase in phrases)
        return [line for line in lines if line]

    def _decoder(self, grammar: list[str], phrases: Sequence[Words], alternatives: int = 1) -> "_Decoder":
        # Always a new recogniser: SetGrammar can abort, and Reset leaks the last word.
        words = {word for phrase in phrases for word in phrase}
        spelled = {self.stand_in(word): word for word in sorted(words) if not self.knows(word)}
        spelled = {
            pieces: word for pieces, word in spelled.items() if pieces and not words.issuperset(pieces)
        }
        return _Decoder(vosk.KaldiRecognizer(self._model, RATE, json.dumps(grammar)), spelled, alternatives)


class _Decoder:
    def __init__(self, recognizer: Any, spelled: Mapping[Words, str], alternatives: int) -> None:
        self._recognizer = recognizer
        self._spelled = spelled
        recognizer.SetWords(True)
        recognizer.SetMaxAlternatives(alternatives)

    def feed(self, pcm: bytes) -> bool:
        return bool(pcm) and bool(self._recognizer.AcceptWaveform(pcm))

    def partial(self) -> Words:
        text = json.loads(self._recognizer.PartialResult()).get("partial", "")
        return restore(Hypothesis(tuple(text.split())), self._spelled).words

    def end_utterance(self) -> Words:
        return self._hypotheses(self._recognizer.Result())[0].words

    def finish(self) -> list[Hypothesis]:
        return self._hypotheses(self._recognizer.FinalResult())

    def _hypotheses(self, result: str) -> list[Hypothesis]:
        found = []
        for alternative in json.loads(result).get("alternatives") or [{}]:
            timed = alternative.get("result", [])
            words = tuple(word["word"] for word in timed)
            spans = tuple((word["start"], word["end"]) for word in timed)
            found.append(restore(Hypothesis(words, spans, alternative.get("confidence", 0.0)), self._spelled))
        return found


def _load(folder: Path) -> Any:
    with tempfile.TemporaryDirectory(prefix="madgab-", ignore_cleanup_errors=True) as scratch:
        tuned = Path(scratch)
        for part in ("am", "graph", "ivector"):
            if (folder / part).is_dir():
                shutil.copytree(folder / part, tuned / part, copy_function=_link)
        (tuned / "conf").mkdir()
        for name, settings in _SETTINGS.items():
            lines = [f"\n--{option}={value}" for option, value in settings.items()]
            (tuned / "conf" / name).write_bytes(
                (folder / "conf" / name).read_bytes() + "".join(lines).encode()
            )
        if scratch.isascii():
            return vosk.Model(scratch)
        with contextlib.chdir(tuned):  # on Windows, Vosk cannot open a path outside ASCII
            return vosk.Model(".")


def _link(source: str, target: str) -> None:
    for attempt in (os.symlink, os.link):  # Windows may refuse both
        with contextlib.suppress(OSError):
            return attempt(Path(source).resolve(), target)
    shutil.copyfile(source, target)
    return None
