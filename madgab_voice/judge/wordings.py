"""The wordings that count as a card's answer, and the words in them that matter less."""

import re

from madgab_voice.cards.card import Card
from madgab_voice.phonetics.text import Words, readings

ARTICLES = frozenset({"a", "an", "the"})
HESITATIONS = frozenset({"uh", "um", "er", "erm", "ah", "eh", "hmm", "hm", "mm", "huh", "uhm"})
NEGATIONS = frozenset({"no", "not", "never", "don't", "isn't", "can't", "won't"})
LIGHT_WORDS = frozenset({
    "am", "and", "are", "as", "at", "be", "but", "by", "can", "do", "does", "for", "from", "had", "has",
    "have", "he", "her", "him", "his", "i", "if", "in", "is", "it", "its", "it's", "me", "my", "of", "on",
    "or", "our", "she", "so", "than", "that", "them", "then", "there", "they", "this", "to", "us", "was",
    "we", "were", "will", "with", "you", "your",
})  # fmt: skip

_PRONOUNS = ("i", "you", "he", "she", "it", "we", "they", "that", "there", "what", "who", "where", "here")
_VERBS = ("do", "does", "did", "is", "are", "was", "were", "has", "have", "could", "should", "would")
_CONTRACTIONS = {
    "can't": "cannot", "cannot": "can not", "won't": "will not", "let's": "let us", "i'm": "i am",
    "gonna": "going to", "wanna": "want to", "gotta": "got to",
    **{f"{verb}n't": f"{verb} not" for verb in _VERBS},
    **{f"{who}'ll": f"{who} will" for who in _PRONOUNS[:7]},
    **{f"{who}'s": f"{who} is" for who in _PRONOUNS[2:] if who not in ("we", "they")},
    **{f"{who}'re": f"{who} are" for who in ("you", "we", "they")},
    **{f"{who}'ve": f"{who} have" for who in ("i", "you", "we", "they")},
    **{f"{who}'d": f"{who} would" for who in _PRONOUNS[:7]},
}  # fmt: skip
_EXPANSIONS = {long: short for short, long in _CONTRACTIONS.items()} | {"can not": "can't"}
_SHORT = re.compile(rf"(?<!\S)({'|'.join(_CONTRACTIONS)})(?!\S)")
_LONG = re.compile(rf"(?<!\S)({'|'.join(_EXPANSIONS)})(?= )")  # nobody ends on "there it's"


def wordings(card: Card) -> list[Words]:
    """The answer as written comes first; then other readings, listed wordings and contractions."""
    found: list[str] = []
    for text in (card.answer, *card.also):
        for words in readings(text):
            said = " ".join(words)
            expanded = _SHORT.sub(lambda match: _CONTRACTIONS[match[0]], said)
            found += [said, expanded, _LONG.sub(lambda match: _EXPANSIONS[match[0]], said)]
    return [tuple(said.split()) for said in dict.fromkeys(found)]
