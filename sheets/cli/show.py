"""`sheets show`."""

import json
from pathlib import Path

import click
import msgspec

from sheets.cli.options import audience_option, sector_argument
from sheets.cli.run import load, run
from sheets.model.records import Audience


@click.command("show")
@sector_argument
@click.argument("wanted", metavar="[NAME]", required=False)
@audience_option("referee")
@click.option("--json", "as_json", is_flag=True, help="As data, which `sheets import` reads.")
@click.option("--dice", is_flag=True, help="How the system was rolled, step by step.")
def command(
    sector_path: Path, wanted: str | None, audience: Audience, as_json: bool, dice: bool
) -> None:
    """Show the sector, or anything in it that has a name.

    \b
    Examples:
      sheets show my-game
      sheets show my-game Tessaly --for players
      sheets show my-game "Oriel Vant"
      sheets show my-game 1412 --dice
      sheets show my-game --json > my-game.json
    """
    from sheets.actions.show import Export, Show, ShowDice
    from sheets.cli.show_dice import show_dice
    from sheets.cli.show_sector import show_sector
    from sheets.cli.show_setting import show_entry
    from sheets.cli.show_system import show_system
    from sheets.view.entries.parts import entry_of
    from sheets.view.types import SystemView

    if dice:
        _check_dice_request(wanted, audience, as_json)
        sector = load(sector_path)
        show_dice(sector, *run(ShowDice(sector, str(wanted))).result)
    elif as_json:
        sector = load(sector_path, audience, full_paths=False)
        data = run(Export(sector, audience, wanted)).result
        # Escaped to ASCII, it survives any terminal's encoding and holds no control characters.
        click.echo(msgspec.json.format(json.dumps(data)))
    else:
        view, subject = run(Show(load(sector_path, audience), audience, wanted)).result
        if isinstance(subject, SystemView):
            show_system(view, subject)
        elif subject:
            show_entry(entry_of(view, subject))
        else:
            show_sector(view)


def _check_dice_request(wanted: str | None, audience: Audience, as_json: bool) -> None:
    if audience != "referee":
        raise click.UsageError("--dice gives secrets away, so it is not for players.")
    if as_json:
        raise click.UsageError("Choose either --dice or --json.")
    if wanted is None:
        raise click.UsageError("--dice explains one system. Add its name or its coordinate.")
