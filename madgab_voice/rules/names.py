"""How names and commands are compared."""

import unicodedata

BOTH = "both"

# The game's commands, and those that an interface takes in any game. A team cannot be called by one.
RESERVED = frozenset(
    {
        *("ready", "pass", "give up", "pause", "resume", "undo", "void", "that was right", "that was wrong"),
        *(BOTH, "repeat", "score", "help", "quit", "slower", "spell"),
    }
)


def name_key(name: str) -> str:
    """The same for "Red", "RED" and "red!". A name that is all punctuation is kept as it is."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    plain = "".join(" " if unicodedata.category(c).startswith("P") else c for c in folded)
    return " ".join(plain.split() or folded.split())
