"""From a file, or from plain data, to a sector that is sure to build."""

from pathlib import Path
from typing import Any

import msgspec

from sheets.model.records import Sector
from sheets.store.findings import MOST_MISTAKES, Finding
from sheets.store.validate import examined
from sheets.support.errors import SheetsError, warn
from sheets.support.files import parse_toml, plain_errors, read_text
from sheets.support.words import counted

FILE_NAME = "sector.toml"

_WARNINGS_SHOWN = 50


def sector_file(path: Path) -> Path:
    """The campaign that the user means by a file or its folder."""
    with plain_errors("read", path):
        file = path / FILE_NAME if path.is_dir() else path
        if file.exists():
            return file
    raise SheetsError(
        f"There is no campaign at {file}. Name a {FILE_NAME} or its folder, "
        "or roll one with `sheets new`."
    )


def load(path: Path) -> Sector:
    file = sector_file(path)
    text = read_text(file)
    return sector_from(parse_toml(text, file), file, text)


def checked(sector: Sector) -> Sector:
    """A checked copy of a sector that a program has changed, with ids for any new places."""
    try:
        data = msgspec.to_builtins(sector)
    except TypeError as error:
        raise SheetsError(f"The sector holds something that its file can't: {error}.") from error
    return sector_from(data, "The sector")


def sector_from(data: Any, source: str | Path, text: str = "") -> Sector:
    """Check data shaped like the file. Given its TOML text too, messages have line numbers."""
    if not isinstance(data, dict) or not data.keys() & {"format", "sector", "system"}:
        raise SheetsError(
            f"{source} is not a campaign, which opens with `format = 1` and a [sector] table."
        )
    sector, findings = examined(data)
    for message in _messages(findings.warnings[:_WARNINGS_SHOWN], text):
        warn(f"{source}, {message}")
    if len(findings.warnings) > _WARNINGS_SHOWN:
        warn(f"{source} has {len(findings.warnings) - _WARNINGS_SHOWN:,} more like these.")
    if sector is None:
        count = len(findings.mistakes)
        at_least = "at least " if count == MOST_MISTAKES else ""
        rows = "".join(f"\n  {message}" for message in _messages(findings.mistakes, text))
        raise SheetsError(f"{source} has {at_least}{counted(count, 'mistake')}:{rows}")
    return sector


def _messages(findings: list[Finding], text: str) -> list[str]:
    if not (findings and text):
        return [finding.message for finding in findings]
    from sheets.store.toml.outline import Outline

    outline = Outline(text)
    lines = sorted((outline.line_of(address), message) for address, message in findings)
    return [f"line {line}: {message}" for line, message in lines]
