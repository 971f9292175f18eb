"""A file that has been made, for the caller to write or send."""

from typing import NamedTuple


class OutputFile(NamedTuple):
    name: str  # with any folders, as in `players/map.svg`
    content: bytes
    purpose: str = ""
