"""The files of the blog folder."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from sheets.documents.blog.describe import describe
from sheets.documents.blog.pictures import IMAGES, Pictures
from sheets.documents.blog.templates import Templates
from sheets.documents.blog.web_fonts import with_fonts
from sheets.documents.output import OutputFile
from sheets.layout.theme import theme_for
from sheets.model.records import Audience, PrintOptions, Sector
from sheets.support.words import counted
from sheets.view.sector import view_of

_PURPOSES = {
    "index.html": "a page to explore, which needs no other file",
    "post.md": "a post in Markdown",
    "snippet.html": "the same, to paste into Blogger or WordPress",
}
# The colours of a theme that templates can rely on.
_COLOURS = {
    "page": ("paper", "ink", "muted", "rule", "accent", "link"),
    "zone": ("inner", "habitable", "outer", "debris", "exotic"),
}


class BlogContents(NamedTuple):
    names: list[str]  # of all the files
    purposes: dict[str, str]  # of the files and folders at the top


def blog_files(
    sector: Sector, audience: Audience, printing: PrintOptions, own_templates: Path | None = None
) -> tuple[BlogContents, Iterator[OutputFile]]:
    templates = Templates(own_templates)
    view, theme = view_of(sector, audience, printing.colours), theme_for(printing)
    pictures = Pictures(view, theme)
    colours = {name: theme[f"{part}.{name}"] for part in _COLOURS for name in _COLOURS[part]}
    variables = {"sector": describe(view, pictures), "colours": colours}

    # All the text comes first, so that a mistake in a template leaves the folder as it was.
    texts = {name: templates.render(name, variables) for name in _PURPOSES}
    texts["index.html"] = with_fonts(texts["index.html"])
    templates.warn_of_unused()

    images = [(each.svg, each.png) for each in (pictures.map, *pictures.diagrams.values())]
    pages = (OutputFile(name, text.encode()) for name, text in texts.items())
    diagrams = counted(len(pictures.diagrams), "diagram")
    purposes = _PURPOSES | {IMAGES: f"the map and {diagrams}, as SVG and PNG"}
    own = [file.name for file in pictures.own.files.values()]
    if own:
        purposes[IMAGES] += f", and {counted(len(own), 'picture')} of your own"
    return BlogContents([*texts, *chain(*images), *own], purposes), chain(pages, pictures.files())
