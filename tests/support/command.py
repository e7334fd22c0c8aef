"""Running the installed `madgab` command."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

MADGAB = shutil.which("madgab", path=Path(sys.executable).parent)


def madgab(*arguments, input="", env=None, status=0):
    """Run to the end, and check the exit status and that there was no traceback."""
    done = subprocess.run(
        [MADGAB, *map(str, arguments)],
        input=input,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert "Traceback" not in done.stderr and "this is a bug" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def require(program, package):
    """Skip, naming the Debian package, if a program is missing."""
    if not shutil.which(program):
        pytest.skip(f"needs the system package {package}")
