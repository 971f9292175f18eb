"""`sheets blog`."""

from pathlib import Path
from typing import Any

import click

from sheets.cli.options import (
    audience_option,
    choices_from,
    look_options,
    sector_argument,
    since_option,
)
from sheets.cli.run import load, print_warnings, print_written
from sheets.model.printing import PrintChoices
from sheets.model.records import Audience


@click.command("blog")
@sector_argument
@audience_option("players")
@since_option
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
    type=click.Path(exists=True, file_okay=False),
    help="Jinja2 templates of your own, in place of ours of the same names.",
)
def command(
    sector_path: Path,
    audience: Audience,
    since: int | None,
    out: Path | None,
    templates: str | None,
    **given: Any,
) -> None:
    """Write a folder that is ready to post.

    It has the map and the diagram of each surveyed system as SVG and PNG, a post in Markdown and
    in HTML, and a web page to explore. It shows what the players know, unless you ask for the
    referee's. With --since, it is a post about one game night: the trip, the log, and what is new.

    \b
    Examples:
      sheets blog output/tessaly-reach
      sheets blog output/tessaly-reach --since 0
      sheets blog output/tessaly-reach --theme night --out site/sector
      sheets blog output/tessaly-reach --templates my-templates
    """
    from sheets.actions.blog import Blog
    from sheets.actions.request import perform
    from sheets.disk.blog_folder import refill
    from sheets.store.read import file_of

    folder = out or file_of(sector_path).parent / "blog"
    printing = choices_from(PrintChoices, given)
    response = perform(Blog(load(sector_path, audience), audience, printing, templates, since))
    names, purposes = response.result
    refill(folder, names, response.files)
    print_written({folder / name: purpose for name, purpose in purposes.items()})
    print_warnings(response.notices)  # some come only as the pictures are drawn
