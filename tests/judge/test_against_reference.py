"""The fast search against one that tries every run of words with a textbook edit distance."""

from hypothesis import given, settings
from hypothesis import strategies as st

from madgab_voice import Card
from madgab_voice.judge.matcher import Matcher
from madgab_voice.judge.phrase import Phrase
from madgab_voice.judge.tolerance import SPOKEN
from madgab_voice.phonetics.keys import sound_keys

WORDS = ["hide", "high", "and", "dance", "seek", "sea", "gas", "station", "park", "dark", "i", "eye", "zorp"]
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(tuple)
talk = st.lists(st.sampled_from([*WORDS, "[unk]", "the"]), max_size=7).map(tuple)


def naive_sound(words):
    sounds = []
    for word in words:
        key = sound_keys(word)[0]
        own = [key[index : index + 2] for index in range(0, len(key), 2)]
        sounds += own[1:] if sounds[-1:] == own[:1] else own
    return "".join(sounds)


def naive_distance(first, second):
    row = list(range(len(second) + 1))
    for i, one in enumerate(first, 1):
        above, row = row, [i]
        for j, other in enumerate(second, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (one != other)))
    return row[-1]


@settings(max_examples=300)
@given(phrases, talk)
def test_the_nearest_window_is_the_one_that_a_full_search_finds(phrase, heard):
    runs = [
        (0, 0),
        *((start, end) for start in range(len(heard)) for end in range(start + 1, len(heard) + 1)),
    ]
    distances = [naive_distance(naive_sound(phrase), naive_sound(heard[start:end])) for start, end in runs]
    best = distances.index(min(distances))
    assert Phrase(phrase).nearest_window(heard) == (*runs[best], distances[best])


@settings(max_examples=300)
@given(talk, phrases, talk)
def test_the_answer_is_found_in_any_talk(before, answer, after):
    matcher = Matcher(Card(answer=" ".join(answer)), SPOKEN["strict"])
    assert matcher.match((*before, *answer, *after)).outcome == "correct"


@settings(max_examples=300)
@given(phrases, phrases, st.integers(1, 4), st.sampled_from(list(SPOKEN)))
def test_no_number_of_readings_wins(answer, puzzle, times, leniency):
    matcher = Matcher(Card(answer=" ".join(answer), puzzle=" ".join(puzzle)), SPOKEN[leniency])
    assert matcher.match(puzzle * times, blurred=True).outcome == (
        "correct" if answer == puzzle else "reading"
    )
