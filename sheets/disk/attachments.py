"""Keeping a sector's pictures and chapters with it, when it is saved in another folder."""

from pathlib import Path

from sheets.disk.atomic import write_atomically
from sheets.model.records import Sector
from sheets.support.errors import warn
from sheets.support.files import plain_errors, read_bytes
from sheets.view.own_pages import files_named


def copy_attachments(sector: Sector, folder: Path) -> None:
    """A file that is there already is never replaced."""
    for name, original in files_named(sector).items():
        copy, content = folder / name, read_bytes(original)
        with plain_errors("write", copy):
            if not copy.exists():
                write_atomically(copy, content)
            elif read_bytes(copy) != content:
                warn(f"{copy} was there already, and stands in for {original}.", file=copy)
