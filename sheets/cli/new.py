"""`sheets new`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sheets.cli.options import (
    choices_from,
    print_options,
    roll_options,
    saving_options,
    setting_options,
)
from sheets.cli.run import print_written, run
from sheets.model.printing import PrintChoices
from sheets.model.records import Sector
from sheets.support.words import counted, one_line

if TYPE_CHECKING:
    from sheets.actions.new import NewSector


@click.command("new")
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@roll_options
@setting_options
@saving_options
@print_options
def command(folder: Path | None, no_build: bool, force: bool, **given: Any) -> None:
    """Roll a sector and its setting, save it and print it.

    FOLDER is output/<sector-name> unless you name another. The print options are remembered in
    the sector file.

    \b
    Examples:
      sheets new
      sheets new --seed amber-comet-41 --rules pulp --paper letter
      sheets new my-game --grid hex --size 32x40 --min-settled 12
      sheets new --factions 4 --spread clusters --tone pulp
    """
    from sheets.actions.new import New, RollChoices
    from sheets.disk.campaign import refuse_to_overwrite

    if folder and not force:
        refuse_to_overwrite(folder)
    new = run(New(choices_from(RollChoices, given), choices_from(PrintChoices, given))).result
    start_campaign(new, folder, force=force, build=not no_build)


def start_campaign(new: "NewSector", folder: Path | None, *, force: bool, build: bool) -> None:
    from sheets.actions.sector_file import Save
    from sheets.disk.campaign import create_campaign

    sector = new.sector
    (file,) = run(Save(sector)).files
    path = create_campaign(folder or Path("output", new.folder_name), file.content, force=force)
    written = {path: file.purpose} | first_build(path, sector, force=force, build=build)

    click.secho(one_line(sector.header.name), bold=True)
    click.echo(
        f"{counted(len(sector.systems), 'system')}, {new.settled:,} settled; "
        f"{counted(len(sector.phenomena), 'phenomenon', 'phenomena')}. Seed: {sector.header.seed}"
    )
    if sector.factions:
        click.echo(
            f"{counted(len(sector.factions), 'faction')}, "
            f"{counted(len(sector.threads), 'thread')}, "
            f"{counted(len(sector.people), 'person', 'people')} and "
            f"{counted(len(sector.jobs), 'job')}."
        )
    click.echo()
    print_written(written)


def first_build(file: Path, sector: Sector, *, force: bool, build: bool) -> dict[Path, str]:
    """Gives what was written. The players' files of a campaign that was replaced are removed."""
    from sheets.disk.outputs import remove_outdated, write_files

    written = {}
    if build:
        from sheets.actions.build import Build

        written = write_files(file.parent, run(Build(sector)).files)
    if force:
        remove_outdated(file.parent, file.stat().st_mtime, written)
    return written
