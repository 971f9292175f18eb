"""`sheets reveal`."""

from pathlib import Path

import click

from sheets.cli.options import choice_of, sector_argument
from sheets.cli.run import change, print_notes, print_what_next
from sheets.model.fields import Known
from sheets.support import limits

_NAMES_SHOWN = 30


@click.command("reveal")
@sector_argument
@click.argument("names", metavar="[NAME]...", nargs=-1)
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
    type=click.IntRange(0, limits.DISTANCE),
    metavar="N",
    help="Also every system and phenomenon this near.",
)
@click.option("--all", "everything", is_flag=True, help="Every place, and all of the setting.")
def command(
    sector_path: Path, names: tuple[str, ...], known: Known, within: int | None, everything: bool
) -> None:
    """Set what the players know of anything that has a name.

    What is hidden is absent from their pages. Of what is charted they have the name, place and
    stars. Of what is surveyed they have the sheet and your notes, but never secrets or hooks.
    A charted person is one whom they have only heard of. With a job they meet its patron, and
    hear of anyone whom its offer names. A world can be revealed without the rest of its system,
    and a wormhole one mouth at a time.

    \b
    Examples:
      sheets reveal my-game Tessaly "The Rose Furnace"
      sheets reveal my-game 1412 --within 5 --as charted
      sheets reveal my-game "Oriel Vant" j3
      sheets reveal my-game "19 years ago" "Tessaly to Okro" "The Needle/0407"
      sheets reveal my-game Meridian --as hidden
      sheets reveal my-game --all --as hidden
    """
    from sheets.actions.reveal import Reveal, state_of

    response = change(sector_path, lambda file: Reveal(file, names, known, within, everything))
    changed = response.result
    state = state_of(changed, known)
    click.echo(f"Now {state}:" if changed else f"Nothing to change: already {known}.")
    for each in changed[:_NAMES_SHOWN]:
        was = "known already, and is news again" if each.was == each.now else each.was
        click.echo(f"  {each.title}, which was {was}")
    if len(changed) > _NAMES_SHOWN:
        click.echo(f"  and {len(changed) - _NAMES_SHOWN:,} more")
    print_notes(response.notices)
    if changed:
        print_what_next(sector_path)
