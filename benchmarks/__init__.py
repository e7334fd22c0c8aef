"""Measurements of accuracy, speed and memory. Run them from the checkout with `python -m`."""
