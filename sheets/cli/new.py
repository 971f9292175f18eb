"""`sheets new`."""

from pathlib import Path
from typing import Any

import click

from sheets.cli.finish import start_campaign
from sheets.cli.options import print_options, roll_options, roll_options_from, saving_options


@click.command("new")
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@roll_options
@saving_options
@print_options
def command(folder: Path | None, no_build: bool, force: bool, **given: Any) -> None:
    """Roll a sector, save it and print it.

    FOLDER is output/<sector-name> unless you name another. The print options are remembered in
    the sector file.

    \b
    Examples:
      sheets new
      sheets new --seed amber-comet-41 --rules pulp --paper letter
      sheets new my-game --grid hex --size 32x40 --min-settled 12
    """
    from sheets.generator.sector import roll_sector
    from sheets.store.write import refuse_to_overwrite

    options = roll_options_from(given)
    if folder and not force:
        refuse_to_overwrite(folder)
    start_campaign(roll_sector(options), folder, force=force, build=not no_build)
