"""The versions that a sector file has been through, for undo and redo.

They are kept whole and gzipped in a hidden folder beside the file, each under its checksum. A file
that is none of them has been edited by hand, and that edit becomes a step like any other.
"""

import gzip
import hashlib
import zlib
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from sheets.store.read import SectorFile
from sheets.support import limits
from sheets.support.errors import SheetsError, warn
from sheets.support.files import read_bytes

BY_HAND = "an edit by hand"
INDEX = "index.json"


class Change(msgspec.Struct, frozen=True):
    """New content for a sector file: a new step, or one step back or forward."""

    label: str
    content: bytes
    direction: Literal[-1, 0, 1] = 0


class Version(msgspec.Struct, frozen=True):
    checksum: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{32}\Z")]
    label: str = ""  # of the step that made it


class Index(msgspec.Struct):
    versions: list[Version] = []  # oldest first
    position: Annotated[int, msgspec.Meta(ge=0)] = 0  # of the one that the file holds


class History:
    """As it stands for this content of the file. Nothing here writes."""

    def __init__(self, file: SectorFile) -> None:
        self.folder = history_folder(Path(file.path))
        self.index_path = self.folder / INDEX
        self.index = _read_index(self.index_path)
        self.abandoned: list[Version] = []  # undone, and now past redoing
        self.expired: list[Version] = []
        self._catch_up(checksum_of(file.content))

    @property
    def done(self) -> list[Version]:
        return self.index.versions[1 : self.index.position + 1]

    @property
    def undone(self) -> list[Version]:
        return self.index.versions[self.index.position + 1 :]

    def path_of(self, checksum: str) -> Path:
        return self.folder / f"{checksum}.toml.gz"

    def content_of(self, version: Version) -> bytes:
        path = self.path_of(version.checksum)
        try:
            with gzip.open(path) as file:
                content = file.read(limits.FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            content = None
        if content is None or checksum_of(content) != version.checksum:
            raise SheetsError(f"That version can't be brought back: {path} is missing or damaged.")
        return content

    def record(self, change: Change) -> None:
        if change.direction:
            self.index.position += change.direction
        else:
            self._add(Version(checksum_of(change.content), change.label))

    def _catch_up(self, checksum: str) -> None:
        index = self.index
        # Next door is where a killed command leaves the file, as does copying the `.bak` over it.
        for position in (index.position, index.position - 1, index.position + 1):
            if (
                0 <= position < len(index.versions)
                and index.versions[position].checksum == checksum
            ):
                index.position = position
                return
        self._add(Version(checksum, BY_HAND if index.versions else ""))

    def _add(self, version: Version) -> None:
        self.abandoned += self.undone
        versions = [*self.index.versions[: self.index.position + 1], version]
        surplus = max(0, len(versions) - 1 - limits.UNDO_STEPS)
        self.expired += versions[:surplus]
        self.index = Index(versions[surplus:], len(versions) - surplus - 1)


def history_folder(file: Path) -> Path:
    real = file.resolve()
    return real.with_name(f".{real.name}.history")


def checksum_of(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=16).hexdigest()


def _read_index(path: Path) -> Index:
    if not path.exists():
        return Index()
    try:
        index = msgspec.json.decode(read_bytes(path), type=Index)
    except (msgspec.DecodeError, UnicodeDecodeError):
        index = None
    if index is None or index.position >= len(index.versions):
        warn(
            f"{path} is damaged, so undo starts afresh. The old versions stay beside it.", file=path
        )
        return Index()
    return index
