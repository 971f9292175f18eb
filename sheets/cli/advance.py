"""`sheets advance`."""

from pathlib import Path

import click

from sheets.cli.options import sector_argument
from sheets.cli.run import change, print_what_next
from sheets.support import limits
from sheets.support.words import counted


@click.command("advance")
@sector_argument
@click.argument("days", type=click.IntRange(1, limits.DAYS))
def command(sector_path: Path, days: int) -> None:
    """Let days pass while the party stays put.

    Reports flares and novas, each star that drifts into another band of stability, what happened
    to the ship, and each step of a thread. The weather is that of the booklet's almanac, whether
    you pass the days one by one or all at once.

    \b
    Examples:
      sheets advance my-game 1
      sheets advance my-game 30
    """
    from sheets.actions.advance import Advance
    from sheets.cli.show_setting import show_parts

    today, news, parts = change(sector_path, lambda file: Advance(file, days)).result
    for day, lines in news.items():
        click.secho(f"Day {day}", bold=True)
        click.echo("\n".join(f"  {line}" for line in lines))
    if not news:
        click.echo("No flares, no novas and no change of band.")
    click.echo()
    show_parts(parts, f"{counted(days, 'day')} passed. It is now day {today}.")
    print_what_next(sector_path)
