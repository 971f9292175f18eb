"""Our own export: a whole sector, to which nothing is added."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeGuard

from sheets.generator.options import RollOptions
from sheets.importers.report import Report
from sheets.model.records import Sector
from sheets.store.read import sector_from
from sheets.support.errors import SheetsError
from sheets.support.terms import option
from sheets.support.words import listed


def is_own(data: object) -> TypeGuard[dict[str, Any]]:
    return isinstance(data, dict) and "format" in data and "sector" in data


def read_own(data: dict[str, Any], path: Path, asked: Mapping[str, Any]) -> tuple[Sector, Report]:
    if needless := [option(name) for name in asked if name != "name"]:
        raise SheetsError(
            f"{path} is a whole sector, which is read back just as it is. Leave out "
            f"{listed(needless)}, and edit the sector file afterwards."
        )
    sector = sector_from(data, path)
    if "name" in asked:
        sector.header.name = RollOptions(name=asked["name"]).empty_sector().header.name
    report = Report("a Star Sheets sector")
    report.read.update(
        system=len(sector.systems), route=len(sector.routes), phenomenon=len(sector.phenomena)
    )
    return sector, report
