"""The app on this computer: Starlette and uvicorn, on loopback alone."""

import asyncio
import secrets
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from sheets.model.records import Audience
from sheets.support.assets import FONTS
from sheets.support.errors import SheetsError
from sheets.support.terms import option
from sheets.web.campaigns import Campaigns
from sheets.web.dispatch import Dispatcher
from sheets.web.guard import Guard
from sheets.web.html import STATIC
from sheets.web.page import Page
from sheets.web.worker import Worker

# A browser keeps unsaved typing by host and port, so the same port finds it after a restart.
USUAL_PORT = 7827
_LOOPBACK = "127.0.0.1"
_JSON = "application/json"


class Server:
    """It is listening, at `address`, as soon as it is made."""

    def __init__(self, campaigns: Campaigns, port: int | None) -> None:
        self._socket = _listen(port)
        port = self._socket.getsockname()[1]
        referee, players = secrets.token_urlsafe(24), secrets.token_urlsafe(24)
        start = Page(campaign=campaigns.first).link() if campaigns.first else ""
        self.address = f"http://{_LOOPBACK}:{port}/{referee}/{start}"

        self._dispatcher = Dispatcher(campaigns, players_address=f"../{players}/")
        self._thread = ThreadPoolExecutor(1)  # drawing is not thread-safe
        self._worker, self._television = Worker(campaigns), Worker(campaigns)
        calls = [
            Route("/call", self._call, methods=["POST"]),
            Route("/work", self._work, methods=["POST"]),
        ]
        mounts = [
            Mount(f"/{referee}", routes=[*calls, *self._routes("referee", "index.html")]),
            Mount(f"/{players}", routes=self._routes("players", "players.html")),
        ]
        self._app = Guard(Starlette(routes=mounts), port, [referee, players])

    def run(self) -> None:
        config = uvicorn.Config(
            self._app,
            log_level="critical",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        try:
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([self._socket])
        finally:
            self._worker.stop()
            self._television.stop()
            self._thread.shutdown(cancel_futures=True)

    def _routes(self, audience: Audience, first_page: str) -> list[Route | Mount]:
        async def page(_: Request) -> Response:
            return FileResponse(STATIC / first_page)

        async def television(request: Request) -> Response:
            reply = await self._television.answer(await request.body(), audience)
            return Response(reply, media_type=_JSON)

        return [
            Route("/", page),
            Route("/television", television, methods=["POST"]),
            Mount("/fonts", StaticFiles(directory=FONTS)),
            Mount("/", _Scripts(directory=STATIC)),
        ]

    async def _call(self, request: Request) -> Response:
        job = self._thread.submit(self._dispatcher.answer, await request.body())
        self._thread.submit(self._dispatcher.tidy)
        return Response(await asyncio.wrap_future(job), media_type=_JSON)

    async def _work(self, request: Request) -> Response:
        lines = self._worker.lines(await request.body())
        return StreamingResponse(lines, media_type="application/x-ndjson")


class _Scripts(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Windows may have been told that these are plain text, which no browser will run.
        if path.endswith(".js"):
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(SheetsError):
            return _listen(USUAL_PORT)
    try:
        return socket.create_server((_LOOPBACK, port or 0))
    except OSError as error:
        raise SheetsError(
            f"Port {port} is in use, or not open to you. Choose another with {option('port')}, or "
            "leave that out."
        ) from error
