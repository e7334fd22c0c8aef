"""Where models, saves, settings and progress are kept."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """`MADGAB_HOME`, or the platform's data folder. It may not exist yet."""
    named = os.environ.get("MADGAB_HOME")
    return Path(named).expanduser() if named else platformdirs.user_data_path("madgab-voice", appauthor=False)
