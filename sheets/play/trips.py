"""Choosing the way from one place to another."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from sheets.model.records import Phenomenon, Route, Sector
from sheets.play.find import described, mouths_of
from sheets.play.jumps import JumpPlanner
from sheets.play.lanes import LanePlanner
from sheets.play.legs import Leg, Stop, direct_flight, ways_through
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.support.errors import SheetsError
from sheets.support.terms import advice, option
from sheets.support.words import counted, one_line


def planner_for(rules: Rules, sector: Sector) -> LanePlanner | JumpPlanner:
    reach = sector.pace.jump
    return JumpPlanner(rules, sector, reach) if reach else LanePlanner(rules, sector)


def nearest_stop(sector: Sector, place: Stop, to: Cell) -> Stop:
    """Of a wormhole or vortex, the nearest mouth, and one that the players know if there is one."""
    if not isinstance(place, Phenomenon):
        return place
    mouths: list[Stop] = [each for each in mouths_of(sector, place) if each.at != place.hidden_cell]
    return min(mouths, key=lambda mouth: sector.grid.distance(to, mouth.at), default=place)


def passage_from(rules: Rules, sector: Sector, link: Phenomenon, cell: Cell) -> Leg | None:
    """The way through, if the cell is at one of its mouths."""
    if cell not in (mouth.at for mouth in mouths_of(sector, link)):
        return None
    for passage in (ways := ways_through(rules, sector, link)):
        if passage.start.at == cell:
            return passage
    obstacle = "runs one way, and this is its exit" if ways else "leads off the map"
    raise SheetsError(f"The party can't go through {one_line(link.name)}: it {obstacle}.")


def crews_way(rules: Rules, sector: Sector, start: Stop, end: Stop, direct: bool) -> list[Leg]:
    """The way that the party takes, going by its own charts."""
    straight = direct_flight(sector, start, end)
    if direct:
        return straight
    legs = planner_for(rules, _as_charted(sector)).legs(start, end)
    if reach := sector.pace.jump:
        if not legs:
            cells = counted(reach, sector.grid.cell_name, sector.grid.cells_name)
            setting = advice("`jump` in the sector file", "the jump in the sector's settings")
            raise SheetsError(
                f"No chain of charted stars leads to {described(sector, end)} in jumps of up to "
                f"{cells}. Add {option('direct')} to jump through empty space, or raise {setting}."
            )
        return legs
    keeps_to_routes = all(isinstance(leg.by, Route) for leg in legs)
    return legs if legs and (keeps_to_routes or effort(legs) < effort(straight)) else straight


def effort(legs: list[Leg]) -> int:
    """A day in open space counts double, so a crew goes some way round to use the lanes."""
    return sum(leg.days * (1 if leg.by else 2) for leg in legs)


def ways_between(sector: Sector, start: Stop, end: Stop) -> list[Leg]:
    """Each single leg that could join two stops: by a route that the players know, or not."""
    courses: list[tuple[Route | None, Sequence[Cell]]] = [(None, ())]
    for route in _as_charted(sector).routes if not sector.pace.jump else ():
        if {route.start, route.end} == {start.id, end.id}:
            courses.insert(0, (route, route.via if route.start == start.id else route.via[::-1]))
    days_along = partial(sector.pace.days_along, sector.grid)
    return [Leg(start, end, by, days_along([start.at, *via, end.at]), via) for by, via in courses]


def _as_charted(sector: Sector) -> Sector:
    systems = [each for each in sector.systems if each.known != "hidden"]
    ids = {each.id for each in systems}
    routes = [r for r in sector.routes if r.known != "hidden" and {r.start, r.end} <= ids]
    return replace(sector, systems=systems, routes=routes)
