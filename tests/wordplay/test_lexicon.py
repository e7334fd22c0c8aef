import functools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from madgab_voice.wordplay.lexicon import Breadth, Lexicon
from madgab_voice.wordplay.sound_model import CODES, edits_from_answer, edits_from_puzzle

BUDGET = 9.95
sounds = st.lists(st.sampled_from(["AH", "ER", "R", "T", "D", "HH"]), min_size=1, max_size=4).map(tuple)


def plain_cost(word, edits, start, end):
    """The same edits by recursion. One sound may be skipped before a word, and two after each of its own."""

    @functools.cache
    def rest(index, place, skips):
        if place > end:
            return math.inf
        ways = [edits.skip[place] + rest(index, place + 1, skips - 1)] if skips else []
        if index == len(word):
            return 0 if place == end else min(ways, default=math.inf)
        for used, table in enumerate((edits.insert, edits.swap, edits.fuse)):
            ways.append(table[place, CODES[word[index]]] + rest(index + 1, place + used, 2))
        return min(ways)

    return rest(0, start, 1)


@given(
    st.sets(sounds, min_size=1, max_size=6), sounds, st.sampled_from([edits_from_puzzle, edits_from_answer])
)
def test_the_trie_agrees_with_a_plain_search(words, phrase, model):
    edits = model(phrase)
    lexicon = Lexicon("\n".join(" ".join(("-".join(word), *word)) for word in sorted(words)), lambda _: 0.0)
    found = {match[:3]: match.cost for match in lexicon.matches(edits, Breadth(BUDGET, 0, len(words)))}
    expected = {
        ("-".join(word), start, end): cost
        for word in words
        for end in range(len(phrase) + 1)
        for start in range(end)
        if (cost := plain_cost(word, edits, start, end)) < BUDGET
    }
    assert found == pytest.approx(expected)
