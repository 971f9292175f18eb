"""The markets of some ports, turned round to be looked up by the good."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.support.words import capitalised, filing_key, folded
from sheets.view.types import GoodView, SystemView


class Quote(NamedTuple):
    port: SystemView
    price: int


class TradeRun(NamedTuple):
    good: str
    seller: SystemView
    buyer: SystemView
    profit: int  # on a ton
    distance: int

    @property
    def worth(self) -> float:
        return self.profit / max(1, self.distance)


@dataclass(slots=True)
class Commodity:
    name: str
    sellers: list[Quote] = field(default_factory=list)  # cheapest first
    buyers: list[Quote] = field(default_factory=list)  # dearest first
    runs: list[TradeRun] = field(default_factory=list)

    @property
    def best_run(self) -> TradeRun | None:
        """The one that pays most for its distance."""
        return max(self.runs, key=lambda run: run.worth, default=None)


def commodities_of(ports: Sequence[SystemView]) -> list[Commodity]:
    """By name. Every run starts and ends at one of these ports."""
    among = set(ports)
    by_name: dict[str, Commodity] = {}
    for port in ports:
        for good in port.goods:
            commodity = by_name.setdefault(folded(good.name), Commodity(capitalised(good.name)))
            quotes = commodity.sellers if good.side == "sells" else commodity.buyers
            quotes.append(Quote(port, good.price))
            commodity.runs += _runs(port, good, among)
    for commodity in by_name.values():
        commodity.sellers.sort(key=lambda quote: quote.price)
        commodity.buyers.sort(key=lambda quote: -quote.price)
    return sorted(by_name.values(), key=lambda commodity: filing_key(commodity.name))


def best_runs(commodities: Sequence[Commodity]) -> list[TradeRun]:
    """One for each good, with the best first."""
    runs = [run for commodity in commodities if (run := commodity.best_run)]
    return sorted(runs, key=lambda run: -run.worth)


def _runs(port: SystemView, good: GoodView, among: set[SystemView]) -> list[TradeRun]:
    deal = good.deal
    if not deal or deal.system not in among:
        return []
    seller, buyer = (port, deal.system) if good.side == "sells" else (deal.system, port)
    profit = abs(deal.price - good.price)
    return [TradeRun(capitalised(good.name), seller, buyer, profit, deal.distance)]
