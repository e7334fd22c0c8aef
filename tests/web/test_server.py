"""The guards and the command. Every request here goes to a server that the test started."""

import http.client
import json
import os
import signal
import socket
import sys

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from madgab_voice.cards.text_files import MOST_BYTES
from madgab_voice.cli.party import has_desktop
from madgab_voice.ui.web import server
from tests.support.command import madgab
from tests.web.party import Served

DESKTOP_SIGNS = ("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    env = {"MADGAB_HOME": str(tmp_path_factory.mktemp("home"))}
    running = Served("party", "--port", 0, "--no-browser", "--typed", env=env)
    yield running
    running.stop()


def fetch(served, method="GET", path="/", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", served.port, timeout=60)
    connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
    return connection.getresponse()


def open_socket(served, host=None, origin=None):
    """The connection is to the test's own port, whatever name the handshake gives."""
    line = socket.create_connection(("127.0.0.1", served.port))
    return connect(f"ws://{host or '127.0.0.1'}:{served.port}/socket", sock=line, origin=origin)


def next_of(page, kind):
    while (message := json.loads(page.recv(60)))["type"] != kind:
        pass
    return message


def test_the_page_may_load_nothing_from_elsewhere(served):
    response = fetch(served, Host=f"localhost:{served.port}")
    assert response.status == 200
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert fetch(served, path="/../party.py").status == 404


def test_another_host_or_origin_is_refused(served):
    for host in ("game.example", f"game.example:{served.port}", f"127.0.0.1.example:{served.port}", ""):
        assert fetch(served, Host=host).status == 403
    for origin in ("http://game.example", "null", "http://127.0.0.1:1", f"https://127.0.0.1:{served.port}"):
        assert fetch(served, "DELETE", "/deck", Origin=origin).status == 403
        with pytest.raises(InvalidStatus, match="403"), open_socket(served, origin=origin):
            pass
    rebound = f"http://game.example:{served.port}"
    with pytest.raises(InvalidStatus, match="403"), open_socket(served, "game.example", rebound):
        pass
    assert fetch(served, "DELETE", "/deck", Origin=served.address.rstrip("/")).status == 204


def test_uploads_and_messages_have_size_limits(served):
    assert fetch(served, "PUT", "/deck", Content_Length=str(MOST_BYTES + 1)).status == 413
    assert fetch(served, "PUT", "/deck", iter([bytes(MOST_BYTES + 1)])).status == 413
    with open_socket(served) as page, pytest.raises(ConnectionClosedError, match="1009"):
        page.send("x" * 70_000)
        next_of(page, "frame")


def test_a_message_that_makes_no_sense_is_answered_and_harms_nothing(served):
    with open_socket(served) as page:
        page.send('{"type": "watch", "watching": true}')
        for message in (
            "{",
            '{"type": "fly"}',
            '{"type": "audio_starts", "rate": 0}',
            '{"type": "line", "line": "\\ud800"}',
            '{"type": "start_game", "players": ["Ann"]}',
            '{"type": "resume_game"}',
            b"odd",
        ):
            page.send(message)
            assert next_of(page, "trouble")["message"]
        page.send('{"type": "buzz", "team": "Red"}')
        assert next_of(page, "frame")["stage"] == "setup"


def test_a_named_port_in_use_is_explained_and_the_usual_one_replaced(served, monkeypatch):
    assert f"Port {served.port} is in use" in madgab("party", "--port", served.port, status=1).stderr
    monkeypatch.setattr(server, "USUAL_PORT", served.port)
    with server.listen(None) as other:
        address, port = other.getsockname()
    assert address == "127.0.0.1" and port != served.port


def test_a_bad_deck_stops_the_command_before_it_serves(tmp_path):
    done = madgab("party", "--deck", tmp_path / "none.csv", status=2)
    assert done.stdout == "" and "There is no file" in done.stderr


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_ends_cleanly_while_the_model_is_loading(serve, with_model, no_sound_card, how):
    serve(env=no_sound_card).stop(how)


@pytest.mark.parametrize(
    ("platform", "signs", "expected"),
    [
        ("linux", [], False),
        ("linux", ["DISPLAY"], True),
        ("linux", ["WAYLAND_DISPLAY"], True),
        ("linux", ["DISPLAY", "SSH_CONNECTION"], False),
        ("darwin", [], True),
        ("darwin", ["SSH_TTY"], False),
    ],
)
def test_a_desktop_is_recognised(monkeypatch, platform, signs, expected):
    monkeypatch.setattr(sys, "platform", platform)
    for name in DESKTOP_SIGNS:
        monkeypatch.setenv(name, "set" if name in signs else "")
    assert has_desktop() is expected


def test_no_command_opens_the_page_on_a_desktop(tmp_path, no_sound_card):
    opened = tmp_path / "opened"
    os.mkfifo(opened)
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >"{opened}"\n')
    browser.chmod(0o755)
    desktop = dict.fromkeys(DESKTOP_SIGNS, "") | {"WAYLAND_DISPLAY": "none", "BROWSER": str(browser)}
    running = Served(env=desktop | no_sound_card)
    try:
        assert opened.read_text().strip() == running.address
    finally:
        running.stop()
