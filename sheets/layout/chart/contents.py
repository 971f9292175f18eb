"""What one window on the sector shows, and a description of it in words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sheets.layout.chart.areas.tracing import covers_any
from sheets.layout.chart.factions.borders import Realm, realms_in
from sheets.layout.chart.factions.marks import signs_of
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.routes import crosses
from sheets.layout.chart.lines.wormholes import find_mouths
from sheets.layout.chart.party.stretches import Stretch, arrivals_in, stretches_of
from sheets.layout.chart.projection import Projection, labels_in, systems_in
from sheets.layout.chart.scale import STANDARD_CELL
from sheets.space.grid import Window
from sheets.space.subsectors import subsectors_in
from sheets.support.words import abridged, counted, listed, uncapitalised
from sheets.view.profiles import has_profiles, subsector_name
from sheets.view.types import (
    LabelView,
    LogView,
    PartyView,
    PhenomenonView,
    RouteView,
    SectorView,
    SystemView,
)

_MOST_NAMED = 12


class Contents(NamedTuple):
    """Each is in an order that follows from what the map shows, and not from the file."""

    systems: Sequence[SystemView]
    phenomena: Sequence[PhenomenonView]  # largest first
    routes: Sequence[RouteView]
    realms: Sequence[Realm]  # largest first
    marked: Sequence[SystemView]  # those with signs or codes beside them
    labels: Sequence[LabelView]  # the user's own
    has_profiles: bool
    subsectors: Mapping[Window, str]  # those to be marked out, with their names
    party: PartyView | None
    trail: Sequence[Stretch]
    arrivals: Sequence[LogView]  # the latest of the recent legs to end in each cell


def contents_of(view: SectorView, window: Window, without: Without = ()) -> Contents:
    projection = Projection(view.grid, window, STANDARD_CELL)
    near = [] if "phenomena" in without else view.phenomenon_index.touching(projection.bounds)
    phenomena = [
        each
        for each in near
        if (find_mouths(each, projection, ()) if each.ends else covers_any(each, projection))
    ]
    phenomena.sort(key=lambda each: (-(each.radius or 0), each.at, each.name))
    passing = [] if "routes" in without else view.route_index.touching(projection.bounds)
    routes = [route for route in passing if crosses(route.course, projection)]
    routes.sort(key=lambda route: sorted((route.start.at, route.end.at)))
    systems = systems_in(view, window)
    labels = [] if "names" in without else labels_in(view, window)
    realms = [] if "factions" in without else realms_in(view, window)
    profiled = has_profiles(view)
    signed = (each for each in systems if profiled or signs_of(each))
    marked = [] if "factions" in without else list(signed)
    blocks = _subsectors_to_mark(view, window) if profiled else {}
    sector = systems, phenomena, routes, realms, marked, labels, profiled, blocks
    if "party" in without:
        return Contents(*sector, None, [], [])
    party = view.party if view.party and window.holds(view.party.at) else None
    trail = stretches_of(view, projection, routes, phenomena)
    return Contents(*sector, party, trail, arrivals_in(view, window))


def _subsectors_to_mark(view: SectorView, window: Window) -> dict[Window, str]:
    """A lone one is the title of its page, unless it is the whole map."""
    names = {each: subsector_name(view, each) for each in subsectors_in(window)}
    is_whole_and_named = window == view.grid.full_window and any(names.values())
    return names if len(names) > 1 or is_whole_and_named else {}


def span_of(view: SectorView, window: Window) -> str:
    first, last = (window.left, window.top), (window.right, window.bottom)
    return f"{view.grid.label(first)}–{view.grid.label(last)}"


def described(view: SectorView, window: Window, contents: Contents) -> str:
    grid = view.grid
    part = "" if window == grid.full_window else f"part ({span_of(view, window)}) of "
    size = f"{len(window.columns)} by {len(window.rows)} {grid.cells_name}"
    counts = [counted(len(contents.systems), "system")]
    counts += [counted(len(contents.routes), "route")] if contents.routes else []
    sentences = [
        f"A star map of {part}{view.name}: {size} of one {view.unit}, with {listed(counts)}."
    ]
    settled = [f"{each.name} at {each.coordinate}" for each in contents.systems if each.settled]
    phenomena = [f"{each.name} ({uncapitalised(each.label)})" for each in contents.phenomena]
    factions = [realm.faction.name for realm in contents.realms]
    labels = [f"{each.text} at {grid.label(each.at)}" for each in contents.labels]
    lists = {"Factions": factions, "Settled": settled, "Phenomena": phenomena, "Labels": labels}
    for label, names in lists.items():
        if names:
            sentences.append(f"{label}: {abridged(names, _MOST_NAMED)}.")
    if contents.party:
        sentences.append(f"The party is {contents.party.whereabouts}.")
    return " ".join(sentences)
