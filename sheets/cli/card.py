"""`sheets card`."""

from pathlib import Path
from typing import Any

import click

from sheets.cli.options import (
    audience_option,
    choices_from,
    file_option,
    look_options,
    paper_option,
    sector_argument,
)
from sheets.cli.run import load, print_notes, print_written, run
from sheets.model.printing import PrintChoices


@click.command("card")
@sector_argument
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@file_option
@audience_option("players")
@look_options
@paper_option
def command(sector_path: Path, out: Path, **given: Any) -> None:
    """Make cards to hand across the table.

    NAME is a world, a system, a person, a job or a faction; or a moon, a station, a place in a port
    or a phenomenon. In a PDF, one card fills a postcard and several share a sheet. A PNG suits a
    chat or a virtual tabletop.

    \b
    Examples:
      sheets card output/tessaly-reach Tessaly -o tessaly.png
      sheets card output/tessaly-reach Meridian "Oriel Vant" -o cards.pdf
      sheets card output/tessaly-reach "A quiet word" -o job.pdf --for referee
    """
    from sheets.actions.card import MakeCards
    from sheets.disk.outputs import write_files

    printing = choices_from(PrintChoices, given)
    sector = load(sector_path, given["audience"])
    request = given | {"sector": sector, "file_name": out.name, "printing": printing}
    response = run(choices_from(MakeCards, request))
    print_written(write_files(out.parent, response.files))
    print_notes(response.notices)
