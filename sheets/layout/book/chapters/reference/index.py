"""The index, by name and by coordinate."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import chapter, link_to
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.partial_surveys import survey_anchor
from sheets.layout.book.chapters.reference.rules import bookmarked_panel
from sheets.layout.book.content import Index, IndexEntry, Run, Section
from sheets.support.words import filing_key
from sheets.view.types import PlaceView, SystemView


def index(context: Context, *, by_coordinate: bool) -> list[Section]:
    """Of all that has a page in this book."""
    view = context.view
    places: list[PlaceView] = [*view.systems, *view.phenomena]
    places = [each for each in places if context.page_of(each)]
    setting = [Run(each.name, "bold", each.key) for each in view.factions if context.page_of(each)]
    setting += [Run(each.name, "italic", each.key) for each in view.people if context.page_of(each)]
    if not (places or setting):
        return []
    key = "Bold: systems · italic: phenomena"
    if setting:
        key = "Bold: systems and powers · italic: people and phenomena"
    names = [*map(link_to, places), *setting, *_within(places)]
    body = [bookmarked_panel("By name", "by-name", [_by_name(names)], key)]
    if by_coordinate:
        in_order = [_by_coordinate(places)]
        body.append(
            bookmarked_panel("By coordinate", "by-coordinate", in_order, "Column, then row")
        )
    return [chapter("Index", "index", body)]


def _within(places: Sequence[PlaceView]) -> list[Run]:
    """The worlds and named places that are on the systems' sheets."""
    names = []
    for system in (each for each in places if isinstance(each, SystemView)):
        worlds = [body for body in system.bodies if body.zone == "habitable" or body.outpost]
        features = system.features + [each for body in system.bodies for each in body.features]
        within = {body.name for body in worlds} | {feature.name for feature in features}
        names += [Run(name, link=system.key) for name in within - {system.name}]
        names += [Run(part.name, link=survey_anchor(system)) for part in system.known_parts]
    return names


def _by_name(names: Sequence[Run]) -> Index:
    entries, previous = [], ""
    for name in sorted(names, key=lambda name: (filing_key(name.text), name.text, name.link)):
        initial = filing_key(name.text)[:1].upper()
        entries.append(IndexEntry(name, "" if initial == previous else initial))
        previous = initial
    return Index(entries, "name-index")


def _by_coordinate(places: Sequence[PlaceView]) -> Index:
    in_order = sorted(places, key=lambda place: place.at)
    entries = [IndexEntry(link_to(place), place.coordinate) for place in in_order]
    return Index(entries, "coordinate-index")
