"""`sheets build`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sheets.cli.finish import report
from sheets.cli.options import (
    near_options,
    print_options,
    printing_from,
    reach_from,
    sector_argument,
)
from sheets.model.records import Sector, System
from sheets.support.errors import warn

if TYPE_CHECKING:
    from sheets.documents.written import Written


@click.command("build")
@sector_argument
@click.option("--out", type=click.Path(path_type=Path), help="Write into this folder instead.")
@click.option("--only", multiple=True, metavar="SYSTEM", help="Just this system. Repeatable.")
@near_options
@print_options
def command(
    sector_path: Path,
    out: Path | None,
    only: tuple[str, ...],
    near: str | None,
    within: int | None,
    **given: Any,
) -> None:
    """Print the booklet, the handout and the maps again.

    Print options count for this run only. With --only or --near, just those systems go into
    tonight.pdf, and the books are left alone.

    \b
    Examples:
      sheets build output/tessaly-reach
      sheets build output/tessaly-reach --paper letter --theme mono --fold
      sheets build output/tessaly-reach --near Tessaly --within 8
    """
    from sheets.documents.build import build_sector, build_tonight
    from sheets.store.read import load, sector_file

    reach = reach_from(near, within)
    path = sector_file(sector_path)
    sector = load(path)
    printing = printing_from(given, sector.printing, path.parent)
    folder = out or path.parent
    if only or near is not None:
        chosen = _chosen(sector, only, near, reach)
        written = build_tonight(sector, chosen, folder, printing, with_map=near is not None)
    else:
        written = build_sector(sector, folder, printing)
    report(written)
    if not only and near is None:
        _warn_of_stale_handouts(folder, path, written)


def _chosen(sector: Sector, only: Sequence[str], near: str | None, within: int) -> list[System]:
    from sheets.play.find import find_system

    chosen = [find_system(sector, name) for name in only]
    if near is not None:
        centre, grid = find_system(sector, near).at, sector.grid
        chosen += [each for each in sector.systems if grid.distance(centre, each.at) <= within]
    return chosen


def _warn_of_stale_handouts(folder: Path, sector_file: Path, written: Sequence["Written"]) -> None:
    fresh = {each.path for each in written}
    for path in sorted((folder / "players").glob("*.pdf")):
        if path not in fresh and path.stat().st_mtime < sector_file.stat().st_mtime:
            warn(f"{path} is older than the sector file, and may show what you have since hidden.")
