"""`sheets import`."""

from pathlib import Path
from typing import Any

import click

from sheets.cli.new import start_campaign
from sheets.cli.options import choices_from, print_options, roll_options, saving_options
from sheets.cli.run import run
from sheets.model.printing import PrintChoices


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
    from sheets.actions.import_ import Import
    from sheets.actions.new import RollChoices
    from sheets.disk.campaign import refuse_to_overwrite

    if folder and not force:
        refuse_to_overwrite(folder)
    request = Import(str(file), choices_from(RollChoices, given), choices_from(PrintChoices, given))
    new, summary = run(request).result
    click.echo("\n".join(summary) + "\n")
    start_campaign(new, folder, force=force, build=not no_build)
