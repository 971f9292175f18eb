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


def safe_runs(view: SectorView, ports: Sequence[SystemView]) -> Iterator[TradeRun]:
    """The best first, of those that can be flown direct without harm."""
    runs = [run for commodity in commodities_of(ports) for run in commodity.runs]
    runs = [run for run in runs if is_safe(run.seller) and is_safe(run.buyer)]
    for run in sorted(runs, key=lambda run: -run.worth)[:_RUNS_TRIED]:
        if not view.timetable.direct(run.seller.id, run.buyer.id).harmful:
            yield run


def _freight(view: SectorView, markets: list[SystemView]) -> Iterator[Posting]:
    posted = set()
    for run in safe_runs(view, markets):
        if run.buyer in posted or run.buyer not in markets:
            continue
        posted.add(run.buyer)
        good = uncapitalised(run.good)
        days = counted(view.timetable.direct(run.seller.id, run.buyer.id).days, "day")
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
            trip = view.timetable.direct(port.id, star.id)
            if trip.harmful:
                continue
            posted.add(star)
            days, pay = counted(trip.days, "day"), _BOUNTY + _BOUNTY_A_DAY * trip.days
            credits = counted(pay, "credit")
            text = guide_text(view, "bounty", turn=len(posted), star=star, port=port, days=days)
            brief = f"Pays {credits} for a survey of {star.name}, {days} away."
            yield Posting("bounty", f"A survey of {star.name}", port, credits, text, brief)
            break
