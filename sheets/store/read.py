"""From a file, or from plain data, to a sector that is sure to build."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from sheets.model.records import Sector, Source
from sheets.store.census import check_size
from sheets.store.findings import MOST_MISTAKES, Finding, Findings
from sheets.store.toml.pieces import parse_in_pieces
from sheets.store.validate import validated
from sheets.support.errors import SheetsError, notify, warn
from sheets.support.files import decoded, plain_errors, read_bytes
from sheets.support.terms import command
from sheets.support.toml_slips import warn_of_backslashes
from sheets.support.words import counted

FILE_NAME = "sector.toml"

_WARNINGS_SHOWN = 50
_FEW_OF_A_KIND = 3


class SectorFile(msgspec.Struct, frozen=True):
    """One version of a campaign's file."""

    path: str
    content: bytes

    @property
    def text(self) -> str:
        """Unless it is too large to be parsed."""
        text = decoded(self.content, Path(self.path))
        check_size(text, Path(self.path))
        return text


def file_of(path: Path) -> Path:
    """The campaign that the user means by a file or its folder."""
    with plain_errors("read", path):
        file = path / FILE_NAME if path.is_dir() else path
        if file.suffix.lower() == ".zip" and file.exists():
            raise SheetsError(f"{file} is zipped. Unpack it first, with {command('import')}.")
        if file.exists():
            return file
    raise SheetsError(
        f"There is no campaign at {file}. Name a {FILE_NAME} or its folder, "
        f"or roll one with {command('new')}."
    )


def read_file(path: Path) -> SectorFile:
    file = file_of(path)
    return SectorFile(str(file), read_bytes(file))


def sector_in(file: SectorFile, every_warning: bool = False) -> Sector:
    text = file.text
    data = parse_in_pieces(text, Path(file.path))
    sector, _ = sector_with_findings(data, file.path, text, every_warning)
    sector.source = Source(file.path, str(Path(file.path).absolute().parent))
    return sector


def checked(sector: Sector) -> Sector:
    """A checked copy of a sector that a program has changed, with ids for any new places."""
    try:
        data = msgspec.to_builtins(sector)
    except TypeError as error:
        raise SheetsError(f"The sector holds something that its file can't: {error}.") from error
    data.pop("source", None)
    return msgspec.structs.replace(sector_from(data, "The sector"), source=sector.source)


def sector_from(data: Any, source: str | Path, text: str = "") -> Sector:
    return sector_with_findings(data, str(source), text)[0]


def sector_with_findings(
    data: Any, source: str, text: str, every_warning: bool = False
) -> tuple[Sector, Findings]:
    """Check data shaped like the file. Given its TOML text too, messages have line numbers."""
    if not isinstance(data, dict) or not data.keys() & {"format", "sector", "system"}:
        raise SheetsError(
            f"{source} is not a campaign, which opens with `format = 1` and a [sector] table."
        )
    sector, findings = validated(data)
    warn_of_backslashes(text, source)
    warn_of(findings, source, text, every_warning)
    if sector is None:
        raise mistakes_error(findings, source, text)
    return sector, findings


def warn_of(findings: Findings, source: str, text: str, every_warning: bool = False) -> None:
    if not every_warning:
        findings = dataclasses.replace(findings, warnings=list(_summed(findings.warnings)))
    notices = findings.notices("warning", source, text)
    shown = notices if every_warning else notices[:_WARNINGS_SHOWN]
    for notice in shown:
        notify(msgspec.structs.replace(notice, text=f"{source}, {notice.text}"))
    if len(shown) < len(notices):
        warn(f"{source} has more warnings, which {command('check')} lists.", file=source)


def _summed(warnings: list[Finding]) -> Iterator[Finding]:
    """Where many are about the same key, the first stands for the rest."""
    by_key = defaultdict(list)
    for each in warnings:
        by_key[tuple(step for step in each.address if isinstance(step, str))].append(each)
    for first, *rest in by_key.values():
        if len(rest) < _FEW_OF_A_KIND:
            yield from (first, *rest)
        else:
            more = f"There are {len(rest):,} more like it, which {command('check')} lists."
            yield first._replace(message=f"{first.message} {more}")


def mistakes_error(findings: Findings, source: str, text: str) -> SheetsError:
    mistakes = findings.notices("mistake", source, text)
    at_least = "at least " if len(mistakes) == MOST_MISTAKES else ""
    rows = "".join(f"\n  {notice.text}" for notice in mistakes)
    error = SheetsError(f"{source} has {at_least}{counted(len(mistakes), 'mistake')}:{rows}")
    error.notices = mistakes
    return error
