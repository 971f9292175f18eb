"""`sheets route`."""

from pathlib import Path

import click

from sheets.cli.options import audience_option, sector_argument
from sheets.cli.run import load, print_notes, run
from sheets.model.records import Audience


@click.command("route")
@sector_argument
@click.argument("first", metavar="[FROM]")
@click.argument("second", metavar="TO", required=False)
@audience_option("referee")
def command(sector_path: Path, first: str, second: str | None, audience: Audience) -> None:
    """Plan a trip between two places, day by day, without flying it.

    Gives the quickest way by routes and known wormholes, and the direct flight, with each hazard
    on the way and its roll. Without FROM, it starts where the party is.

    \b
    Examples:
      sheets route my-game Wick
      sheets route my-game Tessaly 2219
      sheets route my-game Tessaly Wick --for players
    """
    from sheets.actions.route import PlanTrip

    start, end = (None, first) if second is None else (first, second)
    response = run(PlanTrip(load(sector_path, audience), start, end, audience))
    title, itineraries = response.result
    click.secho(title, bold=True)
    for heading, lines, *_ in itineraries:
        click.secho(f"\n{heading}", bold=True)
        for line in lines:
            click.echo(f"  {line}")
    print_notes(response.notices, indent="\n")
