"""`sheets undo` and `sheets redo`."""

from pathlib import Path

import click

from sheets.cli.options import sector_argument
from sheets.cli.run import change, print_notes, print_what_next, run

_list_option = click.option(
    "--list", "listing", is_flag=True, help="List the changes, and leave the file as it is."
)


@click.command("undo")
@sector_argument
@_list_option
def undo(sector_path: Path, listing: bool) -> None:
    """Take back the last change to the sector file.

    What you typed into the file between two commands is one change, which `sheets redo` brings
    back like any other.

    \b
    Examples:
      sheets undo my-game
      sheets undo my-game --list
    """
    from sheets.actions.undo import Undo

    if listing:
        _print_steps(sector_path)
    else:
        response = change(sector_path, Undo)
        click.echo(f"Undone: {response.result}.")
        print_notes(response.notices)
        print_what_next(sector_path, way_back="redo")


@click.command("redo")
@sector_argument
@_list_option
def redo(sector_path: Path, listing: bool) -> None:
    """Bring back the last change that you undid.

    \b
    Examples:
      sheets redo my-game
      sheets redo my-game --list
    """
    from sheets.actions.undo import Redo

    if listing:
        _print_steps(sector_path)
    else:
        click.echo(f"Redone: {change(sector_path, Redo).result}.")
        print_what_next(sector_path)


def _print_steps(sector_path: Path) -> None:
    from sheets.actions.undo import ListSteps
    from sheets.store.read import read_file

    done, undone = run(ListSteps(read_file(sector_path))).result
    for verb, labels in (("undo", done[::-1]), ("redo", undone)):
        click.secho(f"To {verb}, in this order:" if labels else f"Nothing to {verb}.", bold=True)
        for number, label in enumerate(labels, 1):
            click.echo(f"{number:>5}  {label}")
