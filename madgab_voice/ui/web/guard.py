"""Keeping other web sites out. Any site can aim a browser, or its own name, at a loopback port."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Cache-Control": "no-cache",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = [name if port == 80 else f"{name}:{port}" for name in _NAMES]
        sockets = " ".join(f"ws://{host}" for host in self._hosts)
        self._headers = _HEADERS | {
            "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
            f"img-src 'self'; font-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; "
            "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
            await send(message)

        app = self._app if self._allows(Headers(scope=scope)) else self._refusal(scope)
        await app(scope, receive, send_with_headers)

    def _allows(self, headers: Headers) -> bool:
        """A browser always names the origin of a socket or an upload, so one without is no web site's."""
        host = headers.get("host", "").lower()
        return host in self._hosts and all(origin == f"http://{host}" for origin in headers.getlist("origin"))

    def _refusal(self, scope: Scope) -> ASGIApp:
        if scope["type"] == "websocket":
            return WebSocketClose()
        return PlainTextResponse(f"This game is played only from http://{self._hosts[0]}/", 403)
