"""`sheets advance`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheets.cli.changed import say_how_to_rebuild
from sheets.cli.options import sector_argument
from sheets.model.records import Sector
from sheets.support import limits
from sheets.support.words import capitalised, counted, listed, one_line

if TYPE_CHECKING:
    from sheets.play.weather import Event


@click.command("advance")
@sector_argument
@click.argument("days", type=click.IntRange(1, limits.DAYS))
def command(sector_path: Path, days: int) -> None:
    """Let days pass: roll each star's drift and weather.

    Reports flares and worse, whom a nova reaches, and each star that drifts into another band of
    stability. The days come out as the booklet's almanac foretold, however you divide them.

    \b
    Examples:
      sheets advance my-game 1
      sheets advance my-game 30
    """
    from sheets.play.weather import advance
    from sheets.store.edit import editing

    with editing(sector_path) as sector:
        events = advance(sector, days)
    for day, of_the_day in groupby(events, key=lambda event: event.day):
        click.secho(f"Day {day}", bold=True)
        click.echo("\n".join(f"  {line}" for line in _news(sector, of_the_day)))
    if not events:
        click.echo("No flares, no novas and no change of band.")
    click.echo(f"\n{counted(days, 'day')} passed. It is now day {sector.header.day}.")
    say_how_to_rebuild(sector_path)


def _news(sector: Sector, events: Iterable["Event"]) -> Iterator[str]:
    from sheets.play.find import described

    stars_by_activity: dict[str, list[str]] = defaultdict(list)
    for event in events:
        star, activity = described(sector, event.system), event.activity
        if event.new_band:
            band = event.new_band
            yield one_line(
                f"{star} drifts into the {band.label} band: "
                f"stability {event.stability}, X-ray {event.system.xray or band.xray}."
            )
        if not activity:
            continue
        label = capitalised(one_line(activity.label))
        odds = "" if activity.chance == 100 else f"{activity.chance}% chance of "
        damage = one_line(f"{odds}{activity.damage or 'no'} damage")
        if activity.spreads:
            others = listed([described(sector, other) for other in event.reaches])
            yield (
                f"{label} at {star}: {damage} there and in the {sector.grid.cells_name} next to "
                f"it. It reaches {others or 'no other system'}."
            )
        else:
            stars_by_activity[f"{label} ({damage})"].append(star)
    for heading, stars in sorted(stars_by_activity.items()):
        yield f"{heading}: {', '.join(stars)}"
