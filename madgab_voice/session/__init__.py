"""The loop that joins speech, the judge and the rules."""
