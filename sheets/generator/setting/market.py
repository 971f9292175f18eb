"""Markets, in which whatever one port buys is sold for less at another."""

import re
from collections import Counter, defaultdict

from sheets.generator.setting.context import Context
from sheets.generator.setting.themes import themes_of
from sheets.model.records import System
from sheets.model.setting import Good, Side
from sheets.rules.phrases import phrase_of
from sheets.support import limits
from sheets.support.words import folded

_SOLD, _BOUGHT, _MOST_BOUGHT = 2, 3, 5
_ATTEMPTS = 8
_PARTNERS = 8  # the nearest ports, with which one trades
_USUAL_PRICE = 1_000  # of a good that the rules don't price
_DISCOUNT, _MARKUP = (0.65, 0.95), (1.4, 2.4)
_CHEAPEST, _DEAREST = 5, 10**9
_WANTS = re.compile(r"\b(?:wants|buys|needs|for|short of)\b")


class Markets:
    def __init__(self, context: Context, ports: list[System]) -> None:
        """Only these ports may change."""
        self._context = context
        self._ports = ports
        self._may_change = {port.id for port in ports}
        self._prices = {folded(each.label): each.price for each in context.rules.goods.values()}
        self._native = {
            (kind, str(phrase.parts[0]))
            for phrase in map(phrase_of, context.rules.tables["world-export"].typed_rows)
            for condition in phrase.conditions
            if condition.wanted and phrase.parts
            for kind in condition.any_of
        }
        self._asking: dict[str, dict[str, int]] = defaultdict(dict)  # by good, and then by seller
        self._buyers: Counter[tuple[str, str]] = Counter()  # of a seller's good
        for system in context.sector.systems:
            for good in _goods(system, "sells"):
                self._asking[folded(good.name)][system.id] = good.price

    def fill(self) -> None:
        for port in self._ports:
            if not port.goods:
                self._stock(port)
        self._supply_what_was_typed()
        buyers = [port for port in self._ports if not _goods(port, "buys")]
        # All needs come first, since they add to what is on sale.
        for port in buyers:
            draw = self._context.writer.phrase("world-import", self._context.facts(port))
            for name in filter(None, (*self._called_for(port, "buys"), draw)):
                self._buy(port, name)
        for _ in range(_BOUGHT):
            for port in buyers:
                if len(_goods(port, "buys")) < _BOUGHT:
                    self._buy_a_neighbours_wares(port)
        self._find_buyers({port.id for port in buyers})

    def keep_supplying(self, port: System, old_goods: list[Good]) -> None:
        """After a reroll, it goes on selling whatever another port can buy nowhere else."""
        sold = {folded(good.name): good for good in old_goods if good.side == "sells"}
        for system in self._context.sector.systems:
            for good in _goods(system, "buys"):
                if (old := sold.get(folded(good.name))) and not self._is_supplied(good):
                    self._sell(port, old.name, old.price)
        self._stock(port)

    def _supply_what_was_typed(self) -> None:
        for port in self._ports:
            for good in _goods(port, "buys"):
                if not self._is_supplied(good) and good.price > _CHEAPEST:
                    self._find_seller(port, good.name, good.price // 2)

    def _stock(self, port: System) -> None:
        for name in self._called_for(port, "sells"):
            self._sell(port, name)
        needed, facts = self._called_for(port, "buys"), self._context.facts(port)
        for _ in range(_ATTEMPTS):
            if len(port.goods) < _SOLD:
                name = self._context.writer.phrase("world-export", facts)
                if name and name not in needed:
                    self._sell(port, name)

    def _buy_a_neighbours_wares(self, port: System) -> None:
        """The nearest that nobody else has come for."""
        on_sale = [
            (seller.id, good.name)
            for seller in self._partners(port)
            for good in _goods(seller, "sells")
            if self._has_use_for(port, good.name)
        ]
        if on_sale:
            _, name = min(on_sale, key=self._buyers.__getitem__)
            self._buy(port, name)

    def _find_buyers(self, able: set[str]) -> None:
        """For whatever is still unsold, among these ports."""
        for seller in self._ports:
            for good in _goods(seller, "sells"):
                for port in self._partners(seller):
                    if port.id in able and not self._buyers[seller.id, good.name]:
                        self._buy(port, good.name)

    def _buy(self, port: System, name: str) -> None:
        if not self._has_use_for(port, name) or len(_goods(port, "buys")) >= _MOST_BOUGHT:
            return
        partners, asking = self._partners(port), self._asking[folded(name)]
        seller = next((each for each in partners if each.id in asking), None)
        seller = seller or self._find_seller(port, name)
        if partners and not seller:
            return
        cost = asking[seller.id] if seller else self._usual_price(name)
        price = _in_round_figures(cost * self._context.dice.between(*_MARKUP))
        port.goods.append(Good(name=name[: limits.NAME_LENGTH], side="buys", price=price))
        self._buyers.update((each.id, name) for each in partners if each.id in asking)

    def _find_seller(self, buyer: System, name: str, price: int | None = None) -> System | None:
        """Have the partner that sells least take it on. A closed world is the last resort."""
        able = [
            port
            for port in self._partners(buyer)
            if port.id in self._may_change
            and len(port.goods) < limits.LINES - _MOST_BOUGHT
            and not (_deals_in(port, name) or name in self._called_for(port, "buys"))
        ]

        def order(port: System) -> tuple[int, ...]:
            return self._context.is_closed(port), len(_goods(port, "sells"))

        seller = min(able, key=order, default=None)
        if seller:
            self._sell(seller, name, price)
        return seller

    def _sell(self, port: System, name: str, price: int | None = None) -> None:
        if not _deals_in(port, name):
            usual = self._usual_price(name) * self._context.dice.between(*_DISCOUNT)
            price = price or _in_round_figures(usual)
            port.goods.append(Good(name=name[: limits.NAME_LENGTH], side="sells", price=price))
            self._asking[folded(name)][port.id] = price

    def _has_use_for(self, port: System, name: str) -> bool:
        """An ice world buys no ice."""
        world = self._context.chief(port)
        return not (_deals_in(port, name) or (world and (world.kind, name) in self._native))

    def _is_supplied(self, wanted: Good) -> bool:
        return any(price < wanted.price for price in self._asking[folded(wanted.name)].values())

    def _partners(self, port: System) -> list[System]:
        return self._context.nearest_ports(port, _PARTNERS)

    def _usual_price(self, name: str) -> int:
        return self._prices.get(folded(name), _USUAL_PRICE)

    def _called_for(self, port: System, side: Side) -> list[str]:
        """By what is already written of its trade, and by its themes."""
        names = []
        if (world := self._context.chief(port)) and world.trade:
            exports, *imports = _WANTS.split(folded(world.trade), maxsplit=1)
            words = re.sub("[,.;]", " ", exports if side == "sells" else "".join(imports))
            names = [name for name in self._prices if f" {name} " in f" {words} "]
        names += [getattr(theme, side) for theme in themes_of(self._context, port).values()]
        return list(filter(None, names))


def _goods(port: System, side: Side) -> list[Good]:
    return [good for good in port.goods if good.side == side]


def _deals_in(port: System, name: str) -> bool:
    return any(good.name.casefold() == name.casefold() for good in port.goods)


def _in_round_figures(price: float) -> int:
    """Two that count, as a trader would quote it."""
    return max(_CHEAPEST, min(_DEAREST, int(float(f"{price:.2g}"))))
