"""A dispatcher in a process of its own, so that editing never waits for what it does."""

import asyncio
import multiprocessing
import signal
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

import msgspec

from sheets.model.records import Audience
from sheets.support import progress
from sheets.support.garbage import collect_seldom
from sheets.web.reply import Reply

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

    from sheets.web.campaigns import Campaigns

_BETWEEN_REPORTS = 0.15  # seconds
_DIED = Reply(error="That work stopped before it was done, perhaps for lack of memory.")


class Worker:
    """It takes one call at a time, and starts when it is first wanted."""

    def __init__(self, campaigns: "Campaigns") -> None:
        self._places = campaigns.folder, campaigns.named
        self._thread = ThreadPoolExecutor(1)
        self._process: BaseProcess | None = None

    async def answer(self, call: bytes, sender: Audience) -> bytes:
        return [line async for line in self.lines(call, sender)][-1]

    async def lines(self, call: bytes, sender: Audience = "referee") -> AsyncIterator[bytes]:
        """Lines of JSON: any progress, and then the reply. The work stops if nobody reads on."""
        loop, unwanted = asyncio.get_running_loop(), Event()
        queue: asyncio.Queue[tuple[bytes, bool]] = asyncio.Queue()

        def pass_on(line: bytes, is_last: bool) -> None:
            loop.call_soon_threadsafe(queue.put_nowait, (line, is_last))

        self._thread.submit(self._relay, (call, sender), pass_on, unwanted)
        try:
            is_last = False
            while not is_last:
                line, is_last = await queue.get()
                yield line + b"\n"
        finally:
            unwanted.set()

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._process:
            self._process.terminate()

    def _relay(
        self, call: tuple[bytes, Audience], pass_on: Callable[[bytes, bool], None], unwanted: Event
    ) -> None:
        if unwanted.is_set():
            return
        try:
            if not (self._process and self._process.is_alive()):
                self._start()
            self._connection.send(call)
            while True:
                line, is_last = self._connection.recv()
                pass_on(line, is_last)
                if is_last:
                    return
                self._connection.send(unwanted.is_set())
        except (EOFError, OSError):
            self._process = None
            pass_on(msgspec.json.encode(_DIED), True)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy other threads' locks
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, *self._places), daemon=True)
        self._process.start()
        theirs.close()


class _Unwanted(BaseException):
    """It passes every handler on its way out, as an interrupt does."""


def _serve(connection: "Connection", folder: Path, named: Path | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # before the imports, which take a second
    from sheets.web.campaigns import Campaigns
    from sheets.web.dispatch import Dispatcher

    collect_seldom()
    dispatcher, last_report = Dispatcher(Campaigns(folder, named)), 0.0

    def report(task: str, done: int, total: int) -> None:
        nonlocal last_report
        if time.monotonic() - last_report >= _BETWEEN_REPORTS:
            last_report = time.monotonic()
            connection.send((msgspec.json.encode({"progress": [task, done, total]}), False))
            if connection.recv():
                raise _Unwanted

    progress.listener.set(report)
    with suppress(EOFError, OSError):  # the server has gone
        while True:
            try:
                connection.send((dispatcher.answer(*connection.recv()), True))
            except _Unwanted:
                connection.send((b"{}", True))
            dispatcher.tidy()
