"""Judging a typed guess: the same matcher, after mending slips of the keyboard."""

from rapidfuzz.distance import OSA, Levenshtein

from madgab_voice.cards.card import Card
from madgab_voice.errors import InputError
from madgab_voice.judge.matcher import Matcher
from madgab_voice.judge.tolerance import TYPED
from madgab_voice.judge.verdict import Verdict
from madgab_voice.phonetics.common import is_common
from madgab_voice.phonetics.dictionary import look_up
from madgab_voice.phonetics.hypothesis import UNKNOWN
from madgab_voice.phonetics.keys import share_a_metaphone_key, sound_keys
from madgab_voice.phonetics.text import Words, readings

MOST_CHARACTERS = 2000


def judge_text(guess: str, card: Card) -> Verdict:
    """Judge a typed guess. Homophones and misspellings pass; another real word does not."""
    if len(guess) > MOST_CHARACTERS:
        raise InputError(
            f"The guess is too long: {len(guess)} characters, and the most is {MOST_CHARACTERS}."
        )
    matcher = Matcher(card, TYPED)
    wordless = (UNKNOWN,) if guess.strip() else ()
    matches = [matcher.match(_mend(words, matcher) or wordless) for words in readings(guess)]
    best = max(matches, key=lambda match: (match.outcome.rank, match.score))
    return Verdict(outcome=best.outcome, heard=guess.strip(), score=round(best.score, 3), reason=best.reason)


def _mend(words: Words, matcher: Matcher) -> Words:
    # The puzzle's words win a tie, so that a slip in typing it out does not turn it into the answer.
    known = list(
        dict.fromkeys([*matcher.puzzle_words, *(word for each in matcher.wordings for word in each)])
    )

    def mended(word: str) -> str:
        if word in known or is_common(word):
            return word
        meant = [other for other in known if _is_misspelling(word, other)]
        return min(
            meant, key=lambda other: (OSA.distance(word, other), _sounds_apart(word, other)), default=word
        )

    unspaced = {"".join(phrase): phrase for phrase in (*matcher.wordings, matcher.puzzle_words)}
    return tuple(piece for word in words for piece in unspaced.get(word) or (mended(word),))


def _sounds_apart(first: str, second: str) -> int:
    return Levenshtein.distance(sound_keys(first)[0], sound_keys(second)[0])


def _is_misspelling(typed: str, meant: str) -> bool:
    slips = OSA.distance(typed, meant)
    if slips == 1 and sorted(typed) == sorted(meant):
        return True
    sounds_apart = _sounds_apart(typed, meant)
    if look_up(typed):  # a rare word or a surname, which is a slip only in a long word of the same sound
        return len(meant) >= 6 and slips == 1 and sounds_apart <= 1 and share_a_metaphone_key(typed, meant)
    if len(meant) >= 3 and slips <= 1 + len(meant) // 8:
        return True
    return share_a_metaphone_key(typed, meant) and sounds_apart <= len(meant) // 3  # spelled by ear
