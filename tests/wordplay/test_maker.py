import pytest
import vosk
from hypothesis import given, settings
from hypothesis import strategies as st

from madgab_voice.cards.card import Card
from madgab_voice.cards.fairness import faults
from madgab_voice.errors import InputError
from madgab_voice.phonetics.dictionary import look_up
from madgab_voice.phonetics.pronounce import sounds_of
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.wordplay.maker import audible_changes, make_puzzles
from madgab_voice.wordplay.word_lists import puzzle_words, rude_terms, sounds_rude

PHRASES = ["happy anniversary", "Statue of Liberty", "a piece of cake", "101 Dalmatians", "Don't give up!"]


def sounds(text):
    return sounds_of(spoken_words(text))


@pytest.mark.parametrize("answer", PHRASES)
def test_offers_are_fair_and_varied(answer):
    offers = make_puzzles(answer)
    assert [faults(Card(answer=answer, puzzle=offer)) for offer in offers] == [[]] * 5
    assert len({sounds(offer) for offer in offers}) == 5
    assert len({word for offer in offers for word in offer.split()}) >= 2 * len(offers[0].split())


@pytest.mark.parametrize("answer", PHRASES)
def test_first_offer_moves_boundaries_and_is_audibly_different(answer):
    (offer,) = make_puzzles(answer, 1)
    assert [len(sounds(word)) for word in offer.split()] != [len(sounds(word)) for word in answer.split()]
    assert audible_changes(sounds(offer), sounds(answer)) >= 2


def test_doubled_consonants_and_weak_vowels_are_not_audible():
    assert audible_changes(sounds("cake cup"), sounds("cake up")) == 0
    assert audible_changes(sounds("rose is"), sounds("rosa's")) == 0
    assert audible_changes(sounds("lake cap"), sounds("cake up")) == 2


def test_the_longest_phrase_gets_a_puzzle():
    answer = "the quick brown fox jumps over my lazy old dog " * 4
    (offer,) = make_puzzles(answer, 1)
    assert faults(Card(answer=answer, puzzle=offer)) == []


@settings(max_examples=40)
@given(st.text(max_size=20) | st.text("abcdefghijklmnopqrstuvwxyz' 19", max_size=20))
def test_any_text_gives_fair_puzzles_or_a_clear_error(answer):
    try:
        offers = make_puzzles(answer, 2)
    except InputError as error:
        assert "answer" in str(error)
    else:
        causes = {fault.cause for offer in offers for fault in faults(Card(answer=answer, puzzle=offer))}
        assert causes <= {"not_in_dictionary"}


def test_the_recogniser_knows_every_puzzle_word(model_folder):
    model = vosk.Model(str(model_folder))
    assert [word for word in puzzle_words() if model.vosk_model_find_word(word) < 0] == []


def test_puzzle_words_are_read_as_written():
    assert [word for word in puzzle_words() if not look_up(word) or spoken_words(word) != (word,)] == []
    assert not {"read", "live", "wind", "lead", "tear", "bow", "close", "use", "b", "john"} & {
        *puzzle_words()
    }


def test_no_puzzle_word_sounds_rude():
    rude = {sounds(term) for term in rude_terms()}
    assert {word for word in puzzle_words() if sounds(word) in rude} <= {"but", "come", "pea"}


@pytest.mark.parametrize(
    ("puzzle", "answer", "rude"),
    [
        ("hard on tea", "hardened", True),
        ("fish it", "fish head", True),
        ("finish it", "finish its", False),
        ("high dance sick", "hide and seek", False),
    ],
)
def test_words_that_meet_rudely_are_caught(puzzle, answer, rude):
    assert sounds_rude(spoken_words(puzzle), spoken_words(answer)) == rude


def test_first_offer_does_not_spell_out_the_answer():
    assert "happy" not in make_puzzles("happiness", 1)[0]
    assert not {"birth", "day"} & {*make_puzzles("birthday party", 1)[0].split()}
