"""Writing the campaign file, without ever losing the one that was there."""

import glob
import itertools
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sheets.actions.request import Request, Response, perform
from sheets.disk.atomic import staged
from sheets.disk.history import delete_unlisted, keep_version, save_index
from sheets.store.history import BY_HAND, Change, History
from sheets.store.read import FILE_NAME, SectorFile, file_of, read_file
from sheets.support import limits
from sheets.support.errors import SheetsError, warn
from sheets.support.files import check_value_count, plain_errors, read_bytes, real_path
from sheets.support.terms import command, option

T = TypeVar("T")

PATIENCE = 300  # seconds to wait for another command


def change_campaign(
    path: Path, request_for: Callable[[SectorFile], Request[T]], patience: float | None = None
) -> Response[T]:
    """Perform a request on the file as it now is, and save any change that comes of it."""
    with _locked(file_of(path), patience):
        file = read_file(path)
        response = perform(request_for(file))
        if response.change:
            _commit(file, response.change, keep_as=Path(f"{file.path}.bak"))
    return response


def create_campaign(path: Path, content: bytes, *, force: bool = False) -> Path:
    """Write a `.toml` file, or `sector.toml` in a folder."""
    with plain_errors("write", path):
        file = _file_for(path)
        if force and file.exists():
            with _locked(file):
                change = Change("replace the campaign", content)
                _commit(read_file(file), change, keep_as=_unused_name(file))
        else:
            _create(file, content)
    return file


def refuse_to_overwrite(path: Path) -> None:
    with plain_errors("write", path):
        file = _file_for(path)
        if file.exists():
            raise _taken(file)


def lock_file(file: Path) -> Path:
    real = real_path(file)
    return real.with_name(f".{real.name}.lock")


@contextmanager
def _locked(file: Path, patience: float | None = None) -> Iterator[None]:
    """Take turns with any other command that changes this file."""
    if sys.platform == "emscripten":  # each of a browser's workers has a copy of the folder
        yield
        return
    from filelock import FileLock, Timeout  # slow to import, and a first save has no need of it

    lock = FileLock(lock_file(file))
    with plain_errors("write", file):
        try:
            lock.acquire(timeout=patience or PATIENCE)
        except Timeout as error:
            raise SheetsError(
                f"Another command is still changing {file}. Try again when it has finished."
            ) from error
    try:
        yield
    finally:
        lock.release()


def _commit(file: SectorFile, change: Change, keep_as: Path) -> None:
    """Both versions are safe in the history before the file is touched."""
    path = Path(file.path)
    _check_size(path, change.content)
    real = path.resolve() if path.is_symlink() else path
    if not os.access(real, os.W_OK):
        raise SheetsError(f"{path} is read-only, so it was left as it is.")
    history = History(file)
    _sweep_parts(real, history)
    history.record(change)
    for content in (file.content, change.content):
        keep_version(history, content, like=real)
    with staged(real, change.content) as part, staged(keep_as, file.content) as old_part:
        shutil.copymode(real, part)
        shutil.copymode(real, old_part)
        _keep_abandoned_edits(history, path, besides=keep_as)
        # An editor takes no lock.
        if read_bytes(real) != file.content:
            raise SheetsError(f"{path} was saved by another program meanwhile. Try again.")
        save_index(history, like=real)
    delete_unlisted(history)


def _keep_abandoned_edits(history: History, file: Path, besides: Path) -> None:
    """A command can be run again, but what was typed can't."""
    for version in history.abandoned:
        if version.label == BY_HAND and history.path_of(version.checksum).exists():
            copy = _unused_name(file, besides)
            with staged(copy, history.content_of(version)) as part:
                shutil.copymode(file, part)
            warn(
                f"An edit by hand that you undid can no longer be redone. It is kept in {copy}.",
                file=copy,
            )


def _create(file: Path, content: bytes) -> None:
    _check_size(file, content)
    with staged(file, content):
        try:
            file.touch(exist_ok=False)  # of two commands at once, only one can claim the name
        except FileExistsError as error:
            raise _taken(file) from error


def _check_size(file: Path, content: bytes) -> None:
    if len(content) > limits.FILE_BYTES:
        raise SheetsError(
            f"{file} would pass the limit of {limits.FILE_BYTES // 2**20} MB, so it was not "
            "written. Split the sector, or shorten its notes."
        )
    check_value_count(content.decode(errors="replace"), file)


def _sweep_parts(file: Path, history: History) -> None:
    """Clear away what a killed command left."""
    with plain_errors("write", file):
        beside = file.parent.glob(f".{glob.escape(file.name)}.*.part")
        for part in (*beside, *history.folder.glob(".*.part")):
            part.unlink(missing_ok=True)


def _taken(file: Path) -> SheetsError:
    return SheetsError(
        f"{file} already holds a campaign. To print it again, use {command('build')}. To start "
        f"another, name another folder, or add {option('force')} to replace it (the old file is "
        "kept)."
    )


def _file_for(path: Path) -> Path:
    return path if path.suffix.lower() == ".toml" and not path.is_dir() else path / FILE_NAME


def _unused_name(file: Path, besides: Path | None = None) -> Path:
    """Not the `.bak` of the last change, which the next change would write over."""
    names = (file.with_name(f"{file.name}.old-{number}") for number in itertools.count(1))
    return next(name for name in names if name != besides and not name.exists())
