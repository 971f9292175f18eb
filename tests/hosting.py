"""The static site for tests, on as plain a host as there is, and well down a path."""

import os
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

# The folder that `scripts/build_site.py` has made. With it, the app's tests are of the site.
SITE = os.environ.get("SHEETS_SITE") and Path(os.environ["SHEETS_SITE"]).absolute()
needs_server = pytest.mark.skipif(bool(SITE), reason="The static site has no server.")
needs_site = pytest.mark.skipif(not SITE, reason="Build the static site, and set SHEETS_SITE.")

_PATH = "/some/where/"


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        path = self.path.removeprefix(_PATH)
        self.directory, self.path = str(host.folder), f"/{path}"
        host.asked.append(path)
        if path.startswith("parts/"):
            host.open.wait()
        if host.withholds(path):
            self.send_error(503)
        else:
            super().do_GET()

    def end_headers(self):
        # Or the browser's own cache could pass for working offline.
        self.send_header("Cache-Control", self.server.caching)
        super().end_headers()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, folder, caching):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.caching = folder, caching
        self.address = f"http://127.0.0.1:{self.server_port}{_PATH}"
        self.asked = []
        self.withholds = lambda path: False
        self.open = threading.Event()  # Python's parts wait for it
        self.open.set()

    def handle_error(self, *_):
        """A page may go in the middle of a file."""

    def bytes_sent(self):
        files = (self.folder / (path or "index.html") for path in self.asked)
        return sum(file.stat().st_size for file in files if file.is_file())


@contextmanager
def hosting(folder=SITE, caching="no-store"):
    with Host(folder, caching) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.open.set()
            host.shutdown()
