"""Serving a party on a loopback port until the program is told to stop."""

import errno
import signal
import socket
from collections.abc import Callable

import uvicorn

from madgab_voice.errors import MadgabError
from madgab_voice.ui.web.guard import Guard
from madgab_voice.ui.web.party import Party
from madgab_voice.ui.web.requests import MOST_BYTES
from madgab_voice.ui.web.routes import make_app

# The same port each time lets the browser remember names, settings and leave to use the microphone.
USUAL_PORT = 8642

_LOOPBACK = "127.0.0.1"
_PING_SECONDS = 5
_CLOSE_SECONDS = 2


def listen(port: int | None) -> socket.socket:
    """None is the usual port or, if that is taken, any free one."""
    try:
        return socket.create_server((_LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise MadgabError(
            f"Port {port} {cause}. Name another, or leave out --port to get a free one."
        ) from None


def make_server(party: Party, port: int) -> uvicorn.Server:
    config = uvicorn.Config(
        Guard(make_app(party), port),
        lifespan="off",
        log_config=None,
        log_level="critical",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=_CLOSE_SECONDS,
        ws_max_size=MOST_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
    )
    return uvicorn.Server(config)


def serve(party: Party, listener: socket.socket, announce: Callable[[str], None]) -> None:
    """`announce` gets the address. Returns, with the game saved, after Ctrl-C or a request to end."""
    port = listener.getsockname()[1]
    server = make_server(party, port)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), server.handle_exit)
    announce(f"http://{_LOOPBACK}:{port}/")
    party.open()
    try:
        server.run([listener])
    finally:
        party.close()
