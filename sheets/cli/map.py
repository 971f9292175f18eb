"""`sheets map`."""

from pathlib import Path
from typing import Any

import click

from sheets.cli.options import (
    audience_option,
    choice_of,
    choices_from,
    file_option,
    look_options,
    near_options,
    paper_option,
    sector_argument,
)
from sheets.cli.run import load, print_written, run
from sheets.layout.chart.layers import Layer
from sheets.model.printing import PrintChoices
from sheets.support import limits


@click.command("map")
@sector_argument
@file_option
@audience_option("players")
@look_options
@paper_option
@near_options
@click.option("--system", metavar="SYSTEM", help="Draw this system's orbits instead.")
@click.option("--without", multiple=True, type=choice_of(Layer), help="Leave out. Repeatable.")
@click.option(
    "--vtt",
    type=click.IntRange(1, limits.CELL_PIXELS),
    metavar="PIXELS",
    help="A PNG for a virtual tabletop, with this many pixels to a cell.",
)
@click.option("--poster", is_flag=True, help="A PDF of the map enlarged, in sheets to join.")
@click.option("--live-text", is_flag=True, help="An SVG whose text can be edited, given the fonts.")
def command(sector_path: Path, out: Path, **given: Any) -> None:
    """Draw one map, as SVG, PNG or PDF.

    It shows what the players know, unless you ask for the referee's.

    \b
    Examples:
      sheets map output/tessaly-reach -o map.svg --theme night
      sheets map output/tessaly-reach -o crop.png --near Tessaly --within 6
      sheets map output/tessaly-reach -o table.png --vtt 70 --without grid
      sheets map output/tessaly-reach -o wall.pdf --poster --for referee
      sheets map output/tessaly-reach -o tessaly.svg --system Tessaly
    """
    from sheets.actions.map import DrawMap
    from sheets.disk.outputs import write_files

    printing = choices_from(PrintChoices, given)
    sector = load(sector_path, given["audience"])
    request = given | {"sector": sector, "file_name": out.name, "printing": printing}
    response = run(choices_from(DrawMap, request))
    print_written(write_files(out.parent, response.files))
    for program, advice in response.result.items():
        click.echo(f"\n  {click.style(program, bold=True)}: {advice}")
