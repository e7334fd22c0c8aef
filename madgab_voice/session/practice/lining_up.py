"""Which of the puzzle's sounds make which word of the answer."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass

from madgab_voice.cards.card import Card
from madgab_voice.phonetics.pronounce import sounds_of
from madgab_voice.phonetics.similarity import VOWELS
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.session.practice.views import Column, LinedUp

_SPELLINGS = {
    "AA": "ah", "AE": "a", "AH": "uh", "AO": "aw", "AW": "ow", "AY": "igh", "EH": "e", "ER": "er", "EY": "ay",
    "IH": "i", "IY": "ee", "OW": "oh", "OY": "oy", "UH": "uu", "UW": "oo", "DH": "th", "HH": "h", "JH": "j",
}  # fmt: skip
_FINAL_SPELLINGS = {"EH": "eh", "IH": "ih", "S": "ss"}  # "be", "hi" and "as" would be misread
_VOICELESS = ("P", "T", "K", "F", "TH")
_AKIN = ("P B", "T D", "K G", "F V TH DH", "S Z", "SH ZH CH JH", "M N NG", "R ER", "Y IY", "W UW")


@dataclass(frozen=True, slots=True)
class Link:
    """One sound of the puzzle, its word's place there, and the place of the answer's word that it serves."""

    sound: str
    puzzle_word: int
    answer_word: int


def links(card: Card) -> list[Link]:
    """By the cheapest edit from one to the other. A spare sound stays with the word before it."""
    puzzle, answer = _placed(card.puzzle), _placed(card.answer)
    costs = [[2 * (row + column) for column in range(len(answer) + 1)] for row in range(len(puzzle) + 1)]
    for (row, (said, _)), (column, (meant, _)) in itertools.product(enumerate(puzzle), enumerate(answer)):
        skip = min(costs[row][column + 1], costs[row + 1][column]) + 2
        costs[row + 1][column + 1] = min(skip, costs[row][column] + _cost(said, meant))
    found = []
    row, column = len(puzzle), len(answer)
    while row:
        sound, place = puzzle[row - 1]
        meant, word = answer[max(0, column - 1)]
        paired = column and costs[row][column] == costs[row - 1][column - 1] + _cost(sound, meant)
        if paired or costs[row][column] == costs[row - 1][column] + 2:
            found.append(Link(sound, place, word))
            row, column = row - 1, column - bool(paired)
        else:
            column -= 1
    return found[::-1]


def line_up(card: Card) -> LinedUp:
    linked = links(card)
    read = tuple(respell(sounds_of([word])) for word in spoken_words(card.puzzle))
    columns = tuple(
        Column(
            puzzle_sounds=_regrouped(link for link in linked if link.answer_word == place),
            answer_sounds=respell(sounds_of([word])),
            word=word,
        )
        for place, word in enumerate(spoken_words(card.answer))
    )
    message = f"You read: {' / '.join(read)}. Move the gaps: {'; '.join(map(_paired, columns))}."
    return LinedUp(message=message, read=read, columns=columns)


def respell(sounds: Iterable[str], ends_word: bool = True) -> str:
    """In ordinary letters: "hide" is "highd"."""
    *body, last = sounds
    spelled = [_SPELLINGS.get(sound, sound.lower()) for sound in (*body, last)]
    if ends_word and body and not (last == "S" and body[-1] in _VOICELESS):
        spelled[-1] = _FINAL_SPELLINGS.get(last, spelled[-1])
    return "".join(spelled).replace("ngk", "nk").replace("ngg", "ng")


def _paired(column: Column) -> str:
    if column.puzzle_sounds.replace("-", "") == column.answer_sounds:
        return f"{column.puzzle_sounds} ({column.word})"
    meant = f"{column.answer_sounds} ({column.word})"
    return f"{column.puzzle_sounds} is {meant}" if column.puzzle_sounds else meant


def _regrouped(linked: Iterable[Link]) -> str:
    pieces = [
        [link.sound for link in run] for _, run in itertools.groupby(linked, lambda link: link.puzzle_word)
    ]
    return "-".join(respell(piece, ends_word=piece is pieces[-1]) for piece in pieces)


def _placed(text: str) -> list[tuple[str, int]]:
    return [(sound, place) for place, word in enumerate(spoken_words(text)) for sound in sounds_of([word])]


def _cost(said: str, meant: str) -> int:
    """Against 2 for a sound that is spare or missing."""
    if said == meant:
        return 0
    if {said, meant} <= VOWELS or any({said, meant} <= set(kin.split()) for kin in _AKIN):
        return 1
    return 5 if {said, meant} & VOWELS else 3
