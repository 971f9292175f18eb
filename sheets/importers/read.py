"""From a file to a sector. Its format is told from what is in it, never from its name."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from sheets.generator.options import RollOptions
from sheets.importers import own_json, swn
from sheets.importers.complete import completed
from sheets.importers.legacy_sec import read_legacy_sec
from sheets.importers.report import Report
from sheets.importers.rows import draft_from
from sheets.importers.spreadsheet import read_spreadsheet
from sheets.importers.t5_column import read_t5_column
from sheets.importers.table import SourceTable
from sheets.importers.unreadable import unreadable
from sheets.model.records import Sector
from sheets.rules.load import rules_of
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.files import nested_too_deep, read_bytes

_OPENS_AS_JSON = re.compile(r"""\s*\{\s*["'}/]""")
_TITLE = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
_MOST_LINES = 2**20 + 1  # a spreadsheet may save every one of its empty rows


def import_sector(path: Path, asked: Mapping[str, Any]) -> tuple[Sector, Report]:
    """`asked` holds the `RollOptions` that the user chose, and none that were left alone."""
    # Names are too short and too strange to tell one code page from the next by.
    decoded = from_bytes(read_bytes(path), cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if decoded is None:
        raise unreadable(path)
    sector, report = _sector_in(str(decoded), path, asked)
    if decoded.encoding == "cp1252":
        report.remarks.append("The text is Windows-1252. If accents look wrong, save it as UTF-8.")
    return sector, report


def _sector_in(text: str, path: Path, asked: Mapping[str, Any]) -> tuple[Sector, Report]:
    data = _parsed_json(text, path) if _OPENS_AS_JSON.match(text) else None
    if own_json.is_own(data):
        return own_json.read_own(data, path, asked)

    # The number of systems can't be checked until the size of the map is known.
    early = {name: asked[name] for name in ("name", "seed", "size", "house") if name in asked}
    rules = rules_of(RollOptions(**early).empty_sector())
    if swn.is_export(data):
        draft = swn.read_export(data)
    elif data is None:
        draft = draft_from(_table_in(text, path), path, rules)
    else:
        raise unreadable(path)
    if not draft.name and path.stem[:1].isupper() and _TITLE.fullmatch(path.stem):
        draft.name = path.stem[: limits.NAME_LENGTH]
    return completed(draft, rules, asked), draft.report


def _parsed_json(text: str, path: Path) -> Any:
    too_deep = SheetsError(f"{path} is nested past the limit of {limits.NESTING} levels.")
    try:
        data = json.loads(text, strict=False)
    except RecursionError as error:
        raise too_deep from error
    except ValueError as error:
        raise SheetsError(f"{path} is not valid JSON: {error}. Export it again.") from error
    if nested_too_deep(data):
        raise too_deep
    return data


def _table_in(text: str, path: Path) -> SourceTable:
    lines = re.split(r"\r{0,2}\n|\r", text, maxsplit=_MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise SheetsError(f"{path} is over the limit of {_MOST_LINES:,} lines.")
    # Prose at the top of one format can look like the header of another, with no rows to fit it.
    unpromising = []
    for read in (read_spreadsheet, read_t5_column, read_legacy_sec):
        if table := read(lines):
            if any(row.seems_placed for row in table.rows):
                return table
            unpromising.append(table)
    if not unpromising:
        raise unreadable(path, lines)
    return unpromising[0]
