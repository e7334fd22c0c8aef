import errno
import json
import os
import subprocess
import sys

import pytest

from madgab_voice.errors import InputError, MadgabError
from madgab_voice.session import storage
from madgab_voice.session.storage import JsonFile, lock_for

COUNT_TO_40 = """
import pathlib, sys
from madgab_voice.session.storage import JsonFile
file = JsonFile(path=pathlib.Path(sys.argv[1]), format="count", version=1, shape=int, empty=int)
for _ in range(40):
    file.update(lambda n: n + 1)
"""


@pytest.fixture
def file(tmp_path):
    return JsonFile(path=tmp_path / "new" / "count.json", format="count", version=1, shape=int, empty=int)


def test_a_value_is_kept_with_its_format_and_version(file):
    assert (file.read(), file.update(lambda n: n + 5), file.read()) == (0, 5, 5)
    assert json.loads(file.path.read_text()) == {"format": "count", "version": 1, "data": 5}


def test_a_file_saved_again_by_an_editor_is_read(file):
    file.update(lambda _: 1)
    file.path.write_bytes(b'\xef\xbb\xbf{\r\n "data": 7,\r\n "version": 1,\r\n "format": "count"\r\n}')
    assert file.read() == 7


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "damaged"),
        (b"\xff\xfe", "damaged"),
        (b'{"format":"count","version":1,"data":"x"}', "damaged"),
        (b'{"format":"other","version":1,"data":1}', "not a count file"),
        (b'{"format":"count","version":2,"data":[]}', "newer madgab-voice"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_left_as_it_was(file, content, message):
    file.update(lambda _: 1)
    file.path.write_bytes(content)
    with pytest.raises(InputError, match=f"count.json.*{message}"):
        file.update(lambda n: n + 1)
    assert file.path.read_bytes() == content


def test_a_full_disk_leaves_the_old_value_and_no_litter(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file.update(lambda _: 1)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MadgabError, match="the disk is full"):
        file.update(lambda _: 2)
    assert (file.read(), list(file.path.parent.glob("*.tmp"))) == (1, [])


def test_a_lock_that_is_never_released_is_reported(file, monkeypatch):
    file.update(lambda _: 1)
    monkeypatch.setattr(storage, "LOCK_SECONDS", 0.01)
    with lock_for(file.path), pytest.raises(MadgabError, match="another program"):
        file.update(lambda _: 2)


def test_programs_at_once_lose_none_of_each_others_changes(file):
    programs = [subprocess.Popen([sys.executable, "-c", COUNT_TO_40, file.path]) for _ in range(2)]
    assert ([program.wait() for program in programs], file.read()) == ([0, 0], 80)
