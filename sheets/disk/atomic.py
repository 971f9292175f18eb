"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sheets.support.files import plain_errors


def write_atomically(path: Path, content: bytes) -> None:
    """Leave the old file or the whole new one, whatever happens on the way."""
    with staged(path, content):
        pass


@contextmanager
def staged(path: Path, content: bytes) -> Iterator[Path]:
    """Write the content beside the file, and put it in the file's place if the block ends well."""
    part = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    with plain_errors("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with part.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            yield part
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)
