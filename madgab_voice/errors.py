"""Errors whose message is meant for the user."""


class MadgabError(Exception):
    """A job could not be done. The command exits with status 1."""

    exit_status = 1


class InputError(MadgabError):
    """Something that the user supplied cannot be used. The command exits with status 2."""

    exit_status = 2
