"""Progress on a terminal, once the work has taken long enough to wonder about."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from sheets.support import progress

if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE = 1.0  # seconds


class _Bar:
    def __init__(self) -> None:
        self._started = time.monotonic()
        self._display: Progress | None = None

    def report(self, task: str, done: int, total: int) -> None:
        if done == total:
            self.clear()
        elif time.monotonic() - self._started >= PATIENCE:
            display = self._display or self._open()
            display.update(display.task_ids[0], description=task, completed=done, total=total)

    def clear(self) -> None:
        if self._display:
            self._display.stop()
            self._display = None

    def _open(self) -> "Progress":
        from rich.console import Console
        from rich.progress import Progress

        self._display = Progress(console=Console(stderr=True), transient=True)
        self._display.add_task("")
        self._display.start()
        return self._display


@contextmanager
def progress_bar() -> Iterator[None]:
    bar = _Bar()
    token = progress.listener.set(bar.report if sys.stderr.isatty() else None)
    try:
        yield
    finally:
        progress.listener.reset(token)
        bar.clear()
