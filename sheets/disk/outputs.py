"""A folder of books and maps."""

from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from sheets.disk.atomic import write_atomically
from sheets.documents.output import OutputFile
from sheets.model.records import Audience


def write_files(folder: Path, files: Iterable[OutputFile]) -> dict[Path, str]:
    """Gives the path and the purpose of each."""
    written = {}
    for file in files:
        write_atomically(folder / file.name, file.content)
        written[folder / file.name] = file.purpose
    return written


def books_older_than(sector_file: Path, folder: Path) -> list[str]:
    changed = sector_file.stat().st_mtime
    books = (folder / audience for audience in get_args(Audience))
    return sorted(
        str(path) for each in books for path in each.glob("*.pdf") if path.stat().st_mtime < changed
    )
