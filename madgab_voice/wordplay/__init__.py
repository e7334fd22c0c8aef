"""The solver and the puzzle maker."""
