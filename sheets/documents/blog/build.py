"""The files of the blog folder."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from sheets.documents.blog.anchors import page_index
from sheets.documents.blog.describe import describe, describe_night
from sheets.documents.blog.pictures import IMAGES, Pictures
from sheets.documents.blog.scope import one_night, whole_sector
from sheets.documents.blog.templates import Templates
from sheets.documents.blog.web_fonts import with_fonts
from sheets.documents.output import OutputFile
from sheets.layout.theme import theme_for
from sheets.model.records import PrintOptions
from sheets.support.words import counted
from sheets.view.search import Findable
from sheets.view.since import Recent
from sheets.view.types import SectorView

_PURPOSES = {
    "index.html": "a page to explore, which needs no other file",
    "post.md": "a post in Markdown",
    "snippet.html": "the same, to paste into Blogger or WordPress",
    "preview.html": "how that will look, to open in a browser",
}
_NIGHT_PURPOSES = {
    "index.html": "a page about the night, which needs no other file",
    "post.md": "the same as a post in Markdown",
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
    view: SectorView,
    index: Sequence[Findable],
    recent: Recent | None,
    printing: PrintOptions,
    own_templates: Path | None,
) -> tuple[BlogContents, Iterator[OutputFile]]:
    """With `recent`, they tell of that alone."""
    templates, theme = Templates(own_templates), theme_for(printing)
    pictures = Pictures(view, theme, one_night(view, recent) if recent else whole_sector(view))
    sector = describe_night(view, recent, pictures) if recent else describe(view, pictures)
    colours = {name: theme[f"{part}.{name}"] for part in _COLOURS for name in _COLOURS[part]}
    variables = {"sector": sector, "colours": colours, "search_index": page_index(view, index)}

    # All the text comes first, so that a mistake in a template leaves the folder as it was.
    texts = {name: templates.render(name, variables) for name in _PURPOSES}
    texts["index.html"] = with_fonts(texts["index.html"])
    # A snippet can't say what its encoding is, and ASCII reads the same in any blog's.
    texts["snippet.html"] = texts["snippet.html"].encode("ascii", "xmlcharrefreplace").decode()
    templates.warn_of_unused()
    if recent:
        pictures.keep_those_in(texts.values())

    images = [(each.svg, each.png) for each in (pictures.map, *pictures.diagrams.values())]
    pages = (OutputFile(name, text.encode()) for name, text in texts.items())
    diagrams = f" and {counted(len(pictures.diagrams), 'diagram')}" if pictures.diagrams else ""
    purposes = _PURPOSES | {IMAGES: f"the map{diagrams}, as SVG and PNG"}
    if recent:
        purposes |= _NIGHT_PURPOSES
    own = [file.name for file in pictures.own.files.values()]
    if own:
        purposes[IMAGES] += f", and {counted(len(own), 'picture')} of your own"
    return BlogContents([*texts, *chain(*images), *own], purposes), chain(pages, pictures.files())
