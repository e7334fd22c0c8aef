"""Text to words, sounds and Metaphone keys."""
