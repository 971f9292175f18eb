"""Markets, in which whatever one port buys is sold for less at another."""

import re
from collections import defaultdict

from sheets.generator.setting.context import Context
from sheets.generator.setting.themes import themes_of
from sheets.model.records import System
from sheets.model.setting import Good, Side
from sheets.support import limits
from sheets.support.words import folded

_SOLD, _BOUGHT = 2, 3
_ATTEMPTS = 8
_PARTNERS = 8  # the nearest ports, with which one trades
_USUAL_PRICE = 1_000  # of a good that the rules don't price
_DISCOUNT, _MARKUP = (0.65, 0.95), (1.4, 2.4)
_DEAREST = 10**9
_WANTS = re.compile(r"\b(?:wants|buys|needs|for|short of)\b")


class Markets:
    def __init__(self, context: Context, ports: list[System]) -> None:
        """Only these ports may change."""
        self._context = context
        self._ports = ports
        self._open = {port.id for port in ports}
        self._prices = {folded(each.label): each.price for each in context.rules.goods.values()}
        self._cheapest: dict[str, dict[str, int]] = defaultdict(dict)  # by good, then by port
        for system in context.sector.systems:
            for good in _goods(system, "sells"):
                self._cheapest[folded(good.name)][system.id] = good.price

    def fill(self) -> None:
        without_buyers = [port for port in self._ports if not _goods(port, "buys")]
        for port in self._ports:
            if not port.goods:
                self._stock(port)
        for port in self._ports:
            for good in _goods(port, "buys"):
                self._supply(port, good.name, good.price)
        for port in without_buyers:
            self._add_demand(port)

    def keep_supplying(self, port: System, old_goods: list[Good]) -> None:
        """After a reroll, it goes on dealing in whatever another port can buy nowhere else."""
        sold = {folded(good.name): good for good in old_goods if good.side == "sells"}
        self._stock(port)
        for system in self._context.sector.systems:
            for good in _goods(system, "buys"):
                name = folded(good.name)
                if name in sold and not self._is_supplied(system, name, good.price):
                    port.goods = [each for each in port.goods if folded(each.name) != name]
                    self._sell(port, sold[name].name, sold[name].price)

    def _stock(self, port: System) -> None:
        context = self._context
        for name in self._called_for(port, "sells"):
            self._sell(port, name)
        wanted, facts = self._called_for(port, "buys"), context.facts(port)
        for _ in range(_ATTEMPTS):
            if len(port.goods) < _SOLD:
                name = context.writer.phrase("world-export", facts)
                self._sell(port, "" if name in wanted else name)

    def _add_demand(self, port: System) -> None:
        context = self._context
        partners = context.nearest_ports(port, _PARTNERS)
        needed = [*self._called_for(port, "buys")]
        needed.append(context.writer.phrase("world-import", context.facts(port)))
        on_sale = [good.name for each in partners[:3] for good in _goods(each, "sells")]
        for name in (*needed, *context.dice.shuffled(on_sale)):
            if name and len(_goods(port, "buys")) < _BOUGHT and not _deals_in(port, name):
                self._buy(port, name, has_partners=bool(partners))

    def _buy(self, port: System, name: str, has_partners: bool) -> None:
        cost = self._supply(port, name, _DEAREST) if has_partners else self._usual_price(name)
        if cost is not None:
            price = _in_round_figures(cost * self._context.dice.between(*_MARKUP))
            name = name[: limits.NAME_LENGTH]
            port.goods.append(Good(name=name, side="buys", price=min(price, _DEAREST)))

    def _supply(self, buyer: System, name: str, price: int) -> int | None:
        """See that a port nearby sells it for less than this, if one can, and give its price."""
        partners = self._context.nearest_ports(buyer, _PARTNERS)
        sellers = self._cheapest[folded(name)]
        for each in partners:
            if sellers.get(each.id, price) < price:
                return sellers[each.id]
        if price < _DEAREST and self._is_supplied(buyer, folded(name), price):
            return None
        able = [each for each in partners if each.id in self._open and self._may_sell(each, name)]
        if not able or price < 2:
            return None
        seller = min(able, key=lambda each: len(_goods(each, "sells")))
        self._sell(seller, name, None if price == _DEAREST else price // 2)
        return sellers[seller.id]

    def _may_sell(self, port: System, name: str) -> bool:
        has_room = len(port.goods) < limits.LINES - _BOUGHT
        return has_room and not _deals_in(port, name) and name not in self._called_for(port, "buys")

    def _is_supplied(self, buyer: System, name: str, price: int) -> bool:
        sellers = self._cheapest[name].items()
        return any(cost < price for seller, cost in sellers if seller != buyer.id)

    def _sell(self, port: System, name: str, price: int | None = None) -> None:
        if name and not _deals_in(port, name):
            usual = self._usual_price(name) * self._context.dice.between(*_DISCOUNT)
            name = name[: limits.NAME_LENGTH]
            good = Good(name=name, side="sells", price=price or _in_round_figures(usual))
            port.goods.append(good)
            self._cheapest[folded(name)][port.id] = good.price

    def _usual_price(self, name: str) -> int:
        return self._prices.get(folded(name), _USUAL_PRICE)

    def _called_for(self, port: System, side: Side) -> list[str]:
        """By what is already written of its trade, and by its themes."""
        world = self._context.chief(port)
        exports, *imports = _WANTS.split(folded(world.trade if world else ""), maxsplit=1)
        words = re.sub("[,.;]", " ", exports if side == "sells" else "".join(imports))
        names = [name for name in self._prices if words and f" {name} " in f" {words} "]
        names += [getattr(theme, side) for theme in themes_of(self._context, port).values()]
        return list(filter(None, names))


def _goods(port: System, side: Side) -> list[Good]:
    return [good for good in port.goods if good.side == side]


def _deals_in(port: System, name: str) -> bool:
    return any(folded(good.name) == folded(name) for good in port.goods)


def _in_round_figures(price: float) -> int:
    """Two that count, as a trader would quote it."""
    return max(5, int(float(f"{price:.2g}")))
