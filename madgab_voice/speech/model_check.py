"""Finding damage in a Vosk model before it can crash this process."""

import subprocess
import sys
from pathlib import Path

from madgab_voice.errors import InputError
from madgab_voice.speech.listed_model import listed_model

_REQUIRED = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")
_TRIAL_SECONDS = 300


class BadModelError(InputError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"The model {path} cannot be used: {cause}.")
        self.cause = cause


def model_root(folder: Path) -> Path:
    """The folder itself, or the one model that unzipping left inside it."""
    for pattern in ("am", "*/am", "*/*/am"):
        found = [path.parent for path in folder.glob(pattern) if "__MACOSX" not in path.parts]
        if len(found) == 1:
            return found[0]
    return folder


def check_model(folder: Path) -> None:
    """Raise `BadModelError` unless the model is the listed one, or has passed a trial run."""
    listed = listed_model()
    different = listed.differences(folder)
    if not different:
        return
    if (folder / "graph/HCLG.fst").is_file() and not (folder / "graph/HCLr.fst").is_file():
        raise BadModelError(folder, "it has a fixed graph and cannot listen for a card; take a small model")
    for name in _REQUIRED:
        if not (folder / name).is_file():
            raise BadModelError(folder, f"it has no {name}")
    # People edit a model's settings and rebuild its graphs, but a copy that differs in a file or two
    # otherwise is a damaged one, which may well survive a trial run and crash later.
    changed = [name for name in different if not name.startswith("conf/")]
    if len(changed) <= len(listed.files) // 2:
        for name in changed:
            path = folder / name
            if not path.is_file():
                raise BadModelError(folder, f"it has no {name}")
            if not name.endswith(".fst") or path.stat().st_size == listed.files[name].size:
                raise BadModelError(folder, f"{name} is damaged")
    if not _survives_trial(folder):
        suspect = f" ({changed[0]} may be cut short)" if len(changed) == 1 else ""
        raise BadModelError(folder, f"it is damaged{suspect}, or is not an English model")


def _survives_trial(folder: Path) -> bool:
    command = [sys.executable, "-P", "-m", "madgab_voice.speech.model_trial", str(folder)]
    try:
        return not subprocess.run(
            command, capture_output=True, timeout=_TRIAL_SECONDS, check=False
        ).returncode
    except subprocess.TimeoutExpired:
        return False
