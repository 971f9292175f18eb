"""A file that we wrote, for the closing summary."""

from pathlib import Path
from typing import NamedTuple

from sheets.support.files import write_atomically


class Written(NamedTuple):
    path: Path
    purpose: str


def write(path: Path, content: bytes | str, purpose: str) -> Written:
    write_atomically(path, content.encode() if isinstance(content, str) else content)
    return Written(path, purpose)
