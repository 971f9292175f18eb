"""Saving a sector file's history."""

import gzip
import shutil
from functools import lru_cache
from pathlib import Path

import msgspec

from sheets.disk.atomic import staged
from sheets.store.history import History, checksum_of
from sheets.support.files import plain_errors


def keep_version(history: History, content: bytes, like: Path) -> None:
    """It is written even if it is there, which mends a damaged copy."""
    _write(history.path_of(checksum_of(content)), _compressed(content), like)


def save_index(history: History, like: Path) -> None:
    _write(history.index_path, msgspec.json.format(msgspec.json.encode(history.index)), like)


def delete_unlisted(history: History) -> None:
    listed = {version.checksum for version in history.index.versions}
    with plain_errors("write", history.folder):
        for version in (*history.abandoned, *history.expired):
            if version.checksum not in listed:
                history.path_of(version.checksum).unlink(missing_ok=True)


@lru_cache(maxsize=1)  # one change's new version is the next one's old
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, 1, mtime=0)


def _write(path: Path, content: bytes, like: Path) -> None:
    """A private campaign's history is private too."""
    with staged(path, content) as part:
        shutil.copymode(like, part)
