"""Spelling by voice. Letters' own names sound too much alike, so it takes the radio alphabet."""

_WORDS = (
    *("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet", "kilo"),
    *("lima", "mike", "november", "oscar", "papa", "quebec", "romeo", "sierra", "tango", "uniform", "victor"),
    *("whiskey", "x ray", "yankee", "zulu"),
)
# A command is not named by its word, or else nobody could type the name "Mike".
ALPHABET = {word: f"letter {word[0]}" for word in _WORDS} | {"space": "letter space"}
LETTERS = {name: " " if word == "space" else word[0] for word, name in ALPHABET.items()}
"""From the name of each of those commands to what it writes."""
