"""The one large world on a front cover."""

from collections.abc import Iterator
from dataclasses import replace

from sheets.layout.book.drawing.covers.jacket import Jacket
from sheets.layout.orbits.pen import Pen
from sheets.layout.orbits.portraits import portrait
from sheets.layout.orbits.worlds import WORLDS
from sheets.layout.scene import Node
from sheets.layout.theme import Theme
from sheets.model.records import Audience
from sheets.space.grid import Point
from sheets.support.dice import Dice
from sheets.view.showcase import Sight

# The kinds that look well so large: wild ones for the referee, and homely ones for the players.
_KINDS: dict[Audience, tuple[str, ...]] = {
    "referee": (
        *("cold-gas-giant", "hot-gas-giant", "ice-giant", "slag-world"),
        *("desert-world", "hothouse-world", "carbon-monoxide-planet"),
    ),
    "players": (
        *("verdant-world", "island-world", "pangaea", "wilderness", "mega-planet"),
        *("nature-preserve", "enclave-world", "overgrown-world"),
    ),
}


def cover_sight(jacket: Jacket) -> Sight | None:
    sights = {sight.body.symbol: sight for sight in jacket.showcase.sights}
    return next((sights[kind] for kind in _kinds(jacket) if kind in sights), None)


def world(jacket: Jacket, theme: Theme, centre: Point, radius: float) -> list[Node]:
    """Any rings are within the radius. If no known world will do, it is one of no system."""
    if sight := cover_sight(jacket):
        return moonless(sight, theme, centre, radius)
    pen = Pen.for_body(theme, Dice(jacket.title, jacket.audience), *centre, radius)
    pen.engrave_if_large()
    WORLDS[next(_kinds(jacket))](pen)
    return pen.nodes


def alt_text(jacket: Jacket) -> str:
    if jacket.picture:
        return f"The cover picture of {jacket.title}."
    sight = cover_sight(jacket)
    return f"{sight.body.name if sight else 'A world'}, seen from orbit."


def moonless(sight: Sight, theme: Theme, centre: Point, radius: float) -> list[Node]:
    return portrait(replace(sight.body, moons=0), sight.system.key, theme, *centre, radius)


def _kinds(jacket: Jacket) -> Iterator[str]:
    """Each title has its own favourites, so that a shelf of these books is not all alike."""
    return Dice(jacket.title, "cover").shuffled(_KINDS[jacket.audience])
