"""Cards, and reading and checking decks of them."""
