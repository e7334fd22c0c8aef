"""The pages that are open, and sending to them from any thread."""

import asyncio
import contextlib

import msgspec
from msgspec import Struct

_MOST_WAITING = 300


class Page:
    """One socket. Make it on the server's loop."""

    def __init__(self) -> None:
        self.watching = False
        self.peeking = False
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, message: Struct) -> None:
        text = msgspec.json.encode(message).decode()
        with contextlib.suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._enqueue, text)

    async def next_message(self) -> str | None:
        """None if the page has fallen so far behind that it should connect afresh."""
        return await self._outbox.get()

    def _enqueue(self, text: str) -> None:
        if (waiting := self._outbox.qsize()) <= _MOST_WAITING:
            self._outbox.put_nowait(text if waiting < _MOST_WAITING else None)


class Audience:
    """Changed on the server's loop alone. Other threads may read it, since `pages` is replaced whole."""

    def __init__(self) -> None:
        self.pages: tuple[Page, ...] = ()
        self.lead: Page | None = None
        """The one watching page that makes the sounds and lends its microphone."""

    def add(self, page: Page) -> None:
        self.pages = (*self.pages, page)

    def remove(self, page: Page) -> None:
        self.pages = tuple(each for each in self.pages if each is not page)

    def set_watching(self, page: Page, watching: bool) -> None:
        page.watching = watching
        page.peeking &= watching
        if self.lead is None or not self.lead.watching:
            self.lead = next((each for each in self.pages if each.watching), None)
