"""Keeps out every other site and program that can reach this computer's ports."""

import secrets
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sheets.support import limits

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_MOST_BYTES = limits.UPLOAD_BYTES * 4 // 3 + 2**20  # as base 64, with the rest of its call
_NO_TOKEN = "Open Star Sheets at the whole address that it printed. That changes at each start."


class Guard:
    """A token is the first step of the path. A cookie would go to every port of this host."""

    def __init__(self, app: ASGIApp, port: int, tokens: Collection[str]) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
        self._tokens = [token.encode() for token in tokens]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers, is_call = Headers(scope=scope), scope["method"] == "POST"
        host, length = headers.get("host", ""), headers.get("content-length", "")
        # Another site can have its own name lead here, but can't change what the browser sends.
        if host not in self._hosts:
            return PlainTextResponse("Star Sheets answers only to 127.0.0.1 and localhost.", 403)
        if (is_call or "origin" in headers) and headers.get("origin") != f"http://{host}":
            return PlainTextResponse("Star Sheets answers only to its own pages.", 403)
        given = scope["path"].removeprefix("/").partition("/")[0].encode()
        if not any(secrets.compare_digest(given, token) for token in self._tokens):
            return PlainTextResponse(_NO_TOKEN, 403)
        if is_call and ("transfer-encoding" in headers or not length.isdecimal()):
            return PlainTextResponse("A call must give its length.", 411)
        if is_call and int(length) > _MOST_BYTES:
            megabytes = limits.UPLOAD_BYTES // 2**20
            return PlainTextResponse(f"That is over the limit of {megabytes} MB.", 413)
        return None
