"""Putting a sector's pictures and chapters in its folder. No file that is there is replaced."""

from pathlib import Path

from sheets.disk.atomic import write_atomically
from sheets.model.records import Sector
from sheets.support.errors import warn
from sheets.support.files import plain_errors, read_bytes
from sheets.support.words import numbered_from
from sheets.view.own_pages import files_named

PICTURES = "pictures"
# Where each kind of file is put, by its ending.
FOLDERS = {
    **dict.fromkeys((".png", ".jpg", ".jpeg"), PICTURES),
    **dict.fromkeys((".md", ".markdown", ".txt"), "."),
    ".ttf": "fonts",
}


def copy_attachments(sector: Sector, folder: Path) -> None:
    """For a sector that is saved in another folder."""
    for name, original in files_named(sector).items():
        copy_attachment(original, read_bytes(original), folder / name)


def copy_attachment(original: Path, content: bytes, copy: Path) -> None:
    with plain_errors("write", copy):
        if not copy.exists():
            write_atomically(copy, content)
        elif read_bytes(copy) != content:
            warn(f"{copy} was there already, and stands in for {original}.", file=copy)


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
