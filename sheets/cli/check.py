"""`sheets check`."""

from pathlib import Path

import click

from sheets.cli.options import sector_argument
from sheets.cli.run import run
from sheets.support.words import counted, one_line


@click.command("check")
@sector_argument
def command(sector_path: Path) -> None:
    """List every mistake in a sector file.

    Each comes with its line and a way to mend it. Warnings, such as for a route to a deleted
    system, don't stop a build, and leave the exit status at 0. The sector's pictures, chapters,
    theme and font are checked too.

    \b
    Examples:
      sheets check my-game
      sheets check my-game/sector.toml
    """
    from sheets.actions.sector_file import CheckFile
    from sheets.store.read import read_file

    file = read_file(sector_path)
    sector = run(CheckFile(file)).result
    click.echo(
        f"{one_line(file.path)} has no mistakes: "
        f"{counted(len(sector.systems), 'system')}, "
        f"{counted(len(sector.phenomena), 'phenomenon', 'phenomena')} and "
        f"{counted(len(sector.routes), 'route')}."
    )
