"""The index, by name and by coordinate."""

from sheets.layout.book.chapters.common import chapter, link_to
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.reference.rules import bookmarked_panel
from sheets.layout.book.content import Index, IndexEntry, Run, Section
from sheets.support.words import filing_key
from sheets.view.types import PlaceView, SectorView


def index(context: Context, *, by_coordinate: bool) -> list[Section]:
    view = context.view
    if not (view.systems or view.phenomena or view.factions or view.people):
        return []
    key = "Bold: systems and powers · italic: people and phenomena"
    body = [bookmarked_panel("By name", "by-name", [_by_name(view)], key)]
    if by_coordinate:
        places = [_by_coordinate(view)]
        body.append(bookmarked_panel("By coordinate", "by-coordinate", places, "Column, then row"))
    return [chapter("Index", "index", body)]


def _by_name(view: SectorView) -> Index:
    names = [link_to(place) for place in (*view.systems, *view.phenomena)]
    names += [Run(each.name, "bold", each.key) for each in view.factions]
    names += [Run(each.name, "italic", each.key) for each in view.people]
    for system in view.systems:
        worlds = [body for body in system.bodies if body.zone == "habitable" or body.outpost]
        features = system.features + [each for body in system.bodies for each in body.features]
        within = {body.name for body in worlds} | {feature.name for feature in features}
        names += [Run(name, link=system.key) for name in within - {system.name}]
    names.sort(key=lambda name: (filing_key(name.text), name.text, name.link))
    entries, previous = [], ""
    for name in names:
        initial = filing_key(name.text)[:1].upper()
        entries.append(IndexEntry(name, "" if initial == previous else initial))
        previous = initial
    return Index(entries, "name-index")


def _by_coordinate(view: SectorView) -> Index:
    places: list[PlaceView] = [*view.systems, *view.phenomena]
    places.sort(key=lambda place: place.at)
    entries = [IndexEntry(link_to(place), place.coordinate) for place in places]
    return Index(entries, "coordinate-index")
