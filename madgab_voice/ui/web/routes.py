"""The page's files, its socket, and the address that takes a deck."""

import asyncio
import contextlib
import mimetypes
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from madgab_voice.cards.decks import builtin_deck, parse_deck
from madgab_voice.cards.drafts import AnswerSide
from madgab_voice.cards.text_files import MOST_BYTES
from madgab_voice.errors import MadgabError
from madgab_voice.ui.web.pages import Page
from madgab_voice.ui.web.party import Party, Trouble
from madgab_voice.ui.web.requests import read_request

_STATIC = Path(__file__).with_name("static")
_MOST_NAME_CHARACTERS = 200


def make_app(party: Party) -> Starlette:
    # Windows takes these from its registry, where they are often wrong, and browsers then refuse the files.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    app = Starlette(
        routes=[
            WebSocketRoute("/socket", _socket),
            Route("/deck", _deck, methods=["PUT", "DELETE"]),
            WebSocketRoute("/{other:path}", WebSocket.close),
            Mount("/", StaticFiles(directory=_STATIC, html=True)),
        ]
    )
    app.state.party = party
    return app


async def _deck(request: Request) -> Response:
    """PUT a file's bytes, with `name` and perhaps `answer_side` in the query. DELETE goes back to ours."""
    party: Party = request.app.state.party
    if request.method == "DELETE":
        party.use_deck(await run_in_threadpool(builtin_deck))
        return Response(status_code=204)
    name = request.query_params.get("name", "")[-_MOST_NAME_CHARACTERS:] or "The deck"
    try:
        side = msgspec.convert(request.query_params.get("answer_side") or None, AnswerSide | None)
        data = await _small_body(request)
        if data is None:
            return PlainTextResponse(f"{name} is too large: the most is {MOST_BYTES // 10**6} MB.", 413)
        party.use_deck(await run_in_threadpool(parse_deck, data, name, side))
    except (MadgabError, msgspec.ValidationError, ClientDisconnect) as error:
        return PlainTextResponse(str(error), 400)
    return Response(status_code=204)


async def _small_body(request: Request) -> bytes | None:
    if int(request.headers.get("content-length", 0)) > MOST_BYTES:
        return None
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > MOST_BYTES:
            return None
    return bytes(data)


async def _socket(socket: WebSocket) -> None:
    party: Party = socket.app.state.party
    await socket.accept()
    page = Page()
    party.join(page)
    writer = asyncio.create_task(_write(socket, page))
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            try:
                if message.get("text") is None:
                    party.take_audio(page, message["bytes"])
                else:
                    party.take(page, read_request(message["text"]))
            except MadgabError as error:
                page.send(Trouble(str(error)))
    finally:
        party.part(page)
        writer.cancel()


async def _write(socket: WebSocket, page: Page) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the reader sees the same end
        while text := await page.next_message():
            await socket.send_text(text)
        await socket.close()
