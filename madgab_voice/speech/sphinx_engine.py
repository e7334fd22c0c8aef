"""PocketSphinx as a `Recognizer`: the weaker judge, whose model comes with its package."""

import itertools
from collections.abc import Sequence
from typing import Any

import pocketsphinx

from madgab_voice.phonetics.hypothesis import UNKNOWN, Hypothesis
from madgab_voice.phonetics.pronounce import pronunciations
from madgab_voice.phonetics.similarity import VOWELS
from madgab_voice.phonetics.text import Words

_PHONES = (*sorted(VOWELS), *"B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH".split())  # noqa: SIM905
_PHONE_MARK = "_"
# Chances in the grammar. Any other speech is taken by a loop of single phones.
_SPOT_PHONE, _EXAMINE_PHONE = 1e-15, 1e-12
_RIVAL, _LEAVE_EARLY = 1e-20, 1e-10
# The mean cepstrum of speech at an ordinary level. A stream starts from it, and adapts only slowly.
_USUAL_CEPSTRUM = "46,-1,4,5,-4,-4,-3,-3,-2,0,1,1,2"
_FRAMES_PER_SECOND = 100
_PAUSE_FRAMES, _MOST_FRAMES, _FRAMES_BETWEEN_PARTIALS = 50, 2000, 6
_BEAMS = {"beam": 1e-70, "pbeam": 1e-70, "wbeam": 1e-60}


class SphinxRecognizer:
    name = "PocketSphinx"
    is_weaker = True

    def knows(self, word: str) -> bool:
        return word.isascii() and bool(pronunciations(word)[0])  # it can be taught any word's sounds

    def stand_in(self, word: str) -> Words:
        return (word,) if self.knows(word) else ()

    def spot(self, phrases: Sequence[Words], asides: Sequence[Words] = ()) -> "_Stream":
        return _Stream(self._with_grammar([*phrases, *asides], (), _SPOT_PHONE))

    def examine(self, phrases: Sequence[Words], rivals: Sequence[Words]) -> "_Batch":
        return _Batch(self._with_grammar(phrases, rivals, _EXAMINE_PHONE))

    def transcribe(self) -> "_Stream":
        return _Stream(pocketsphinx.Decoder(loglevel="FATAL"))

    def _with_grammar(self, phrases: Sequence[Words], rivals: Sequence[Words], phone_chance: float) -> Any:
        decoder = pocketsphinx.Decoder(lm=None, dict=None, bestpath=False, loglevel="FATAL", **_BEAMS)
        phrases = [phrase for phrase in dict.fromkeys(phrases) if all(map(self.knows, phrase))]
        rivals = [rival for rival in dict.fromkeys(rivals) if all(map(self.knows, rival))]
        for word in dict.fromkeys(itertools.chain(*phrases, *rivals)):
            for number, sounds in enumerate(pronunciations(word), 1):
                decoder.add_word(word if number == 1 else f"{word}({number})", " ".join(sounds), False)
        for phone in _PHONES:
            decoder.add_word(_PHONE_MARK + phone, phone, False)
        arcs = [(0, 0, phone_chance, _PHONE_MARK + phone) for phone in _PHONES] + _phrase_arcs(
            phrases, rivals
        )
        decoder.add_fsg("card", decoder.create_fsg("card", 0, 0, arcs))
        decoder.activate_search("card")
        return decoder


def _phrase_arcs(phrases: Sequence[Words], rivals: Sequence[Words]) -> list[tuple[int, int, float, str]]:
    """Each phrase is a path from state 0 back to it. A rival is a word that may replace one on a path."""
    states = itertools.count(1)
    arcs = []
    for phrase in phrases:
        path = [0, *itertools.islice(states, len(phrase) - 1), 0]
        for index, word in enumerate(phrase):
            arcs.append((path[index], path[index + 1], 1.0, word))
            before, after = phrase[max(0, index - 1) : index], phrase[index + 1 : index + 2]
            for rival in rivals:
                if len(rival) > len(before) and rival == (*before, rival[len(before)], *after):
                    arcs.append((path[index], path[index + 1], _RIVAL, rival[len(before)]))
            if path[index + 1]:
                arcs.append((path[index], 0, _LEAVE_EARLY, word))
    return arcs


class _Stream:
    def __init__(self, decoder: Any) -> None:
        self._decoder = decoder
        self._begun_at = 0.0
        self._looked_at = 0
        decoder.set_cmn(_USUAL_CEPSTRUM)
        self._begin()

    def feed(self, pcm: bytes) -> bool:
        if pcm:
            self._decoder.process_raw(pcm)
        frames = self._decoder.n_frames()
        if frames < self._looked_at + _FRAMES_BETWEEN_PARTIALS:
            return False
        self._looked_at, self._latest = frames, _hypothesis(self._decoder, 0.0)
        spoken = self._latest.spans[-1][1] * _FRAMES_PER_SECOND if self._latest.words else frames
        return bool(frames - spoken >= _PAUSE_FRAMES or frames >= _MOST_FRAMES)

    def partial(self) -> Words:
        return self._latest.words

    def end_utterance(self) -> Words:
        words = self.finish()[0].words
        self._begun_at += self._decoder.n_frames() / _FRAMES_PER_SECOND
        self._begin()
        return words

    def finish(self) -> list[Hypothesis]:
        self._decoder.end_utt()
        final = _hypothesis(self._decoder, self._begun_at)
        return [final if final.words else Hypothesis(self._latest.words)]

    def _begin(self) -> None:
        self._decoder.start_utt()
        self._looked_at, self._latest = 0, Hypothesis()


class _Batch(_Stream):
    """Decodes at the end, when the whole stretch can be normalised at once, which is more accurate."""

    def __init__(self, decoder: Any) -> None:
        super().__init__(decoder)
        self._pcm = bytearray()

    def feed(self, pcm: bytes) -> bool:
        self._pcm += pcm
        return False

    def finish(self) -> list[Hypothesis]:
        if self._pcm:
            self._decoder.process_raw(bytes(self._pcm), full_utt=True)
        return super().finish()


def _hypothesis(decoder: Any, offset: float) -> Hypothesis:
    words: list[str] = []
    spans: list[tuple[float, float]] = []
    for segment in decoder.seg() or ():
        if segment.word.startswith(("<", "[", "(")):  # silence, noise and empty steps
            continue
        word = UNKNOWN if segment.word.startswith(_PHONE_MARK) else segment.word.partition("(")[0]
        start, end = (
            offset + frame / _FRAMES_PER_SECOND for frame in (segment.start_frame, segment.end_frame + 1)
        )
        if word == UNKNOWN and words[-1:] == [UNKNOWN]:
            spans[-1] = (spans[-1][0], end)
        else:
            words.append(word)
            spans.append((start, end))
    return Hypothesis(tuple(words), tuple(spans))
