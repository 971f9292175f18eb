"""Work that follows from public facts, so that the board has some before any job is revealed."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sheets.support.words import counted, uncapitalised
from sheets.view.guild import guide_text
from sheets.view.leaflet_window import leaflet_window
from sheets.view.pilotage import ports_of
from sheets.view.safety import is_safe
from sheets.view.trade import TradeRun, commodities_of
from sheets.view.types import SectorView, SystemView

_OF_EACH_KIND = 2
_RUNS_TRIED = 40
_BOUNTY, _BOUNTY_A_DAY = 1_000, 200  # credits; a rolled job pays several times as much


class Posting(NamedTuple):
    kind: str
    title: str
    port: SystemView  # where it pays
    pay: str
    text: str
    in_brief: str


def postings(view: SectorView) -> list[Posting]:
    """Freight, and then survey bounties. Only a port with a market deals in credits."""
    window = leaflet_window(view)  # so that the guide and the leaflet agree
    ports = [port for port in ports_of(view) if window.holds(port.at)]
    markets = [port for port in ports if port.goods and is_safe(port)]
    kinds = _freight(view, markets), _bounties(view, markets)
    return [each for kind in kinds for each in islice(kind, _OF_EACH_KIND)]


def safe_runs(view: SectorView, ports: Sequence[SystemView]) -> Iterator[tuple[TradeRun, int]]:
    """The best first, of those that can be flown without harm, each with its days."""
    runs = [run for commodity in commodities_of(ports) for run in commodity.runs]
    runs = [run for run in runs if is_safe(run.seller) and is_safe(run.buyer)]
    for run in sorted(runs, key=lambda run: -run.worth)[:_RUNS_TRIED]:
        if days := _safe_days(view, run.seller, run.buyer):
            yield run, days


def _safe_days(view: SectorView, start: SystemView, end: SystemView) -> int | None:
    """Flying direct or, for a ship that jumps, from star to star. None if there is no safe way."""
    way = view.timetable.by_lanes if view.pace.jump else view.timetable.direct
    trip = way(start.id, end.id)
    return trip.days if trip and not trip.harmful else None


def _freight(view: SectorView, markets: list[SystemView]) -> Iterator[Posting]:
    posted = set()
    for run, length in safe_runs(view, markets):
        if run.buyer in posted or run.buyer not in markets:
            continue
        posted.add(run.buyer)
        good = uncapitalised(run.good)
        days = counted(length, "day")
        pay = f"{counted(run.profit, 'credit')} a ton"
        text = guide_text(view, "freight", turn=len(posted), run=run, good=good, days=days)
        brief = f"Wants {good} from {run.seller.name}, {days} away. Clears {pay}."
        yield Posting("freight", f"Wanted: {good}", run.buyer, f"Clears {pay}", text, brief)


def _bounties(view: SectorView, markets: list[SystemView]) -> Iterator[Posting]:
    posted = set()
    for port in markets:
        for star in (neighbour.system for neighbour in port.neighbours):
            if star.has_sheet or star.known_parts or star in posted or not is_safe(star):
                continue
            length = _safe_days(view, port, star)
            if not length:
                continue
            posted.add(star)
            days, pay = counted(length, "day"), _BOUNTY + _BOUNTY_A_DAY * length
            credits = counted(pay, "credit")
            text = guide_text(view, "bounty", turn=len(posted), star=star, port=port, days=days)
            brief = f"Pays {credits} for a survey of {star.name}, {days} away."
            yield Posting("bounty", f"A survey of {star.name}", port, credits, text, brief)
            break
