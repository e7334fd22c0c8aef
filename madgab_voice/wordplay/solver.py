"""The solver: the likeliest English that sounds nearly like a puzzle. It knows no deck."""

import dataclasses
import functools
import itertools

import numpy as np

from madgab_voice.cards.card import Card, require_speakable
from madgab_voice.errors import InputError
from madgab_voice.phonetics.dictionary import Sounds, sphinx_folder
from madgab_voice.phonetics.pronounce import from_letters, pronunciations, sounds_of
from madgab_voice.phonetics.text import Words, spoken_words
from madgab_voice.wordplay.language import END, START, surprise
from madgab_voice.wordplay.lexicon import Breadth, Lexicon, Match
from madgab_voice.wordplay.search import Search
from madgab_voice.wordplay.sound_model import Edits, edits_from_puzzle
from madgab_voice.wordplay.word_lists import rude_terms

_BREADTH = Breadth(budget=13.0, budget_per_sound=1.2, words_per_stretch=50)
_OBSCURE = 14.0  # a writer may not say so surprising a word as the dictionary does
_RARITY = 0.6  # how far rarity counts against a word before its neighbours are known

# Costs, on the sound model's scale. They were fitted to the benchmark's tuning puzzles, then rounded.
_LANGUAGE = 1.3  # for each unit of surprise
_RARITY_REFUND = 0.25  # answers are built on rarer words than running text is
_AS_SENTENCE = 0.35  # how far an answer begins as a sentence does; many are fragments
_ENDING = 0.65
_PUZZLES_WORD = 2.8
_KEPT_BOUNDARY = 0.5
_OTHER_PRONUNCIATION = 0.4
_RUDE = 8.0
_LEAST_SURPRISE = 0.45  # the share of a word's surprise that seldom goes, whatever comes before it


def solve(puzzle: str, count: int = 5) -> list[str]:
    """Up to `count` phrases that the puzzle may hide, the likeliest first."""
    _require_sayable(puzzle)
    words = spoken_words(puzzle)
    boundaries = list(itertools.accumulate(len(sounds_of([word])) for word in words))
    matches = (_priced(match, words, boundaries) for match in _lexicon().matches(_edits(words), _BREADTH))
    costs = _SEARCH.cheapest_phrases(matches, boundaries[-1])
    costs.pop(words, None)
    ranked = sorted(costs, key=lambda phrase: costs[phrase] + _ENDING * surprise(END, *reversed(phrase[-2:])))
    return [" ".join(phrase) for phrase in ranked[:count]]


def _require_sayable(puzzle: str) -> None:
    if not puzzle.strip():
        raise InputError("The puzzle is empty.")
    require_speakable(Card(puzzle=puzzle, answer="unknown"))


@functools.cache
def _lexicon() -> Lexicon:
    listing = (sphinx_folder() / "cmudict-en-us.dict").read_text(encoding="utf-8")
    return Lexicon(listing, lambda word: _RARITY * surprise(word))


def _other_pronunciation(word: str) -> Sounds:
    """A second way to say a word with as many sounds, as "live" has, or else the usual way."""
    usual, *others = pronunciations(word)
    if surprise(word) > _OBSCURE:
        others.append(from_letters(word))
    return next((sounds for sounds in others if len(sounds) == len(usual)), usual)


def _edits(words: Words) -> Edits:
    usual = edits_from_puzzle(sounds_of(words))
    other = edits_from_puzzle(tuple(sound for word in words for sound in _other_pronunciation(word)))
    return dataclasses.replace(usual, swap=np.minimum(usual.swap, other.swap + _OTHER_PRONUNCIATION))


def _priced(match: Match, puzzle: Words, boundaries: list[int]) -> Match:
    """A puzzle's writer avoids the answer's words and moves their boundaries."""
    word, start, end, cost = match
    cost += _PUZZLES_WORD * (word in puzzle) + _KEPT_BOUNDARY * (end in boundaries)
    return Match(word, start, end, cost + _RUDE * (word in rude_terms()) - _RARITY_REFUND * surprise(word))


def _link(before: Words, word: str) -> float:
    if len(before) > 1:
        return _LANGUAGE * surprise(word, before[-1], before[-2])
    as_fragment = surprise(word, *before)
    return _LANGUAGE * (as_fragment + _AS_SENTENCE * (surprise(word, *before, START) - as_fragment))


@functools.cache
def _least_link(word: str) -> float:
    return _LANGUAGE * _LEAST_SURPRISE * surprise(word)


_SEARCH = Search(_link, _least_link, beam=50, most_alike=8, margin=20.0)
