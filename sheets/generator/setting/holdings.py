"""Who holds what: seats far apart, the ports nearest to each, and the space around those."""

import math

from sheets.generator.setting.context import Context
from sheets.model.records import System
from sheets.model.setting import Claim

_UNHELD_SHARE = 7  # one port in so many is contested, and as many more are free
_REACH = 1.15  # of a port over wild systems, in usual distances between two systems


def choose_seats(context: Context, region: list[System], count: int) -> list[System]:
    """A port for each new faction while one is left free, and then a foothold at the edge."""
    unheld = [each for each in region if not each.faction and each.known != "hidden"]
    ports = [each for each in unheld if context.is_port(each)]
    wilds = [each for each in unheld if not context.is_port(each)]
    seats = [each for each in region if each.faction and context.is_port(each)]
    taken = len(seats)
    for _ in range(count):
        choices = ports if len(ports) > 1 or (ports and len(seats) < 2) else wilds
        if choices:
            seat = max(choices, key=lambda each: _worth_as_seat(context, each, seats))
            choices.remove(seat)
            seats.append(seat)
    return seats[taken:]


def _worth_as_seat(context: Context, system: System, seats: list[System]) -> tuple[bool, float]:
    is_open = "open" in context.facts(system)
    apart = min((context.distance(system, seat) for seat in seats), default=1)
    return is_open, apart * math.log10(100 + context.population(system)) ** 1.5


def share_out(context: Context, region: list[System], seats: list[System]) -> None:
    """Give the seats' factions what nobody holds or claims."""
    unheld = [each for each in region if not (each.faction or each.claims)]
    ports = [each for each in unheld if context.is_port(each)]
    nearest = {
        port.id: sorted(seats, key=lambda seat: context.distance(port, seat)) for port in ports
    }

    def distance(port: System, rank: int) -> float:
        return context.distance(port, nearest[port.id][rank])

    left_out = 1 + len(ports) // _UNHELD_SHARE
    if len(seats) > 1:
        ports.sort(key=lambda port: distance(port, 1) - distance(port, 0) / 2)
        for port in ports[:left_out]:
            port.claims = [Claim(faction=seat.faction) for seat in nearest[port.id][:2]]
        del ports[:left_out]
    ports.sort(key=lambda port: distance(port, 0))
    for port in ports[:-left_out]:
        port.faction = nearest[port.id][0].faction
    _share_out_wilds(context, region, seats, [each for each in unheld if not context.is_port(each)])


def _share_out_wilds(
    context: Context, region: list[System], seats: list[System], wilds: list[System]
) -> None:
    columns, rows = zip(*(system.at for system in region), strict=True)
    area = (1 + max(columns) - min(columns)) * (1 + max(rows) - min(rows))
    reach = _REACH * math.sqrt(area / len(region))
    centres = [*seats, *filter(context.is_port, region)]
    newcomers = {seat.faction for seat in seats}
    for system in wilds:
        centre = min(centres, key=lambda each: context.distance(system, each))
        if centre.faction in newcomers and context.distance(system, centre) <= reach:
            system.faction = centre.faction
