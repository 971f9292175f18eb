"""Writing the blog folder."""

from itertools import chain
from pathlib import Path

from sheets.documents.blog.describe import describe
from sheets.documents.blog.folder import refill
from sheets.documents.blog.pictures import IMAGES, Pictures
from sheets.documents.blog.templates import Templates
from sheets.documents.blog.web_fonts import with_fonts
from sheets.documents.written import Written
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


def build_blog(
    sector: Sector,
    audience: Audience,
    printing: PrintOptions,
    folder: Path,
    own_templates: Path | None = None,
) -> list[Written]:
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
    files = chain(((name, text.encode()) for name, text in texts.items()), pictures.files())
    refill(folder, [*texts, *chain(*images)], files)

    diagrams = counted(len(pictures.diagrams), "diagram")
    purposes = _PURPOSES | {IMAGES: f"the map and {diagrams}, as SVG and PNG"}
    return [Written(folder / name, purpose) for name, purpose in purposes.items()]
