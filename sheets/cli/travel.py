"""`sheets travel`."""

from pathlib import Path

import click

from sheets.cli.options import sector_argument
from sheets.cli.run import change, print_notes, print_what_next
from sheets.support import limits


@click.command("travel")
@sector_argument
@click.argument("place")
@click.option("--direct", is_flag=True, help="Fly straight there, without following routes.")
@click.option(
    "--days", type=click.IntRange(1, limits.DAYS), metavar="N", help="Stop on the way after N days."
)
@click.option("--put", is_flag=True, help="Just put the party there. No time passes.")
def command(sector_path: Path, place: str, direct: bool, days: int | None, put: bool) -> None:
    """Fly the party to a system, a phenomenon or any cell.

    The days pass, and you are told what happened to the ship and what happened elsewhere. Places
    that come into sight are charted, and the one at the end is surveyed. The log records the trip.

    \b
    Examples:
      sheets travel my-game Tessaly
      sheets travel my-game 1412 --direct
      sheets travel my-game Wick --days 3
      sheets travel my-game Okro --put
    """
    from sheets.actions.travel import Travel
    from sheets.cli.show_setting import show_parts

    response = change(sector_path, lambda file: Travel(file, place, direct, days, put))
    show_parts(*response.result)
    print_notes(response.notices)
    print_what_next(sector_path)
