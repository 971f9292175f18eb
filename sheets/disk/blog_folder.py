"""Filling a folder that may hold an earlier run's files, and the user's own.

An earlier file may show what has since been hidden, so all of them go. A list of checksums in the
folder tells them from files that the user has added or edited, which are never touched.
"""

import hashlib
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from sheets.disk.atomic import write_atomically
from sheets.documents.blog.pictures import IMAGES
from sheets.documents.output import OutputFile
from sheets.support.errors import SheetsError, warn
from sheets.support.files import plain_errors, read_text
from sheets.support.terms import option
from sheets.support.words import abridged

_LIST = ".written.txt"
# Whatever the list says, it can name nothing outside the folder.
_ENTRY = re.compile(rf"^([0-9a-f]{{64}})  ((?:{IMAGES}/)?[\w-]+\.\w+)\r?$", re.MULTILINE)
_DIAGRAM = re.compile(r"[0-9]{4,}[\w-]*\.(svg|png)")
_MOST_NAMED = 4


def refill(folder: Path, names: Collection[str], files: Iterable[OutputFile]) -> None:
    """`names` are those of the `files`, which are made only when their turn comes."""
    with plain_errors("write", folder):
        ours = _unchanged_files(folder)
        in_the_way = [name for name in names if name not in ours and (folder / name).exists()]
        if in_the_way:
            raise SheetsError(
                f"Nothing was written, since it would replace work of your own in {folder}: "
                f"{abridged(in_the_way, _MOST_NAMED)}. Rename or delete that, or choose a folder "
                f"with {option('out')}."
            )
        for name in ours:
            (folder / name).unlink()
        _write(folder, files)
        _warn_of_other_diagrams(folder, set(names))


def _unchanged_files(folder: Path) -> set[str]:
    if not (folder / _LIST).exists():
        return set()
    return {
        name
        for checksum, name in _ENTRY.findall(read_text(folder / _LIST))
        if (folder / name).is_file() and _checksum((folder / name).read_bytes()) == checksum
    }


def _write(folder: Path, files: Iterable[OutputFile]) -> None:
    write_atomically(folder / _LIST, b"")
    with (folder / _LIST).open("ab", buffering=0) as entries:
        for name, content, _ in files:
            # Listed first, so that a run that is cut short leaves no file unaccounted for.
            entries.write(f"{_checksum(content)}  {name}\n".encode())
            write_atomically(folder / name, content)


def _checksum(content: bytes) -> str:
    """Git on Windows changes line ends, which is no edit."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _warn_of_other_diagrams(folder: Path, fresh: Collection[str]) -> None:
    others = [
        path.name
        for path in sorted((folder / IMAGES).iterdir())
        if _DIAGRAM.fullmatch(path.name) and f"{IMAGES}/{path.name}" not in fresh
    ]
    if others:
        warn(
            f"Pictures that you have added or edited stay in {folder / IMAGES}, and may show what "
            f"you have since hidden: {abridged(others, _MOST_NAMED)}."
        )
