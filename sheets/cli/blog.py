"""`sheets blog`."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from sheets.cli.finish import report
from sheets.cli.options import audience_option, look_options, printing_from, sector_argument
from sheets.model.records import Audience
from sheets.support.errors import warn


@click.command("blog")
@sector_argument
@audience_option("players")
@look_options
@click.option(
    "--out",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write into this folder.  [default: blog, beside the sector file]",
)
@click.option(
    "--templates",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Jinja2 templates of your own, in place of ours of the same names.",
)
def command(
    sector_path: Path, audience: Audience, out: Path | None, templates: Path | None, **given: Any
) -> None:
    """Write a folder that is ready to post.

    It has the map and the diagram of each surveyed system as SVG and PNG, a post in Markdown and
    in HTML, and a web page to explore. It shows what the players know, unless you ask for the
    referee's.

    \b
    Examples:
      sheets blog output/tessaly-reach
      sheets blog output/tessaly-reach --theme night --out site/sector
      sheets blog output/tessaly-reach --templates my-templates
    """
    from sheets.documents.blog.build import build_blog
    from sheets.store.read import load, sector_file

    path = sector_file(sector_path)
    sector = load(path)
    for_screens = replace(printing_from(given, sector.printing, path.parent), press=False)
    folder = out or path.parent / "blog"
    report(build_blog(sector, audience, for_screens, folder, templates))
    if audience == "referee":
        warn(f"{folder} holds every secret. Run this again without --for before players see it.")
