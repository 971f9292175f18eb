"""`sheets reroll`."""

from pathlib import Path

import click

from sheets.cli.changed import say_how_to_rebuild
from sheets.cli.options import sector_argument
from sheets.model.records import Sector, System
from sheets.support.words import counted, one_line


@click.command("reroll")
@sector_argument
@click.argument("names", metavar="SYSTEM...", nargs=-1, required=True)
def command(sector_path: Path, names: tuple[str, ...]) -> None:
    """Roll some systems again, and leave the others alone.

    Each gets new stars, worlds and a new hook. It keeps its place, name, notes, secrets and
    routes, and what the players know of it. One with `locked = true` is refused.

    \b
    Examples:
      sheets reroll my-game Tessaly
      sheets reroll my-game 1412 s07 "New Hope"
    """
    from sheets.play.find import described, find_system
    from sheets.play.reroll import reroll
    from sheets.store.edit import editing

    with editing(sector_path) as sector:
        rolled = reroll(sector, [find_system(sector, name) for name in names])
    for old, new, loose_ends in rolled:
        click.secho(described(sector, new), bold=True)
        click.echo(f"  was: {_in_brief(sector, old)}\n  now: {_in_brief(sector, new)}")
        for sentence in loose_ends:
            click.echo(f"  {one_line(sentence)}")
    say_how_to_rebuild(sector_path)


def _in_brief(sector: Sector, system: System) -> str:
    """Such as `G6 main sequence and 1 companion; 7 orbits; settled`."""
    from sheets.rules.facts import is_settled
    from sheets.rules.load import rules_of

    rules = rules_of(sector)
    first, *companions = system.stars
    stars = f"{first.spectrum or first.spectral_class} {rules.stars[first.kind].label.lower()}"
    if companions:
        stars += f" and {counted(len(companions), 'companion')}"
    orbits = counted(len(system.orbits), "orbit") if system.orbits else "nothing in orbit"
    return one_line(f"{stars}; {orbits}{'; settled' if is_settled(rules, system) else ''}")
