"""Changing a campaign in play: change the model, and the file follows."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import Any

from sheets.model.records import Sector
from sheets.store.document import plain_data
from sheets.store.read import sector_file, sector_from
from sheets.store.toml.patch import patched
from sheets.store.toml.text import is_table_array
from sheets.store.validate import examined
from sheets.store.write import locked, replace_keeping
from sheets.support.errors import SheetsError
from sheets.support.files import decoded, parse_toml, read_bytes

# Worked out from other keys when they are left out, so a change to those must not move them.
_PINNED = ("id", "kind", "zone")


@contextmanager
def editing(path: Path) -> Iterator[Sector]:
    """The sector, to be changed in place. If the block ends well, the changes are saved."""
    file = sector_file(path)
    with locked(file):
        content = read_bytes(file)
        text = decoded(content, file)
        typed = parse_toml(text, file)
        sector = sector_from(typed, file, text)
        before = plain_data(sector)
        yield sector

        wanted = _merged(typed, before, plain_data(sector))
        if wanted is not typed:
            _refuse_if_unsound(wanted, file)
            mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
            new = mark + patched(text, typed, wanted).encode()
            replace_keeping(file, content, new, previous_version(file))


def previous_version(file: Path) -> Path:
    return file.with_name(f"{file.name}.bak")


def _merged(typed: Any, before: Any, after: Any) -> Any:
    """What was typed, changed only where the model has changed.

    Reading tidies letter case and fills gaps, and none of that belongs in the user's file.
    """
    if typed not in (None, "") and before == after:
        return typed
    if all(isinstance(each, dict) for each in (typed, before, after)):
        merged = {
            key: _merged(typed.get(key), before.get(key), value)
            for key, value in after.items()
            if key in typed or key in _PINNED or before.get(key) != value
        }
        return merged | {key: typed[key] for key in typed if key not in before and key not in after}
    if all(map(is_table_array, (typed, before, after))) and len(typed) == len(before):
        tables = list(zip_longest(typed, before, after))[: len(after)]
        return [_merged(*versions) for versions in tables]
    return after


def _refuse_if_unsound(data: dict[str, Any], file: Path) -> None:
    sector, findings = examined(data)
    if sector is None:
        raise SheetsError(
            f"{file} was left as it is, because the change would put a mistake in it: "
            f"{findings.mistakes[0].message}"
        )
