"""`sheets map`."""

from pathlib import Path
from typing import Any

import click

from sheets.cli.finish import report
from sheets.cli.options import (
    audience_option,
    choice_of,
    look_options,
    near_options,
    paper_option,
    printing_from,
    reach_from,
    sector_argument,
)
from sheets.layout.chart.layers import Layer
from sheets.model.records import Audience
from sheets.support.words import listed

_FORMATS = (".svg", ".png", ".pdf")
_ONLY_FOR = {"vtt": ".png", "poster": ".pdf", "paper": ".pdf", "live_text": ".svg"}
_NOT_FOR_A_DIAGRAM = ("near", "vtt", "poster", "paper")


@click.command("map")
@sector_argument
@click.option(
    "-o",
    "--out",
    required=True,
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write: .svg, .png or .pdf.",
)
@audience_option("players")
@look_options
@paper_option
@near_options
@click.option("--system", metavar="SYSTEM", help="Draw this system's orbits instead.")
@click.option("--without", multiple=True, type=choice_of(Layer), help="Leave out. Repeatable.")
@click.option(
    "--vtt",
    type=click.IntRange(1, 2000),
    metavar="PIXELS",
    help="A PNG for a virtual tabletop, with this many pixels to a cell.",
)
@click.option("--poster", is_flag=True, help="A PDF of the map enlarged, in sheets to join.")
@click.option("--live-text", is_flag=True, help="An SVG whose text can be edited, given the fonts.")
def command(sector_path: Path, out: Path, audience: Audience, **given: Any) -> None:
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
    from sheets.documents.map_file import MapOrder, write_map
    from sheets.store.read import load, sector_file

    _check_together(out, given)
    order = MapOrder(
        audience=audience,
        near=given["near"],
        within=reach_from(given["near"], given["within"]),
        system=given["system"],
        without=given["without"],
        vtt=given["vtt"],
        poster=given["poster"],
        live_text=given["live_text"],
    )
    path = sector_file(sector_path)
    sector = load(path)
    printing = printing_from(given, sector.printing, path.parent)
    written, settings = write_map(sector, order, printing, out)
    report([written])
    for program, advice in settings.items():
        click.echo(f"\n  {click.style(program, bold=True)}: {advice}")


def _check_together(out: Path, given: dict[str, Any]) -> None:
    suffix = out.suffix.lower()
    if suffix not in _FORMATS:
        raise click.UsageError(f"The name `{out.name}` must end in {listed(_FORMATS, 'or')}.")
    used = {name for name, value in given.items() if value is not None and value is not False}
    for name, needed in _ONLY_FOR.items():
        if name in used and suffix != needed:
            flag = "--" + name.replace("_", "-")
            raise click.UsageError(f"{flag} is for a {needed} file. Try -o {out.stem}{needed}.")
    for name in _NOT_FOR_A_DIAGRAM:
        if {"system", name} <= used:
            raise click.UsageError(
                f"--system draws orbits and no map, so --{name} can't go with it."
            )
