import errno
import os

import pytest

from madgab_voice import rules
from madgab_voice.errors import InputError, MadgabError
from madgab_voice.rules import events
from madgab_voice.session.journal import Journal
from tests.rules.table import Table

EVENTS = [
    events.Ready(at=1.0),
    events.Guess(at=3.25, card=1, verdict="correct", began=2.1),
    events.Pass(at=4.0),
]


@pytest.fixture
def path(tmp_path):
    journal = Journal.create(tmp_path / "game.jsonl", after(0))
    for event in EVENTS:
        journal.append(event)
    return journal.path


def after(count):
    game = Table(cards=4).game
    for event in EVENTS[:count]:
        game, _ = rules.apply(game, event)
    return game


def test_a_file_cut_at_any_byte_gives_its_whole_events_and_can_be_added_to(path):
    content = path.read_bytes()
    for size in range(content.index(b"\n"), len(content) + 1):
        path.write_bytes(content[:size])
        whole = content[: size + 1].count(b"\n") - 1
        journal, game = Journal.load(path)
        assert (game, path.read_bytes()) == (after(whole), content[:size])
        if whole < len(EVENTS):
            journal.append(EVENTS[whole])
            assert Journal.load(path)[1] == after(whole + 1)


def test_zeros_left_by_a_power_cut_are_dropped(path):
    path.write_bytes(path.read_bytes() + bytes(4096))
    journal, _ = Journal.load(path)
    journal.append(events.Pause(at=5.0))
    assert Journal.load(path)[1].paused


def test_a_file_saved_again_on_windows_is_read(path):
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    journal, game = Journal.load(path)
    journal.append(events.Pause(at=5.0))
    assert (game, Journal.load(path)[1].paused) == (after(3), True)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda lines: [], "format and version cannot be read"),
        (lambda lines: [lines[0][:50]], "format and version cannot be read"),
        (lambda lines: [b'{"format":"madgab-game","version":1}'], "line 1 cannot be read"),
        (lambda lines: [lines[0].replace(b"Ann", b"Anx"), *lines[1:]], "line 1 was changed"),
        (lambda lines: [*lines[:2], b"\xff\xfe\n", *lines[2:]], "line 3 cannot be read"),
        (lambda lines: [*lines[:2], lines[3]], "line 3 was changed, or a line before it is missing"),
        (lambda lines: [*lines, lines[3]], "line 5 was changed"),
        (lambda lines: [*lines, b"oops\n"], "line 5 cannot be read"),
        (lambda lines: [lines[0].replace(b'"version":1', b'"version":2')], "newer madgab-voice"),
    ],
)
def test_damage_or_a_newer_format_is_named_and_the_file_left_as_it_was(path, spoil, message):
    content = b"".join(spoil(path.read_bytes().splitlines(keepends=True)))
    path.write_bytes(content)
    with pytest.raises(InputError, match=f"game.jsonl.*{message}"):
        Journal.load(path)
    assert path.read_bytes() == content


def test_an_event_that_the_rules_refuse_is_damage(path):
    Journal.load(path)[0].append(events.Ready(at=5.0))
    with pytest.raises(InputError, match="line 5 does not follow"):
        Journal.load(path)


def test_a_full_disk_leaves_the_file_as_it_was_and_a_later_try_works(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (journal, _), content = Journal.load(path), path.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(MadgabError, match="the disk is full"):
        patch.setattr(os, "fsync", full)
        journal.append(events.Pause(at=5.0))
    assert path.read_bytes() == content
    journal.append(events.Pause(at=5.0))
    assert Journal.load(path)[1].paused
