"""`sheets fill`."""

from pathlib import Path

import click

from sheets.cli.options import sector_argument
from sheets.cli.run import change, print_notes, print_what_next
from sheets.support.words import counted, listed

_PLURALS = {"person": "people"}


@click.command("fill")
@sector_argument
@click.argument("names", metavar="[SYSTEM]...", nargs=-1)
def command(sector_path: Path, names: tuple[str, ...]) -> None:
    """Roll whatever a sector lacks, and change nothing that it has.

    An older, imported or hand-typed sector gets its powers, history and threads, and each port
    gets its people, job and market. Name some systems to fill those alone.

    \b
    Examples:
      sheets fill my-game
      sheets fill my-game "New Hope" 1412
    """
    from sheets.actions.fill import Fill

    response = change(sector_path, lambda file: Fill(file, names))
    if not response.change:
        click.echo("Nothing is missing.")
        return
    added = [counted(n, what, _PLURALS.get(what, "")) for what, n in response.result.items()]
    click.echo(f"Added {listed(added)}." if added else "Filled in the blanks.")
    print_notes(response.notices)
    print_what_next(sector_path)
