"""The end of a job: saving a new campaign, and saying what was written where."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheets.model.records import PrintOptions, Sector
from sheets.support.words import counted, one_line, slug

if TYPE_CHECKING:
    from sheets.documents.written import Written


def start_campaign(sector: Sector, folder: Path | None, *, force: bool, build: bool) -> None:
    from sheets.documents.written import Written
    from sheets.rules.facts import is_settled
    from sheets.rules.load import rules_of
    from sheets.store.write import save

    header = sector.header
    if build or sector.printing != PrintOptions():
        from sheets.layout.theme import theme_for

        theme_for(sector.printing)  # a mistake in it must stop us before the file remembers it
    path = save(sector, folder or Path("output", slug(header.name)), force=force)
    written = [Written(path, "the campaign: edit it, and keep it safe")]
    if build:
        from sheets.documents.build import build_sector

        written += build_sector(sector, path.parent, sector.printing)

    rules = rules_of(sector)
    settled = sum(is_settled(rules, system) for system in sector.systems)
    click.secho(one_line(header.name), bold=True)
    click.echo(
        f"{counted(len(sector.systems), 'system')}, {settled:,} settled; "
        f"{counted(len(sector.phenomena), 'phenomenon', 'phenomena')}. Seed: {header.seed}\n"
    )
    report(written)


def report(written: Iterable["Written"]) -> None:
    rows = [(one_line(str(each.path)), each.purpose) for each in written]
    widest = max(len(path) for path, _ in rows)
    for path, purpose in rows:
        click.echo(f"  {path:<{widest}}  {click.style(purpose, dim=True)}")
