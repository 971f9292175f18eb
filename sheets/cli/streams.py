"""Standard output and error, when they lead to a file or a pipe that may stop taking bytes.

The job goes on regardless, so `sheets import … | head` still builds. A full disk is told of after.
"""

import errno
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


class _Outlet(io.FileIO):
    """After a write has failed, it discards the rest."""

    failure: OSError | None = None

    def write(self, content: Any, /) -> int:
        if not self.failure:
            try:
                return super().write(content)
            except OSError as error:
                self.failure = error
        return len(content)


@contextmanager
def guarded_streams() -> Iterator[None]:
    outlets: list[_Outlet] = []
    sys.stdout, sys.stderr = (_guarded(each, outlets) for each in (sys.stdout, sys.stderr))
    try:
        yield
    finally:
        for failure in (each.failure for each in outlets):
            if failure and failure.errno not in _READER_HAS_GONE:
                sys.exit(f"Error: The output was cut short: {failure.strerror}.")


def _guarded(stream: TextIO, outlets: list[_Outlet]) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):  # it was closed before we started
        return stream
    if not stream.isatty():
        outlets.append(_Outlet(stream.fileno(), "w", closefd=False))
        # The buffer also finishes a write that the disk took only part of.
        stream = io.TextIOWrapper(io.BufferedWriter(outlets[-1]), stream.encoding)
    # A name that the encoding lacks must not stop the job either.
    stream.reconfigure(errors="backslashreplace", line_buffering=True)
    return stream
