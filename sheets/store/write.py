"""Writing the campaign file, without ever losing the one that was there."""

import glob
import itertools
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sheets.model.records import Sector
from sheets.store.document import document_text
from sheets.store.read import FILE_NAME
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.files import drafted, plain_errors, read_bytes

PATIENCE = 300  # seconds to wait for another command


def save(sector: Sector, path: Path, *, force: bool = False) -> Path:
    """Write the sector to a `.toml` file, or to `sector.toml` in a folder."""
    content = document_text(sector).encode()
    with plain_errors("write", path):
        file = _file_for(path)
        if force and file.exists():
            with locked(file):
                replace_keeping(file, read_bytes(file), content, _unused_name(file))
        else:
            _create(file, content)
    return file


def refuse_to_overwrite(path: Path) -> None:
    with plain_errors("write", path):
        file = _file_for(path)
        if file.exists():
            raise _taken(file)


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Take turns with any other command that changes this file."""
    from filelock import FileLock, Timeout  # slow to import, and a first save has no need of it

    real = file.resolve()
    lock = FileLock(real.with_name(f".{real.name}.lock"))
    with plain_errors("write", file):
        try:
            lock.acquire(timeout=PATIENCE)
        except Timeout as error:
            raise SheetsError(
                f"Another command is still changing {file}. Try again when it has finished."
            ) from error
    try:
        yield
    finally:
        lock.release()


def replace_keeping(file: Path, old: bytes, new: bytes, keep_as: Path) -> None:
    """Put new content in a locked file, and the old in another. Both are written, or neither."""
    _check_size(file, new)
    real = file.resolve() if file.is_symlink() else file
    if not os.access(real, os.W_OK):
        raise SheetsError(f"{file} is read-only, so it was left as it is.")
    _sweep_drafts(real)
    with drafted(real, new) as draft, drafted(keep_as, old) as old_draft:
        shutil.copymode(real, draft)
        shutil.copymode(real, old_draft)
        # An editor takes no lock.
        if read_bytes(real) != old:
            raise SheetsError(f"{file} was saved by another program meanwhile. Try again.")


def _create(file: Path, content: bytes) -> None:
    _check_size(file, content)
    with drafted(file, content):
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


def _sweep_drafts(file: Path) -> None:
    """Clear away what a killed command left."""
    with plain_errors("write", file):
        for draft in file.parent.glob(f".{glob.escape(file.name)}.*.part"):
            draft.unlink(missing_ok=True)


def _taken(file: Path) -> SheetsError:
    return SheetsError(
        f"{file} already holds a campaign. To print it again, use `sheets build`. To start "
        "another, name another folder, or add --force to replace it (the old file is kept)."
    )


def _file_for(path: Path) -> Path:
    return path if path.suffix.lower() == ".toml" and not path.is_dir() else path / FILE_NAME


def _unused_name(file: Path) -> Path:
    """Not the `.bak` of the last change, which the next change would write over."""
    names = (file.with_name(f"{file.name}.old-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())
