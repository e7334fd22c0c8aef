"""Interfaces. Each draws a view and sends commands, and decides nothing."""
