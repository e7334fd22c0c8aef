"""The built-in decks and the board, installed as `madgab_voice.builtin_cards`."""
