"""The view of whatever the user has named."""

from sheets.model.records import Chapter, Label, Route, Sector
from sheets.model.setting import Event, Region
from sheets.play.find import Findable, Item, Part, Spot, find_anything
from sheets.support.errors import SheetsError
from sheets.support.words import one_line
from sheets.view.redact import found_by
from sheets.view.types import EventView, Named, PartView, RegionView, RouteView, SectorView

# A label or a chapter is just its record.
Subject = Named | PartView | RouteView | EventView | RegionView | Label | Chapter


def subject_named(view: SectorView, sector: Sector, text: str) -> Subject:
    """`sector` is the referee's, whoever the view is for."""
    return _view_of(view, found_by(view.audience, sector, text, find_anything))


def _view_of(view: SectorView, found: Findable) -> Subject:
    match found:
        case Part(system, _, name):
            shown = view.system(system.id)
            return next(PartView(shown, p) for p in shown.parts if p.name == one_line(name))
        case Spot(link=link) if link:
            return _view_of(view, link)
        case Item(Route(start=start, end=end)):
            return next(r for r in view.routes if (r.start.id, r.end.id) == (start, end))
        case Item(Event(text=text)) if not one_line(text):
            raise SheetsError("That event has no text yet, so there is nothing to show.")
        case Item(Event(), event_id):
            events = (event for region in view.regions for event in region.events)
            return next(event for event in events if event.id == f"/{event_id}")
        case Region(name=name):
            return next(each for each in view.regions if each.name == one_line(name))
        case Item(Label() | Chapter() as record):
            return record
    return next(each for each in view.everything if each.id == found.id)
