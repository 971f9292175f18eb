"""The part of a sector that one sheet can show, and what belongs to it."""

from collections import Counter
from heapq import nsmallest

from sheets.space.grid import Window
from sheets.view.pilotage import importance, ports_of
from sheets.view.types import EventView, FactionView, SectorView, SystemView

SOME_STOPS = 9  # as many as a page can say a fair amount about

_USUAL_CHART = 36, 40  # cells, which fill a page
_WHOLE_UP_TO = 48  # cells to a side
_MARGIN = 2


def leaflet_window(view: SectorView) -> Window:
    """The whole of a sector of the usual size. Of a larger one, as much around its chief port."""
    grid = view.grid
    if not view.systems or max(grid.width, grid.height) <= _WHOLE_UP_TO:
        return grid.full_window
    chief = max(view.systems, key=importance)
    others = ports_of(view) or view.systems
    nearest = nsmallest(SOME_STOPS, others, key=lambda each: grid.exact_distance(chief.at, each.at))
    return grid.stretched(grid.around_all((each.at for each in nearest), _MARGIN), *_USUAL_CHART)


def stops_in(view: SectorView, window: Window, most: int) -> list[SystemView]:
    """Its chief ports, the largest first. Other systems stand in where there are too few."""
    inside = [each for each in view.systems if window.holds(each.at)]
    inside.sort(key=importance, reverse=True)
    ports = [each for each in inside[:most] if each.is_port]
    return ports if len(ports) > 2 else inside[:SOME_STOPS]


def powers_in(view: SectorView, window: Window) -> list[FactionView]:
    """Those that hold most of it first. Any that hold nothing anywhere come last."""
    held = Counter(each.faction for each in view.systems if window.holds(each.at))
    powers = [each for each in view.factions if held[each] or not each.systems]
    return sorted(powers, key=lambda each: -held[each])


def recent_events(view: SectorView, window: Window) -> list[EventView]:
    """The latest first. For part of a sector, only those that name a port or power of that part."""
    events = [event for region in view.regions for event in region.events]
    if window != view.grid.full_window:
        names = [each.name for each in ports_of(view) if window.holds(each.at)]
        names += [each.name.removeprefix("The ") for each in powers_in(view, window)]
        events = [event for event in events if any(name in event.text for name in names)]
    return sorted(events, key=lambda event: event.years_ago)
