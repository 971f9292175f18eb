"""A whole campaign as one zip file: to keep, to send, or to bring back."""

import io
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from sheets.disk.attachments import FOLDERS, copy_files
from sheets.disk.campaign import create_campaign
from sheets.documents.output import OutputFile
from sheets.store.read import FILE_NAME
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.files import plain_errors

_SUFFIXES = {*FOLDERS, ".toml"}


def zipped(files: Iterable[OutputFile]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(file.name, file.content)
    return output.getvalue()


def data_files(folder: Path) -> dict[Path, Path]:
    """All that would be taken from an archive of this folder, by their paths from there."""
    paths = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return {name: path for name, path in paths.items() if _is_data(PurePosixPath(name.as_posix()))}


def unpack_campaign(archive: Path, folder: Path, *, force: bool) -> Path:
    """Gives the path of its sector file."""
    with plain_errors("read", archive), archive.open("rb") as source:
        others = unpacked(str(archive), source)
    file = create_campaign(folder, others.pop(FILE_NAME), force=force)
    copy_files(others.items(), file.parent)
    return file


def unpacked(name: str, source: BinaryIO) -> dict[str, bytes]:
    """By their paths from the sector file, which may be in a folder of the archive."""
    try:
        with zipfile.ZipFile(source) as archive:
            members = _members(name, archive)
            return {path: archive.read(member) for path, member in members.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise SheetsError(
            f"“{name}” is damaged, or has a password. Download it or zip it again."
        ) from error


def _members(name: str, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    paths = {PurePosixPath(each.filename.replace("\\", "/")): each for each in archive.infolist()}
    homes = [path.parent for path in paths if path.name == FILE_NAME]
    if len(homes) != 1:
        raise SheetsError(f"“{name}” must hold one campaign, with its {FILE_NAME}.")
    inside = {p.relative_to(homes[0]): paths[p] for p in paths if p.is_relative_to(homes[0])}
    members = {path.as_posix(): inside[path] for path in inside if _is_data(path)}
    size = sum(each.file_size for each in members.values())
    if size > limits.ZIP_BYTES or len(members) > limits.ZIP_FILES:
        limit = f"{limits.ZIP_FILES:,} files or {limits.ZIP_BYTES // 2**20} MB"
        raise SheetsError(f"“{name}” is over the limit of {limit}.")
    for path, member in members.items():
        if member.file_size > limits.FILE_BYTES:
            limit = f"{limits.FILE_BYTES // 2**20} MB"
            raise SheetsError(f"“{path}”, in “{name}”, is over the limit of {limit}.")
    return members


def _is_data(path: PurePosixPath) -> bool:
    """No way out of the folder, and no hidden file, such as a history."""
    is_plain = not path.anchor and not any(part[0] == "." or ":" in part for part in path.parts)
    return is_plain and path.suffix.lower() in _SUFFIXES
