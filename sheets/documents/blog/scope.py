"""What a post covers: the whole sector, or one game night."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheets.space.grid import Window
from sheets.view.findings import surveyed
from sheets.view.since import Recent
from sheets.view.types import Named, PhenomenonView, SectorView, SystemView
from sheets.view.voyage import calls_in, days_text
from sheets.view.voyage_window import post_window


@dataclass(frozen=True, kw_only=True)
class Scope:
    systems: Sequence[SystemView]
    with_diagrams: Sequence[SystemView]
    phenomena: Sequence[PhenomenonView]
    linkable: set[Named]  # all that the page has an anchor for
    map_view: SectorView
    map_name: str  # of its files
    map_title: str = ""
    window: Window | None = None


def whole_sector(view: SectorView) -> Scope:
    return Scope(
        systems=view.systems,
        with_diagrams=[each for each in view.systems if each.has_sheet],
        phenomena=view.phenomena,
        linkable=set(view.everything),
        map_view=view,
        map_name="map",
    )


def one_night(view: SectorView, recent: Recent) -> Scope:
    """Its map is named by its days, since every night's pictures are uploaded to one blog."""
    # Ports are surveyed from the start, and a first call at one is as much of an event.
    days = {each: each.revealed or 0 for each in recent.systems}
    days |= {each.system: each.day for each in reversed(calls_in(view, recent)) if each.is_first}
    systems = sorted(days, key=lambda each: days[each])
    places = [*systems, *recent.phenomena]
    return Scope(
        systems=systems,
        with_diagrams=surveyed(systems),
        phenomena=recent.phenomena,
        linkable={*places, *recent.factions, *recent.people, *recent.jobs},
        map_view=replace(view, log=recent.log),
        map_name=f"map-days-{recent.since}-to-{view.day}",
        map_title=days_text(view, recent.since),
        window=post_window(view, recent),
    )
