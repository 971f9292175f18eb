"""The routes that have a name or a note."""

from collections.abc import Iterable

from sheets.layout.book.chapters.common import chapter, status
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import Columns, Element, Heading, Paragraph, Section, Stack
from sheets.support.words import filing_key
from sheets.view.entries.phrases import Entry
from sheets.view.entries.places import route_entries
from sheets.view.types import RouteView


def notable_routes(context: Context, routes: Iterable[RouteView]) -> list[Section]:
    entries = sorted(route_entries(context.view, routes), key=lambda entry: filing_key(entry.name))
    body = [_route(context, entry) for entry in entries]
    return [chapter("Routes of note", "routes", body)] if body else []


def _route(context: Context, entry: Entry) -> Element:
    """On narrow paper its story goes beneath its name, and not beside it."""
    passage = Passage(context)
    about = passage.line(entry.about)
    if entry.known == "hidden":
        about += ["  ", status(entry.known)]
    name = [Heading(2, entry.name, "route-name"), Paragraph(about, "about")]
    story = passage.paragraphs(entry.facts)
    if context.narrow:
        return Stack([*name, *story], "route")
    return Columns([Stack(name, "route-ends"), Stack(story, "route-story")], "route")
