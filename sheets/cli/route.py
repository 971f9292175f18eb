"""`sheets route`."""

from pathlib import Path

import click

from sheets.cli.options import audience_option, sector_argument
from sheets.cli.run import load, run
from sheets.model.records import Audience


@click.command("route")
@sector_argument
@click.argument("start_name", metavar="FROM")
@click.argument("end_name", metavar="TO")
@audience_option("referee")
def command(sector_path: Path, start_name: str, end_name: str, audience: Audience) -> None:
    """Plan a trip between two systems, day by day.

    Gives the quickest way by routes and known wormholes, and the direct flight, with each hazard
    on the way and its roll.

    \b
    Examples:
      sheets route my-game Tessaly 2219
      sheets route my-game Tessaly Wick --for players
    """
    from sheets.actions.route import PlanTrip

    title, itineraries = run(PlanTrip(load(sector_path), start_name, end_name, audience)).result
    click.secho(title, bold=True)
    for heading, lines in itineraries:
        click.secho(f"\n{heading}", bold=True)
        for line in lines:
            click.echo(f"  {line}")
