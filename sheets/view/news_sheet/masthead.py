"""Where a news-sheet is printed, and what it calls itself."""

from typing import NamedTuple

from sheets.support.dice import Dice
from sheets.support.prose import say_each
from sheets.support.words import shortened
from sheets.view.pilotage import ports_of
from sheets.view.types import SectorView, SystemView
from sheets.view.voyage import days_text, stops_in

_PLACE_LETTERS = 32


class Masthead(NamedTuple):
    port: SystemView | None
    title: str
    motto: str
    price: str
    days: str  # "Days 12 to 31"


def masthead_of(view: SectorView, since: int) -> Masthead:
    """A port's paper keeps its name from one issue to the next."""
    port = home_port(view)
    place = shortened((port or view).name.removeprefix("The "), _PLACE_LETTERS)
    return Masthead(
        port,
        title=editors_words(view, "title", place, place=place),
        motto=editors_words(view, "motto", place),
        price=editors_words(view, "price", place),
        days=days_text(view, since),
    )


def home_port(view: SectorView) -> SystemView | None:
    """The last that the party called at or, if it has been to none, the nearest."""
    ports = nearest_ports(view)
    by_cell = {port.at: port for port in reversed(ports)}
    stops = [*stops_in(view.log), view.party.at] if view.party else []
    called_at = [by_cell[cell] for cell in reversed(stops) if cell in by_cell]
    return next(iter(called_at or ports), None)


def nearest_ports(view: SectorView) -> list[SystemView]:
    """To the party. If it is nowhere, the largest come first."""
    ports = ports_of(view)
    if party := view.party:
        ports.sort(key=lambda port: view.grid.exact_distance(party.at, port.at))
    return ports


def editors_words(view: SectorView, topic: str, key: str, **facts: object) -> str:
    """One of a topic's wordings. The `key` chooses it, and so must be public."""
    return Dice(key, topic).pick(say_each("news", topic, pulp=view.tone == "pulp", **facts))
