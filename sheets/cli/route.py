"""`sheets route`."""

from pathlib import Path

import click

from sheets.cli.options import audience_option, sector_argument
from sheets.model.records import Audience
from sheets.support.errors import SheetsError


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
    from sheets.play.find import described, find_system
    from sheets.rules.load import rules_of
    from sheets.store.read import load
    from sheets.view.itinerary import itineraries
    from sheets.view.redact import find_known_system, known_to_players

    sector = load(sector_path)
    rules = rules_of(sector)
    find = find_system if audience == "referee" else find_known_system
    start, end = find(sector, start_name), find(sector, end_name)
    if start == end:
        raise SheetsError(f"Both ends are {described(sector, start)}. Name two systems.")
    if audience == "players":
        sector = known_to_players(sector)

    click.secho(f"{described(sector, start)} to {described(sector, end)}", bold=True)
    for heading, lines in itineraries(rules, sector, start, end):
        click.secho(f"\n{heading}", bold=True)
        for line in lines:
            click.echo(f"  {line}")
