"""A folder of books and maps."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from sheets.disk.atomic import write_atomically
from sheets.documents.output import OutputFile
from sheets.support.errors import note, warn
from sheets.support.files import plain_errors
from sheets.support.words import abridged

_PLAYERS = "players"
_OURS = re.compile(r"map\.svg|(handout|leaflet|news|tonight)(-folded|-interior|-cover)?\.pdf")
_MOST_NAMED = 6


def write_files(folder: Path, files: Iterable[OutputFile]) -> dict[Path, str]:
    """Gives the path and the purpose of each."""
    written = {}
    for file in files:
        write_atomically(folder / file.name, file.content)
        written[folder / file.name] = file.purpose
    return written


def write_build(folder: Path, files: Iterable[OutputFile]) -> list[Path]:
    """For a sector that a program may have changed: a new handout is the only sign of that."""
    handout = folder / _PLAYERS / "handout.pdf"
    with plain_errors("write", handout):
        before = handout.read_bytes() if handout.is_file() else None
        written = write_files(folder, files)
        if handout.read_bytes() != before:
            remove_outdated(folder, handout.stat().st_mtime, written)
    return list(written)


def remove_outdated(folder: Path, changed_at: float, fresh: Collection[Path] = ()) -> None:
    """Our files for players that are older than the sector may show what has since been hidden."""
    with plain_errors("write", folder / _PLAYERS):
        others = (path for path in _players_files(folder, "*") if path not in fresh)
        older = [path for path in others if path.stat().st_mtime <= changed_at]
    _remove([path for path in older if _OURS.fullmatch(path.name)])
    copies = [str(p) for p in older if p.suffix == ".pdf" and not _OURS.fullmatch(p.name)]
    if copies:
        warn(
            f"The sector has changed since you saved {abridged(copies, _MOST_NAMED)}, which may "
            "show what you have hidden."
        )


def remove_earlier_tonight(folder: Path, fresh: Collection[Path]) -> None:
    """If the players have no pages tonight, or no folded ones, the last night's must not stay."""
    earlier = (path for path in _players_files(folder, "tonight*") if path not in fresh)
    _remove([path for path in earlier if _OURS.fullmatch(path.name)])


def _players_files(folder: Path, pattern: str) -> list[Path]:
    return sorted(filter(Path.is_file, (folder / _PLAYERS).glob(pattern)))


def _remove(paths: list[Path]) -> None:
    for path in paths:
        with plain_errors("write", path):
            path.unlink()
        note(f"Removed {path}, which was out of date.")
