"""The app with no server: a dispatcher in a browser's worker, which `worker.js` calls."""

import importlib
import sys
from collections.abc import Callable, Collection
from pathlib import Path
from types import ModuleType

from sheets.model.records import Audience
from sheets.support import progress
from sheets.support.garbage import collect_seldom


class _NotFetched(BaseException):
    """It passes every handler on its way out, as an interrupt does."""


class _Unfetched:
    """The last place where an import looks. Python can't wait for a download, so the call stops."""

    def __init__(self, modules: Collection[str]) -> None:
        self._modules = modules

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in self._modules:
            raise _NotFetched(name)


class Browser:
    def __init__(
        self, folder: str, later: Collection[str], report: Callable[[str, int, int], None]
    ) -> None:
        """`later` has the modules that are fetched only once they are imported."""
        collect_seldom()
        _stand_in_for_pillow()
        sys.meta_path.append(_Unfetched(set(later)))
        progress.listener.set(report)
        from sheets.web.campaigns import Campaigns
        from sheets.web.dispatch import Dispatcher

        self._dispatcher = Dispatcher(Campaigns(Path(folder), in_browser=True), "players.html")

    def answer(self, message: str, sender: Audience) -> tuple[str, str]:
        """The reply; or else none, and the module to fetch before the call is made again."""
        self._dispatcher.tidy()
        try:
            return self._dispatcher.answer(message.encode(), sender).decode(), ""
        except _NotFetched as stop:
            importlib.invalidate_caches()
            return "", str(stop)


def _stand_in_for_pillow() -> None:
    """reportlab imports it, though only for pictures, which we put in a PDF ourselves."""
    for name in ("PIL", "PIL.Image"):
        sys.modules[name] = ModuleType(name)
