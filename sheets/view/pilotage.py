"""The ports that matter most to a pilot, and what there is room to say of each."""

import re
from collections import Counter
from collections.abc import Iterable
from heapq import nsmallest

from sheets.space.grid import Window
from sheets.support.words import (
    filing_key,
    one_line,
    shortened,
    uncapitalised,
    with_article,
)
from sheets.view.bodies import in_round_numbers
from sheets.view.types import EventView, FactionView, SectorView, SystemView

SOME_STOPS = 9  # as many as a page can say a fair amount about

_CLAUSE_END = re.compile(r"(?<=\w{3}[.!?;]) ")  # not after the likes of "St." or "No."
_FUEL_PRICE = re.compile(r"[\d,]{1,15} credits a ton")
_FEW_WORDS = 30
_USUAL_CHART = 36, 40  # cells, which fill a page
_WHOLE_UP_TO = 48  # cells to a side
_MARGIN = 2


def ports_of(view: SectorView) -> list[SystemView]:
    """The largest first."""
    return sorted((each for each in view.systems if each.is_port), key=_importance, reverse=True)


def home_waters(view: SectorView) -> Window:
    """The whole of a sector of the usual size. Of a larger one, as much around its chief port."""
    grid = view.grid
    if not view.systems or max(grid.width, grid.height) <= _WHOLE_UP_TO:
        return grid.full_window
    chief = max(view.systems, key=_importance)
    others = ports_of(view) or view.systems
    nearest = nsmallest(SOME_STOPS, others, key=lambda each: grid.exact_distance(chief.at, each.at))
    left, top, right, bottom = grid.around_all((each.at for each in nearest), _MARGIN)
    left, right = _widened(left, right, _USUAL_CHART[0], grid.width)
    top, bottom = _widened(top, bottom, _USUAL_CHART[1], grid.height)
    return Window(left, top, right, bottom)


def stops_in(view: SectorView, window: Window, most: int) -> list[SystemView]:
    """Its chief ports, the largest first. Other systems stand in where there are too few."""
    inside = [each for each in view.systems if window.holds(each.at)]
    inside.sort(key=_importance, reverse=True)
    ports = [each for each in inside[:most] if each.is_port]
    return ports if len(ports) > 2 else inside[:SOME_STOPS]


def _widened(first: int, last: int, least: int, edge: int) -> tuple[int, int]:
    """A span of cells that is `least` long or more, if the map's edges allow."""
    length = min(edge, max(least, last - first + 1))
    start = min(max(1, (first + last - length) // 2 + 1), edge - length + 1)
    return start, start + length - 1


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


def _importance(system: SystemView) -> tuple[int, ...]:
    routes = sum(neighbour.by_route for neighbour in system.neighbours)
    return system.is_port, system.population, system.is_capital, routes, system.has_sheet


def head_count(port: SystemView) -> str:
    """Such as `3 million`, or nothing if nobody has counted."""
    return in_round_numbers(int(float(f"{port.population:.2g}"))) if port.population else ""


def inhabitants(port: SystemView) -> str:
    """Such as `Promise, a water world: 3 million settlers under an abbess.`"""
    world = port.chief_world
    rule = f"under {port.rule.removesuffix('.')}" if port.rule else ""
    if not world:
        return f"A station {rule}." if rule else port.summary
    count = in_round_numbers(world.population) if world.population else ""
    who = " ".join(filter(None, (count, count and (world.people or "people"), rule)))
    where = f"{world.name}, {with_article(uncapitalised(world.label))}"
    return f"{where}: {who}." if who else f"{where}."


def port_remarks(port: SystemView) -> str:
    """For a port with no law or fuel on record: whatever else is known of it."""
    world = port.chief_world
    details = dict(world.details if world else ())
    details.pop("Life", None)  # it repeats the head count
    return " ".join([details.pop("Port", ""), *details.values()]).strip() or port.summary


def fuel_price(port: SystemView) -> str:
    """Or the first few words about its fuel, if they don't start with one."""
    price = _FUEL_PRICE.match(port.fuel)
    return price[0] if price else gist(port.fuel, _FEW_WORDS)


def gist(text: str, letters: int) -> str:
    """As many whole clauses as fit in so many letters, or else the start of the first."""
    text = one_line(text)
    if len(text) <= letters or not letters:
        return text[:letters]
    ends = [match.start() for match in _CLAUSE_END.finditer(text[: letters + 1])]
    return re.sub(";$", ".", text[: ends[-1]]) if ends else shortened(text, letters)


def by_name(systems: Iterable[SystemView]) -> list[SystemView]:
    return sorted(systems, key=lambda system: filing_key(system.name))
