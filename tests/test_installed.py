"""The wheel, away from the checkout."""

import shutil
import subprocess
import sys
import zipfile

from tests.support.recordings import ROOT

PACKAGED = {
    "madgab_voice": "madgab_voice",
    "cards": "madgab_voice/builtin_cards",
    "models": "madgab_voice/model_list",
}
NOT_PACKAGED = shutil.ignore_patterns("__pycache__", "README.md")


def test_the_wheel_holds_every_file_and_plays_the_built_in_cards(tmp_path):
    source, unpacked = tmp_path / "source", tmp_path / "unpacked"
    for folder in PACKAGED:
        shutil.copytree(ROOT / folder, source / folder, ignore=NOT_PACKAGED)
    wanted = {
        f"{inside}/{path.relative_to(source / folder).as_posix()}"
        for folder, inside in PACKAGED.items()
        for path in (source / folder).rglob("*.*")
    }
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, source], check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("madgab_voice-*.whl"))) as wheel:
        assert wanted - set(wheel.namelist()) == set()
        wheel.extractall(unpacked)
    script = (
        "import sys, madgab_voice.builtin_cards as c, madgab_voice.cli.app as a; print(c.__file__); a.main()"
    )
    command = [sys.executable, "-c", script, "practice", "--typed"]
    played = subprocess.run(command, cwd=unpacked, input="pass\n", capture_output=True, text=True, check=True)
    assert played.stdout.startswith(str(unpacked)) and played.stdout.count("Card: ") == 2
