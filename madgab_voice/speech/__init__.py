"""Microphones, audio files, recognisers and their models."""
