"""A trip in words: its legs, its days, and what to roll on each."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sheets.model.records import Phenomenon, Route, Sector, System
from sheets.play.find import described
from sheets.play.trips import Leg, Mouth, days_of, direct_flight, trip_by_lanes
from sheets.rules.facts import damage_of
from sheets.rules.schema import Rules
from sheets.support.words import counted, listed, one_line, uncapitalised


class Itinerary(NamedTuple):
    heading: str
    lines: list[str]


def itineraries(rules: Rules, sector: Sector, start: System, end: System) -> list[Itinerary]:
    """The trip by the lanes, and then the direct flight."""
    direct = _Log(rules, sector).of("Direct flight", direct_flight(sector, start, end))
    legs = trip_by_lanes(rules, sector, start, end)
    if not legs:
        return [Itinerary("By routes: no route or known wormhole helps on this trip.", []), direct]
    return [_Log(rules, sector).of("By routes", legs), direct]


class _Log:
    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._rules = rules
        self._sector = sector
        self._day = 0
        self._met: Counter[tuple[str, str]] = Counter()  # days inside, or passages, by hazard

    def of(self, title: str, legs: list[Leg]) -> Itinerary:
        lines = [line for leg in legs for line in self._leg(leg)]
        lines.append("Hazards:" if self._met else "No hazards.")
        lines += [f"  {counted(n, unit)} {hazard}" for (unit, hazard), n in self._met.items()]
        return Itinerary(f"{title}: {counted(self._day, 'day')}", lines)

    def _leg(self, leg: Leg) -> Iterator[str]:
        if isinstance(leg.by, Phenomenon):
            self._met["passage", f"through {self._hazard(leg.by)}"] += 1
            mouths = " to ".join(
                self._sector.grid.label(mouth.at) for mouth in (leg.start, leg.end)
            )
            yield f"{mouths}, in no time, through {self._hazard(leg.by)}"
            return
        bends = listed([self._sector.grid.label(cell) for cell in leg.via]) if leg.via else ""
        yield (
            f"{self._stop(leg.start)} to {self._stop(leg.end)}, "
            f"{counted(leg.days, 'day')} {_way(leg.by)}" + (bends and f", turning at {bends}")
        )
        for at, inside in days_of(self._sector, leg):
            self._day += 1
            hazards = [self._hazard(area) for area in inside]
            self._met.update(("day", f"in {hazard}") for hazard in hazards)
            opening = f"  Day {self._day:<3} {self._sector.grid.label(at)}  "
            for hazard in hazards or ["clear"]:
                yield opening + hazard
                opening = " " * len(opening)

    def _stop(self, stop: System | Mouth) -> str:
        if isinstance(stop, Mouth):
            return f"{one_line(stop.link.name)} ({self._sector.grid.label(stop.at)})"
        return described(self._sector, stop) + (" [hidden]" if stop.known == "hidden" else "")

    def _hazard(self, phenomenon: Phenomenon) -> str:
        """Such as `The Shoals (ion cloud): 1d10 damage, X-ray V`."""
        kind = self._rules.phenomena[phenomenon.kind]
        damage, xray = damage_of(self._rules, phenomenon), phenomenon.xray or kind.xray
        effects = f"{damage or 'no'} damage" + (f", X-ray {xray}" if xray else "")
        hidden = " [hidden]" if phenomenon.known == "hidden" else ""
        return one_line(f"{phenomenon.name} ({uncapitalised(kind.label)}){hidden}: {effects}")


def _way(route: Route | None) -> str:
    if route is None:
        return "in open space"
    return "by route [hidden]" if route.known == "hidden" else "by route"
