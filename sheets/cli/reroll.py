"""`sheets reroll`."""

from pathlib import Path

import click

from sheets.cli.options import sector_argument
from sheets.cli.run import change, print_notes, print_what_next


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
    from sheets.actions.reroll import Reroll

    response = change(sector_path, lambda file: Reroll(file, names))
    for system in response.result:
        click.secho(system.title, bold=True)
        click.echo(f"  was: {system.was}\n  now: {system.now}")
        print_notes((each for each in response.notices if each.id == system.id), indent="  ")
    print_what_next(sector_path)
