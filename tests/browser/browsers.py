"""Chromium or, if `SHEETS_FIREFOX` has the path of one, an ordinary Firefox."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

FIREFOX = os.environ.get("SHEETS_FIREFOX")
needs_chromium = pytest.mark.skipif(bool(FIREFOX), reason="Only Chromium can be driven so.")

_DOWNLOADS = Path(tempfile.gettempdir(), f"star-sheets-downloads-{os.getpid()}")
_TENTHS_OF_A_SECOND = 900
# Or a viewer or a panel would take the focus from the page.
_QUIET_DOWNLOADS = {
    "pdfjs.disabled": True,
    "browser.download.alwaysOpenPanel": False,
    "browser.download.panel.shown": True,
}


@contextmanager
def launched():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (chromium or FIREFOX):
        give_up = pytest.fail if os.environ.get("SHEETS_REQUIRE_BROWSER") else pytest.skip
        give_up("Install chromium to run the browser tests.")
    with sync_playwright() as playwright:
        if FIREFOX:
            yield playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=FIREFOX,
                downloads_path=_DOWNLOADS,
                firefox_user_prefs=_QUIET_DOWNLOADS,
            )
        else:
            yield playwright.chromium.launch(executable_path=chromium)


def next_download(page, start, folder):
    """Calls `start`, and puts the download that comes of it in the folder."""
    if FIREFOX:
        return _watch_for_file(page, start, folder)
    with page.expect_download() as started:
        start()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def _watch_for_file(page, start, folder):
    """Firefox tells Playwright nothing of a download that a script has begun."""
    shutil.rmtree(_DOWNLOADS, ignore_errors=True)
    _DOWNLOADS.mkdir()
    start()
    for _ in range(_TENTHS_OF_A_SECOND):
        files = [each for each in _DOWNLOADS.iterdir() if each.stat().st_size]
        if files and files[0].suffix != ".part":
            return files[0].replace(folder / files[0].name)
        page.wait_for_timeout(100)
    pytest.fail("Nothing was downloaded.")
