"""`sheets import`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sheets.cli.finish import start_campaign
from sheets.cli.options import (
    chosen_roll_options,
    print_options,
    printing_from,
    roll_options,
    saving_options,
)
from sheets.support.errors import warn
from sheets.support.words import counted, listed, one_line

if TYPE_CHECKING:
    from sheets.importers.draft import Report

_NOUNS = {
    "phenomenon": ("phenomenon", "phenomena"),
    "feature": ("moon or station", "moons and stations"),
}


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@roll_options
@saving_options
@print_options
def command(file: Path, folder: Path | None, no_build: bool, force: bool, **given: Any) -> None:
    """Bring in a sector of your own, and print it.

    FILE is a spreadsheet saved as CSV or TSV, a Traveller sector file, a Sectors Without Number
    export, or what `sheets show --json` prints. Only what it leaves out is rolled.

    The name, size, grid and unit come from the file, unless you give them. No systems or
    phenomena are added unless you ask: --systems is the number to make the sector up to.

    \b
    Examples:
      sheets import systems.csv
      sheets import "Far Shore.tab" my-game --paper letter
      sheets import export.json --phenomena 3 --colours table
    """
    from sheets.importers.read import import_sector
    from sheets.store.write import refuse_to_overwrite

    if folder and not force:
        refuse_to_overwrite(folder)
    sector, report = import_sector(file, chosen_roll_options(given))
    sector.printing = printing_from(given, sector.printing, file.parent)
    _summarise(file, report)
    start_campaign(sector, folder, force=force, build=not no_build)


def _summarise(file: Path, report: "Report") -> None:
    for warning in report.warnings:
        warn(f"{file.name}, {warning}")
    lines = [
        f"Read {file.name} as {report.format}: {_tally(report.read)}.",
        f"Rolled {_tally(report.rolled)}.",
        f"Skipped {len(report.skipped):,}:" if report.skipped else "Skipped nothing.",
    ]
    for line in lines:
        click.echo(one_line(line))
    for skip in report.skipped:
        click.echo(f"  {one_line(skip)}")
    for remark in report.remarks:
        click.echo(one_line(remark))
    click.echo()


def _tally(counts: Counter[str]) -> str:
    amounts = [
        counted(count, *_NOUNS.get(what, (what,))) for what, count in counts.items() if count
    ]
    return listed(amounts) or "nothing"
