"""`sheets reveal`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheets.cli.changed import say_how_to_rebuild
from sheets.cli.options import choice_of, sector_argument
from sheets.model.records import Known, Sector, System
from sheets.support import limits
from sheets.support.words import counted, listed

if TYPE_CHECKING:
    from sheets.play.find import Part, Place

_NAMES_SHOWN = 30


@click.command("reveal")
@sector_argument
@click.argument("names", metavar="[SYSTEM]...", nargs=-1)
@click.option(
    "--as",
    "known",
    type=choice_of(Known),
    default="surveyed",
    show_default=True,
    help="What the players now know.",
)
@click.option(
    "--within",
    type=click.IntRange(0, 2 * limits.MAP_SIDE),
    metavar="N",
    help="Also every system and phenomenon this near.",
)
@click.option("--all", "everything", is_flag=True, help="Every system and phenomenon.")
def command(
    sector_path: Path, names: tuple[str, ...], known: Known, within: int | None, everything: bool
) -> None:
    """Set what the players know of systems, phenomena or single worlds.

    What is hidden is absent from their pages. Of what is charted they have the name, place and
    stars. Of what is surveyed they have the sheet and your notes, but never secrets or hooks.

    \b
    Examples:
      sheets reveal my-game Tessaly "The Rose Furnace"
      sheets reveal my-game 1412 --within 5 --as charted
      sheets reveal my-game Meridian --as hidden
      sheets reveal my-game --all --as hidden
    """
    from sheets.play.find import described
    from sheets.play.reveal import reveal
    from sheets.store.edit import editing

    if everything and (names or within is not None):
        raise click.UsageError("--all means everything: leave out the names and --within.")
    if not (everything or names):
        raise click.UsageError("Name a system, a phenomenon or a world, or give --all.")
    with editing(sector_path) as sector:
        places = _chosen(sector, names, within)
        changed = reveal(places, known)

    rows = [f"{described(sector, place)}, which was {was}" for place, was, _ in changed]
    click.echo(f"Now {known}:{_rows(rows)}" if rows else f"Nothing to change: already {known}.")
    if known != "hidden":
        for reminder in _reminders(sector, places):
            click.echo(reminder)
    if any(each.taken_back for each in changed):
        click.echo("Players' pages and maps that you made earlier still show what they knew then.")
    if changed:
        say_how_to_rebuild(sector_path)


def _rows(rows: list[str]) -> str:
    rest = [f"and {len(rows) - _NAMES_SHOWN:,} more"] if len(rows) > _NAMES_SHOWN else []
    return "".join(f"\n  {row}" for row in rows[:_NAMES_SHOWN] + rest)


def _chosen(sector: Sector, names: tuple[str, ...], within: int | None) -> list["Place | Part"]:
    from sheets.play.find import find_place_or_part
    from sheets.play.reveal import places_within

    if not names:
        return [*sector.systems, *sector.phenomena]
    named = [find_place_or_part(sector, name) for name in names]
    if within is None:
        return named
    return [*named, *places_within(sector, (place.at for place in named), within)]


def _reminders(sector: Sector, places: list["Place | Part"]) -> Iterator[str]:
    """What the players still won't see, although the referee may think that they will."""
    from sheets.play.find import Part, described, parts_of

    systems = {place.id: place for place in places if isinstance(place, System)}
    held_back = [
        described(sector, part)
        for system in systems.values()
        for part in parts_of(system)
        if system.known == "surveyed" and part.thing.known == "hidden"
    ]
    if held_back:
        yield f"Held back until you reveal it by name:{_rows(held_back)}"
    routes = sum(
        route.known == "hidden" and (route.start in systems or route.end in systems)
        for route in sector.routes
    )
    if routes:
        yield f"Still hidden: {counted(routes, 'route')}. A route's `known` is set in the file."
    unsurveyed = [
        described(sector, place.system)
        for place in places
        if isinstance(place, Part) and place.system.known != "surveyed"
    ]
    if unsurveyed:
        names = listed(list(dict.fromkeys(unsurveyed)))
        yield f"The players see no worlds of {names} until you reveal the system too."
