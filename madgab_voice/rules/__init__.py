"""The rules: state and an event in, state and effects out. No audio, no clock, no I/O."""
