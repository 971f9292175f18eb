"""The one large world on a front cover."""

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
        *("cold-gas-giant", "hot-gas-giant", "ice-giant", "slag-world", "unstable-world"),
        *("desert-world", "hothouse-world", "carbon-monoxide-planet"),
    ),
    "players": (
        *("verdant-world", "island-world", "pangaea", "wilderness", "mega-planet"),
        *("nature-preserve", "enclave-world", "overgrown-world"),
    ),
}
_DARK_GROUNDS = ("sea", "rust", "soot")


def cover_sight(jacket: Jacket) -> Sight | None:
    kinds = _KINDS[jacket.audience]
    return next((sight for sight in jacket.showcase.sights if sight.body.symbol in kinds), None)


def world(jacket: Jacket, theme: Theme, centre: Point, radius: float) -> list[Node]:
    """Any rings are within the radius. If no known world will do, it is one of no system."""
    if not theme.tints:  # it is left in outline, to spare the ink
        pale = {f"body.{name}": theme.paper for name in _DARK_GROUNDS}
        theme = replace(theme, colours=theme.colours | pale)
    if sight := cover_sight(jacket):
        return moonless(sight, theme, centre, radius)
    dice = Dice(jacket.title, jacket.audience)
    pen = Pen.for_body(theme, dice, *centre, radius)
    WORLDS[dice.pick(_KINDS[jacket.audience])](pen)
    return pen.nodes


def alt_text(jacket: Jacket) -> str:
    if jacket.picture:
        return f"The cover picture of {jacket.title}."
    sight = cover_sight(jacket)
    return f"{sight.body.name if sight else 'A world'}, seen from orbit."


def moonless(sight: Sight, theme: Theme, centre: Point, radius: float) -> list[Node]:
    return portrait(replace(sight.body, moons=0), sight.system.key, theme, *centre, radius)
