"""`sheets reroll`."""

from pathlib import Path

import click

from sheets.cli.options import sector_argument
from sheets.cli.run import change, print_notes, print_what_next


@click.command("reroll")
@sector_argument
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.option(
    "--as",
    "outcome",
    type=click.Choice(["settled"], case_sensitive=False),
    help="Roll each system until it has a settled world.",
)
def command(sector_path: Path, names: tuple[str, ...], outcome: str | None) -> None:
    """Roll some systems, people, jobs or factions again.

    A system gets new stars and worlds, and a new hook or port. It keeps its place, name, notes,
    secrets and routes, and what the players know of it. Anything with `locked = true` is refused.

    \b
    Examples:
      sheets reroll my-game Tessaly
      sheets reroll my-game 1412 s07 "New Hope" --as settled
      sheets reroll my-game "Oriel Vant" j3 f2
    """
    from sheets.actions.reroll import Reroll

    response = change(sector_path, lambda file: Reroll(file, names, outcome == "settled"))
    for rolled in response.result:
        click.secho(rolled.title, bold=True)
        click.echo(f"  was: {rolled.was}\n  now: {rolled.now}")
        print_notes((each for each in response.notices if each.id == rolled.id), indent="  ")
    print_what_next(sector_path)
