"""`sheets import`."""

from pathlib import Path
from typing import Any

import click

from sheets.cli.new import first_build, start_campaign
from sheets.cli.options import choices_from, is_typed, print_options, roll_options, saving_options
from sheets.cli.run import load, print_written, run
from sheets.model.printing import PrintChoices
from sheets.support.words import file_stem


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@roll_options
@saving_options
@print_options
def command(file: Path, folder: Path | None, no_build: bool, force: bool, **given: Any) -> None:
    """Bring in a sector of your own, and print it.

    FILE is a spreadsheet saved as CSV or TSV, a Traveller sector file, a Sectors Without Number
    export, or what `sheets show --json` prints. Only what it leaves out is rolled. A campaign
    that the app has downloaded, as a .zip, is unpacked just as it is.

    The name, size, grid and unit come from the file, unless you give them. No systems or
    phenomena are added unless you ask: --systems is the number to make the sector up to.

    \b
    Examples:
      sheets import systems.csv
      sheets import "Far Shore.tab" my-game --paper letter
      sheets import tessaly-reach-day-12.zip
      sheets import export.json --phenomena 3 --colours table
    """
    from sheets.actions.import_ import Import
    from sheets.actions.new import RollChoices
    from sheets.disk.campaign import refuse_to_overwrite

    if file.suffix.lower() == ".zip":
        _refuse_choices(given)
        folder = folder or Path("output", file_stem(file.stem))
        _unpack(file, folder, force=force, build=not no_build)
        return
    if folder and not force:
        refuse_to_overwrite(folder)
    request = Import(str(file), choices_from(RollChoices, given), choices_from(PrintChoices, given))
    new, summary = run(request).result
    click.echo("\n".join(summary) + "\n")
    start_campaign(new, folder, force=force, build=not no_build)


def _refuse_choices(given: dict[str, Any]) -> None:
    if any(map(is_typed, given)):
        raise click.UsageError(
            "A zipped campaign is taken as it is, so the only options are --no-build and --force. "
            "To print it in another way, use `sheets build` afterwards."
        )


def _unpack(archive: Path, folder: Path, *, force: bool, build: bool) -> None:
    """It is read only once it is on the disk, where a mistake in it can be mended."""
    from sheets.disk.archive import unpack_campaign

    file = unpack_campaign(archive, folder, force=force)
    print_written({file: "the campaign"})
    if written := first_build(file, load(file), force=force, build=build):
        print_written(written)
