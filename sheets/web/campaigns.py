"""The campaigns that the app may touch, which are those in one folder and any that was named."""

import itertools
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sheets.disk.campaign import create_campaign, lock_file
from sheets.disk.outputs import write_files
from sheets.documents.output import OutputFile
from sheets.store.history import INDEX, history_folder
from sheets.store.read import FILE_NAME, SectorFile, read_file
from sheets.support.errors import SheetsError
from sheets.support.files import plain_errors, real_path
from sheets.support.words import file_stem, numbered_from, one_line, slug
from sheets.web.snapshot import Snapshot, UnreadableError

_REMEMBERED = 2


class Listed(NamedTuple):
    name: str
    path: Path
    changed: float


class Campaigns:
    """A page knows a campaign by a name from this list, and can never give a path."""

    def __init__(self, folder: Path, named: Path | None = None, in_browser: bool = False) -> None:
        self.folder = folder
        self.named = named
        self.in_browser = in_browser  # where the folder is a copy of what its storage holds
        self._snapshots: dict[str, Snapshot] = {}

    @property
    def first(self) -> str:
        """The name of the one that was named, if one was."""
        files = self._files().items()
        return next((name for name, file in files if self.named and _is(file, self.named)), "")

    def listed(self) -> list[Listed]:
        """The latest first."""
        found = []
        for name, file in self._files().items():
            with suppress(OSError):
                found.append(Listed(name, file, file.stat().st_mtime))
        return sorted(found, key=lambda each: -each.changed)

    def path_of(self, name: str) -> Path:
        file = self._files().get(name)
        if file is None:
            place = "this browser" if self.in_browser else self.folder.absolute()
            raise UnreadableError(
                f"There is no campaign called “{one_line(name)}” in {place}. It may have been "
                "moved or deleted."
            )
        folder = real_path(file).parent if file is self.named else file.parent
        touched = file, lock_file(file), history_folder(file), history_folder(file) / INDEX
        if not all(is_inside(folder, each) for each in touched):
            raise SheetsError(
                f"{file} or its history is a link to somewhere outside its folder, which the app "
                "doesn't follow. Put a copy there in place of the link."
            )
        return file

    def current(self, name: str) -> Snapshot:
        return self.snapshot(read_file(self.path_of(name)))

    def snapshot(self, file: SectorFile) -> Snapshot:
        snapshot = self._snapshots.pop(file.path, None)
        if snapshot is None or snapshot.file != file:
            snapshot = Snapshot(file)
        self._snapshots[file.path] = snapshot
        if len(self._snapshots) > _REMEMBERED:
            del self._snapshots[next(iter(self._snapshots))]
        return snapshot

    def create(self, title: str, content: bytes, others: dict[str, bytes]) -> str:
        """`others` are the files that go with it, by their paths. Gives its name."""
        taken, names = self._files(), numbered_from(_nameable(slug(title)))
        with plain_errors("write", self.folder):
            name = next(n for n in names if n not in taken and not os.path.lexists(self.folder / n))
        create_campaign(self.folder / name, content)
        write_files(self.folder / name, itertools.starmap(OutputFile, others.items()))
        return name

    def _files(self) -> dict[str, Path]:
        with plain_errors("read", self.folder):
            files = {one_line(f.parent.name): f for f in self.folder.glob(f"*/{FILE_NAME}")}
        if self.named and not any(_is(file, self.named) for file in files.values()):
            # No folder has a slash in its name.
            files[f"/{self.named.absolute().parent.name}/{self.named.stem}"] = self.named
        return files


def _nameable(stem: str) -> str:
    """Without any letters that this computer's file names can't have."""
    encoding = sys.getfilesystemencoding()
    return file_stem(stem.encode(encoding, "ignore").decode(encoding))


def is_inside(folder: Path, path: Path | str) -> bool:
    return "\0" not in str(path) and real_path(Path(path)).is_relative_to(real_path(folder))


def _is(file: Path, other: Path) -> bool:
    return real_path(file.parent) / file.name == real_path(other.parent) / other.name
