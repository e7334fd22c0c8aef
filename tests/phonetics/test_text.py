import pytest
from hypothesis import given
from hypothesis import strategies as st

from madgab_voice.phonetics.dictionary import look_up
from madgab_voice.phonetics.pronounce import pronunciations, sounds_of
from madgab_voice.phonetics.text import readings, spoken_words


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("7-Eleven", "seven eleven"),
        ("Mr. & Mrs.", "mister and missus"),
        ("H2O", "h two o"),
        ("H₂O", "h two o"),
        ("1984", "nineteen eighty four"),
        ("2001", "two thousand and one"),
        ("The 1980s", "the nineteen eighties"),
        ("Crème brûlée", "creme brulee"),
        ("Don’t stop", "don't stop"),
        ("Rock 'n' roll", "rock and roll"),
        ("4th of July", "fourth of july"),
        ("20,000 Leagues", "twenty thousand leagues"),
        ("3.14", "three point one four"),
        ("$5", "five dollars"),
        ("#1 fan", "number one fan"),
        ("100%", "one hundred percent"),
        ("9:30", "nine thirty"),
        ("24/7", "twenty four seven"),
        ("007", "double oh seven"),
        ("World War II", "world war two"),
        ("U.S.A.", "u s a"),
        ("“Hello,” (world)! 🎉", "hello world"),
    ],
)
def test_text_is_read_as_spoken(written, spoken):
    assert " ".join(spoken_words(written)) == spoken


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("101", "one oh one"),
        ("911", "nine one one"),
        ("Wall St.", "wall street"),
        ("Henry VIII", "henry the eighth"),
    ],
)
def test_other_readings_are_offered(written, spoken):
    assert tuple(spoken.split()) in readings(written)


def test_dictionary_gives_every_pronunciation():
    assert look_up("read") == (("R", "EH", "D"), ("R", "IY", "D"))
    assert look_up("rea d") == ()


@pytest.mark.parametrize(
    ("word", "sounds"),
    [
        ("zorp", "Z AO R P"),
        ("blafe", "B L EY F"),
        ("moonboot", "M UW N B UW T"),
        ("banjo's", "B AE N JH OW Z"),
    ],
)
def test_unlisted_words_are_sounded_out(word, sounds):
    assert not look_up(word)
    assert " ".join(pronunciations(word)[0]) == sounds


@given(st.text() | st.text("0123456789,.:/$sthIVX' "))
def test_any_text_can_be_read(text):
    assert readings(text)[0] == spoken_words(text)
    assert all(sound.isupper() for sound in sounds_of(spoken_words(text)))
