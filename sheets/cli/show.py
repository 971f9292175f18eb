"""`sheets show`."""

import json
from pathlib import Path

import click
import msgspec

from sheets.cli.options import audience_option, sector_argument
from sheets.model.records import Audience, Sector, System


@click.command("show")
@sector_argument
@click.argument("wanted", metavar="[SYSTEM]", required=False)
@audience_option("referee")
@click.option("--json", "as_json", is_flag=True, help="As data, which `sheets import` reads.")
@click.option("--dice", is_flag=True, help="How the system was rolled, step by step.")
def command(
    sector_path: Path, wanted: str | None, audience: Audience, as_json: bool, dice: bool
) -> None:
    """Print the sector, or one system, in the terminal.

    \b
    Examples:
      sheets show my-game
      sheets show my-game Tessaly --for players
      sheets show my-game 1412 --dice
      sheets show my-game --json > my-game.json
    """
    from sheets.play.find import find_system
    from sheets.store.document import plain_data
    from sheets.store.read import load
    from sheets.view.redact import find_known_system, known_to_players

    if dice:
        _check_dice_request(wanted, audience, as_json)
    sector = load(sector_path)
    # Even a failed search must not suggest the name of a hidden system.
    known = sector if audience == "referee" else known_to_players(sector)
    find = find_system if audience == "referee" else find_known_system
    system = None if wanted is None else find(sector, wanted)

    if as_json:
        # Escaped to ASCII, it survives any terminal's encoding and holds no control characters.
        data = plain_data(known)
        wanted_data = data["system"][known.systems.index(system)] if system else data
        click.echo(msgspec.json.format(json.dumps(wanted_data)))
    elif dice and system:
        from sheets.cli.show_dice import show_dice

        show_dice(sector, system)
    else:
        _show_view(sector, audience, known, system)


def _check_dice_request(wanted: str | None, audience: Audience, as_json: bool) -> None:
    if audience != "referee":
        raise click.UsageError("--dice gives secrets away, so it is not for players.")
    if as_json:
        raise click.UsageError("Choose either --dice or --json.")
    if wanted is None:
        raise click.UsageError("--dice explains one system. Add its name or its coordinate.")


def _show_view(sector: Sector, audience: Audience, known: Sector, system: System | None) -> None:
    from sheets.cli.show_sector import show_sector
    from sheets.cli.show_system import show_system
    from sheets.view.sector import view_of

    view = view_of(sector, audience, sector.printing.colours)
    if system is None:
        show_sector(view)
    else:
        # The view has no ids, but it keeps the order of systems that share a cell.
        cellmates = [each for each in known.systems if each.at == system.at]
        shown = [each for each in view.systems if each.at == system.at]
        show_system(view, shown[cellmates.index(system)])
