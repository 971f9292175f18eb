"""Putting a sector's pictures and chapters in its folder. No file that is there is replaced."""

from collections.abc import Iterable
from pathlib import Path

from sheets.disk.atomic import write_atomically
from sheets.model.records import Sector
from sheets.support.errors import warn
from sheets.support.files import plain_errors, read_bytes
from sheets.support.words import abridged, numbered_from
from sheets.view.own_pages import files_named

PICTURES = "pictures"
# Where each kind of file is put, by its ending.
FOLDERS = {
    **dict.fromkeys((".png", ".jpg", ".jpeg"), PICTURES),
    **dict.fromkeys((".md", ".markdown", ".txt"), "."),
    ".ttf": "fonts",
}
_MOST_NAMED = 6


def copy_attachments(sector: Sector, folder: Path) -> None:
    """For a sector that is saved in another folder."""
    copy_files(((name, read_bytes(path)) for name, path in files_named(sector).items()), folder)


def copy_files(files: Iterable[tuple[Path | str, bytes]], folder: Path) -> None:
    """Each has its path from the folder."""
    others = []
    for name, content in files:
        copy = folder / name
        with plain_errors("write", copy):
            if not copy.exists():
                write_atomically(copy, content)
            elif read_bytes(copy) != content:
                others.append(str(copy))
    if others:
        verb = "were" if others[1:] else "was"
        warn(f"{abridged(others, _MOST_NAMED)} {verb} there already, and {verb} not replaced.")


def add_attachment(wanted: Path, content: bytes) -> Path:
    """Under this name or, if other content has it, under the same with a number."""
    with plain_errors("write", wanted):
        path = next(
            each
            for each in map(wanted.with_stem, numbered_from(wanted.stem))
            if not each.is_symlink() and (not each.exists() or read_bytes(each) == content)
        )
    write_atomically(path, content)
    return path
