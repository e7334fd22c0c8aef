"""Matching one string of heard words against a card's answer and its puzzle."""

import itertools
import sys
from dataclasses import dataclass

from madgab_voice.cards.card import Card, require_speakable
from madgab_voice.judge.phrase import Differences, Phrase, Window
from madgab_voice.judge.stalls import without_stalls
from madgab_voice.judge.tolerance import Tolerance
from madgab_voice.judge.verdict import Outcome
from madgab_voice.judge.wordings import ARTICLES, HESITATIONS, LIGHT_WORDS, NEGATIONS, wordings
from madgab_voice.phonetics.keys import share_a_metaphone_key
from madgab_voice.phonetics.text import Words, spoken_words

CLOSE_SCORE = 0.7
"""From here up, a guess is worth saying again."""
READING_SCORE = 0.7
_FEWEST_WORDS_TO_BLUR = 4  # in fewer, two wrong words would excuse each other
_SAME_CONSONANTS_DISCOUNT = 0.5  # an accent moves vowels, which Metaphone leaves out


@dataclass(frozen=True, slots=True)
class Match:
    outcome: Outcome
    score: float
    reason: str
    start: int = 0
    end: int = 0
    """The heard words that were taken for the answer, or for the puzzle in a reading."""
    distance: int = sys.maxsize
    """Their edit distance from the answer."""
    reaches_end: bool = False
    """They end on the answer's last word."""
    mixed: bool = False
    """Some of them are words that only the puzzle has."""


SILENCE = Match(Outcome.SILENCE, 0.0, "nothing was heard")
UNLIKE = "that does not sound like the answer"
READ = "that was the puzzle, not the phrase hidden in it"


class Matcher:
    """A card with its keys. Raises `InputError` for a card that cannot be spoken."""

    def __init__(self, card: Card, tolerance: Tolerance) -> None:
        require_speakable(card)
        self.card = card
        self.tolerance = tolerance
        self.wordings = wordings(card)
        self.puzzle_words = spoken_words(card.puzzle)
        self.answers = [Phrase(words, self.puzzle_words) for words in self.wordings]
        self._puzzle = Phrase(self.puzzle_words) if self.puzzle_words else None
        # Only a reading explains these words: they are in the puzzle and in no answer.
        self._telltales = {
            word
            for word in set(self.puzzle_words) - ARTICLES - HESITATIONS
            if not any(answer.own_word(word) for answer in self.answers)
        }
        self._puzzle_is_an_answer = self.puzzle_words in self.wordings

    def match(self, heard: Words, blurred: bool = False) -> Match:
        """`blurred` lets words be off in proportion to the rest of the phrase; see `Tolerance.blur`."""
        if not heard:
            return SILENCE
        read = self.read_out(heard)
        best = max(
            (
                self._match_answer(answer, heard, *part, blurred)
                for part in _around(read, heard)
                for answer in self.answers
            ),
            key=lambda match: (match.outcome.rank, match.score),
        )
        if best.outcome is Outcome.CORRECT and best.score < 1:
            # What was forgiven must not have been a step towards the puzzle.
            return self._loose_reading(heard[best.start : best.end], best, best.start) or best
        if best.outcome is Outcome.CORRECT or (best.outcome is Outcome.CLOSE and read):
            return best
        if read:
            return Match(Outcome.READING, self._answer_score(heard[slice(*read[-1])]), READ, *read[-1])
        return self._loose_reading(heard, best) or best

    def read_out(self, heard: Words) -> list[tuple[int, int]]:
        """Where the puzzle stands word for word."""
        size = len(self.puzzle_words)
        if not size or self._puzzle_is_an_answer:
            return []
        found: list[tuple[int, int]] = []
        for start in range(len(heard) - size + 1):
            if heard[start : start + size] == self.puzzle_words and (not found or found[-1][1] <= start):
                found.append((start, start + size))
        return found

    def _answer_score(self, heard: Words) -> float:
        return _locate(self.answers[0], heard)[1]

    def _loose_reading(self, heard: Words, best: Match, offset: int = 0) -> Match | None:
        """A reading with some words misheard: it is nearer the puzzle than the answer."""
        if self._puzzle is None:
            return None
        window, score = _locate(self._puzzle, heard)
        if score >= READING_SCORE and score > best.score:
            return Match(Outcome.READING, best.score, READ, offset + window.start, offset + window.end)
        return None

    def _match_answer(self, answer: Phrase, heard: Words, first: int, last: int, blurred: bool) -> Match:
        words, places = answer.restate(heard[first:last])
        if self.tolerance.forgives_stalls:
            words, places = without_stalls(words, places, answer)
        window = answer.nearest_window(words)
        if window.start == window.end:
            return Match(Outcome.WRONG, 0.0, UNLIKE)
        said = words[window.start : window.end]
        start, end = first + places[window.start], first + places[window.end - 1] + 1
        score = answer.likeness(said, window.distance)
        fault = self._fault(answer, said, blurred) if window.distance else None
        outcome, reason = Outcome.CORRECT, "that is the answer"
        # With the answer's very sounds, one puzzle word is a way to spell it: "sun day" for "sundae".
        telltales = sum(word in self._telltales for word in said)
        if fault and score < CLOSE_SCORE:
            outcome, reason = Outcome.WRONG, UNLIKE
        elif telltales > 1 and 2 * telltales > len(said):
            outcome, reason = Outcome.READING, READ
        elif fault:
            outcome, reason = Outcome.CLOSE, f"nearly, but {fault}"
        elif telltales > 1 or (telltales and window.distance):
            outcome, reason = Outcome.CLOSE, "nearly, but part of it was the puzzle"
        return Match(
            outcome, score, reason, start, end, window.distance, said[-1] == answer.words[-1], telltales > 0
        )

    def _fault(self, answer: Phrase, said: Words, blurred: bool) -> str | None:
        """Why these words are not the answer, without naming any of its words."""
        found = answer.differences(said)
        off = [
            index
            for index, edits in enumerate(found.edits)
            if edits and not self._is_swallowed(answer, index, edits)
        ]
        if blurred and len(answer.words) >= _FEWEST_WORDS_TO_BLUR:
            off = [index for index in off if not self._is_blurred(answer, index, said, found)]
        if off:
            return (
                "one word is different or missing"
                if len(off) == 1
                else f"{len(off)} words are different or missing"
            )
        if found.stray_edits > self.tolerance.stray_edits or not NEGATIONS.isdisjoint(found.strays):
            return "there are extra words in the middle"
        return None

    def _is_swallowed(self, answer: Phrase, index: int, edits: int) -> bool:
        is_last = index == len(answer.words) - 1  # which carries the stress
        return answer.words[index] in LIGHT_WORDS and not is_last and edits <= self.tolerance.light_word_edits

    def _is_blurred(self, answer: Phrase, index: int, said: Words, found: Differences) -> bool:
        edits, size = found.edits[index], len(answer.keys[index])
        blur_of_rest = (sum(found.edits) - edits + found.stray_edits) / (sum(map(len, answer.keys)) - size)
        blur = edits / size
        if any(
            other not in answer.words and share_a_metaphone_key(answer.words[index], other) for other in said
        ):
            blur *= _SAME_CONSONANTS_DISCOUNT
        return blur <= min(self.tolerance.most_blur, self.tolerance.blur * blur_of_rest)


def _locate(phrase: Phrase, heard: Words) -> tuple[Window, float]:
    words, places = phrase.restate(heard)
    start, end, distance = phrase.nearest_window(words)
    if start == end:
        return Window(0, 0, distance), 0.0
    return Window(places[start], places[end - 1] + 1, distance), phrase.likeness(words[start:end], distance)


def _around(spans: list[tuple[int, int]], heard: Words) -> list[tuple[int, int]]:
    """The stretches before, between and after some spans."""
    edges = [0, *itertools.chain(*spans), len(heard)]
    return list(zip(edges[::2], edges[1::2], strict=True))
