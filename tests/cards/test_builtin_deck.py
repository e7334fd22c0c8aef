from collections import Counter

from madgab_voice.cards.decks import builtin_deck
from madgab_voice.phonetics.pronounce import sounds_of
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.wordplay.maker import LEAST_AUDIBLE_CHANGES, audible_changes
from madgab_voice.wordplay.word_lists import rude_terms, sounds_rude

CARDS = builtin_deck().cards


def test_there_are_enough_cards_and_every_row_is_read():
    assert len(CARDS) >= 600
    assert builtin_deck().problems == ()


def test_no_answer_or_puzzle_comes_twice():
    assert len({spoken_words(card.answer) for card in CARDS}) == len(CARDS)
    assert len({spoken_words(card.puzzle) for card in CARDS}) == len(CARDS)


def test_each_category_has_a_file_of_its_own_and_both_difficulties():
    sizes = Counter(card.category for card in CARDS)
    assert len(sizes) >= 8 and min(sizes.values()) >= 25
    assert len({(card.category, card.difficulty) for card in CARDS}) == 2 * len(sizes)
    for card, place in zip(CARDS, builtin_deck().places, strict=True):
        assert place.sheet == card.category.lower().replace(" ", "-") + ".tsv"


def test_about_half_are_hard():
    assert 0.4 < sum(card.difficulty == "hard" for card in CARDS) / len(CARDS) < 0.6


def test_every_card_has_a_hint_without_a_word_of_its_answer():
    assert [card for card in CARDS if not card.hint] == []
    assert [card for card in CARDS if set(spoken_words(card.hint)) & set(spoken_words(card.answer))] == []


def test_a_reading_differs_audibly_from_every_accepted_wording():
    for card in CARDS:
        puzzle = sounds_of(spoken_words(card.puzzle))
        for wording in (card.answer, *card.also):
            assert audible_changes(puzzle, sounds_of(spoken_words(wording))) >= LEAST_AUDIBLE_CHANGES, card


def test_no_puzzle_sounds_rude():
    for card in CARDS:
        puzzle = spoken_words(card.puzzle)
        assert not rude_terms() & set(puzzle) and not sounds_rude(puzzle, spoken_words(card.answer)), card
