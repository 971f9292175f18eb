"""A whole campaign as one zip file: to keep, to send, or to bring back."""

import io
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from sheets.documents.output import OutputFile
from sheets.store.read import FILE_NAME
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.files import read_bytes, real_path
from sheets.view.own_pages import files_named
from sheets.web.campaigns import is_inside
from sheets.web.snapshot import Snapshot
from sheets.web.uploads import FOLDERS

_SUFFIXES = {*FOLDERS, ".toml"}
_MOST_FILES = 5_000


def zipped(files: Iterable[OutputFile]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(file.name, file.content)
    return output.getvalue()


def own_files(snapshot: Snapshot) -> dict[Path, Path]:
    """All that the sector file names in its folder, by their paths from there."""
    folder, printing = real_path(snapshot.folder), snapshot.sector.printing
    paths = files_named(snapshot.sector)
    for path in map(Path, (printing.theme, printing.font)):
        if path.is_absolute() and is_inside(folder, path) and path.is_file():
            paths[real_path(path).relative_to(folder)] = path
    return paths


def packed(snapshot: Snapshot) -> bytes:
    paths = own_files(snapshot)
    others = (OutputFile(name.as_posix(), read_bytes(path)) for name, path in paths.items())
    return zipped([OutputFile(FILE_NAME, snapshot.file.content), *others])


def unpacked(name: str, content: bytes) -> dict[str, bytes]:
    """By their paths from the sector file, which may be in a folder of the archive."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = _members(name, archive)
            return {path: archive.read(member) for path, member in members.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise SheetsError(f"“{name}” is damaged, or has a password. Zip it again.") from error


def _members(name: str, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    paths = {PurePosixPath(each.filename.replace("\\", "/")): each for each in archive.infolist()}
    homes = [path.parent for path in paths if path.name == FILE_NAME]
    if len(homes) != 1:
        raise SheetsError(f"“{name}” must hold one campaign, with its {FILE_NAME}.")
    inside = {p.relative_to(homes[0]): paths[p] for p in paths if p.is_relative_to(homes[0])}
    members = {path.as_posix(): inside[path] for path in inside if _is_data(path)}
    size = sum(each.file_size for each in members.values())
    if size > limits.ALL_PICTURE_BYTES or len(members) > _MOST_FILES:
        megabytes = limits.ALL_PICTURE_BYTES // 2**20
        raise SheetsError(f"“{name}” is over the limit of {_MOST_FILES:,} files or {megabytes} MB.")
    return members


def _is_data(path: PurePosixPath) -> bool:
    """No way out of the folder, and no hidden file, such as a history."""
    is_plain = not path.anchor and not any(part[0] == "." or ":" in part for part in path.parts)
    return is_plain and path.suffix.lower() in _SUFFIXES
