"""Who holds what: well-placed seats, the ports nearest to each, and the space around those."""

import math
from collections import Counter
from itertools import islice

from sheets.generator.setting.context import Context
from sheets.model.records import System
from sheets.model.setting import Claim
from sheets.space.grid import block_around
from sheets.support import limits

_SEATINGS_TRIED = 40
_UNHELD_SHARE = 9  # one port in so many is contested, and as many more are free
_REACH = 1.15  # of a port over wild systems, in usual distances between two systems


def choose_seats(context: Context, region: list[System], count: int) -> list[System]:
    """A port for each new faction while one is left free, and then a foothold in the wilds."""
    unheld = [each for each in region if not each.faction and each.known != "hidden"]
    ports = [each for each in unheld if context.is_port(each)]
    taken = [each for each in region if each.faction and context.is_port(each)]
    room = min(len(ports), max(len(ports) - 1, limits.FEWEST_FACTIONS - len(taken)))
    is_open = {port.id: "open" in context.facts(port) for port in ports}

    def merit(seats: list[System]) -> tuple[int, float]:
        """Worlds fit to rule from, with many people, and with even shares of the ports near by."""
        nearest = [_nearest(context, port, [*taken, *seats]) for port in ports]
        shares = Counter(seat.id for seat in nearest)
        fairness = sum(math.sqrt(shares[seat.id]) for seat in seats)
        wealth = sum(math.log10(1 + context.population(seat)) for seat in seats)
        spread = sum(map(context.distance, ports, nearest))
        return sum(is_open[seat.id] for seat in seats), fairness * wealth / (1 + spread)

    seats: list[System] = []
    if wanted := min(count, room):
        tries = (list(islice(context.dice.shuffled(ports), wanted)) for _ in range(_SEATINGS_TRIED))
        seats = sorted(max(tries, key=merit), key=context.population, reverse=True)

    def remoteness(system: System) -> float:
        return min((context.distance(system, each) for each in (*ports, *seats)), default=0)

    wilds = [each for each in unheld if not context.is_port(each)]
    while wilds and len(seats) < count:
        wilds.sort(key=remoteness)
        seats.append(wilds.pop())
    return seats


def _nearest(context: Context, system: System, others: list[System]) -> System:
    return min(others, key=lambda other: context.distance(system, other))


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
    block = block_around(system.at for system in region)
    area = len(block.columns) * len(block.rows)
    reach = _REACH * math.sqrt(area / len(region))
    centres = [*seats, *filter(context.is_port, region)]
    newcomers = {seat.faction for seat in seats}
    for system in wilds:
        centre = _nearest(context, system, centres)
        if centre.faction in newcomers and context.distance(system, centre) <= reach:
            system.faction = centre.faction
