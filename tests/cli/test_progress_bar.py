import io
import sys

import pytest

from sheets.cli import progress_bar
from sheets.support.progress import tracked


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stream", "patience", "shown"),
    [(Terminal, 0, True), (Terminal, 999, False), (io.StringIO, 0, False)],
)
def test_only_long_work_on_a_terminal_shows_progress(monkeypatch, stream, patience, shown):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", stream())
    monkeypatch.setattr(progress_bar, "PATIENCE", patience)
    with progress_bar.progress_bar():
        assert list(tracked(range(3), "Counting")) == [0, 1, 2]
    written = sys.stderr.getvalue()
    assert "Counting" in written if shown else written == ""
