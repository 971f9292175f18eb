"""The markets of some ports, turned round to be looked up by the good."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.support.words import capitalised, filing_key, folded
from sheets.view.types import GoodView, SystemView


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
    sellers: dict[SystemView, int] = field(default_factory=dict)  # with their prices
    buyers: dict[SystemView, int] = field(default_factory=dict)
    runs: list[TradeRun] = field(default_factory=list)

    def add(self, port: SystemView, good: GoodView) -> None:
        is_seller = good.side == "sells"
        own_side, other_side = (
            (self.sellers, self.buyers) if is_seller else (self.buyers, self.sellers)
        )
        own_side[port] = good.price
        if deal := good.deal:
            other_side[deal.system] = deal.price
            seller, buyer = (port, deal.system) if is_seller else (deal.system, port)
            profit = abs(deal.price - good.price)
            self.runs.append(TradeRun(self.name, seller, buyer, profit, deal.distance))

    @property
    def best_run(self) -> TradeRun | None:
        """The one that pays most for its distance."""
        return max(self.runs, key=lambda run: run.worth, default=None)


def commodities_of(ports: Sequence[SystemView]) -> list[Commodity]:
    """By name. A port elsewhere is quoted too, if it is the nearest that one of these gains by."""
    by_name: dict[str, Commodity] = {}
    for port in ports:
        for good in port.goods:
            commodity = by_name.setdefault(folded(good.name), Commodity(capitalised(good.name)))
            commodity.add(port, good)
    return sorted(by_name.values(), key=lambda commodity: filing_key(commodity.name))


def best_runs(commodities: Sequence[Commodity]) -> list[TradeRun]:
    """One for each good, with the best first."""
    runs = [run for commodity in commodities if (run := commodity.best_run)]
    return sorted(runs, key=lambda run: -run.worth)
