"""`sheets build`."""

from pathlib import Path
from typing import Any

import click

from sheets.cli.options import (
    choices_from,
    near_options,
    print_options,
    sector_argument,
    since_option,
)
from sheets.cli.run import load, print_notes, print_written, run
from sheets.model.printing import PrintChoices


@click.command("build")
@sector_argument
@click.option(
    "--out",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Write into this folder instead.",
)
@click.option("--only", multiple=True, metavar="SYSTEM", help="Just this system. Repeatable.")
@near_options
@since_option
@print_options
def command(
    sector_path: Path,
    out: Path | None,
    only: tuple[str, ...],
    near: str | None,
    within: int | None,
    since: int | None,
    **given: Any,
) -> None:
    """Make the booklet, the handout, the leaflet and the maps again.

    Print options count for this run only. With --only or --near, just those systems go into
    tonight.pdf. With --since, what the players have learnt goes into a news-sheet,
    players/news.pdf. Either way, the books are left alone.

    \b
    Examples:
      sheets build output/tessaly-reach
      sheets build output/tessaly-reach --paper letter --theme mono --fold
      sheets build output/tessaly-reach --bound
      sheets build output/tessaly-reach --near Tessaly --within 8
      sheets build output/tessaly-reach --since 12
    """
    from sheets.actions.build import Build
    from sheets.disk.outputs import remove_earlier_tonight, remove_outdated, write_files
    from sheets.store.read import file_of

    file = file_of(sector_path)
    folder = out or file.parent
    printing = choices_from(PrintChoices, given)
    response = run(Build(load(file), printing, only, near, within, since))
    written = write_files(folder, response.files)
    print_written(written)
    print_notes(response.notices)
    if only or near is not None:
        remove_earlier_tonight(folder, written)
    elif since is None:
        remove_outdated(folder, file.stat().st_mtime, written)
