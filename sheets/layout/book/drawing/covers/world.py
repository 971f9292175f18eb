"""The one large world on a front cover."""

from collections.abc import Iterator
from dataclasses import replace

from sheets.layout.book.drawing.covers.content import CoverContent
from sheets.layout.orbits.globe import RING_REACH
from sheets.layout.orbits.likeness import is_ringed
from sheets.layout.orbits.pen import Pen
from sheets.layout.orbits.portraits import portrait
from sheets.layout.orbits.worlds import WORLDS
from sheets.layout.scene import Node
from sheets.layout.theme import Theme
from sheets.model.records import Audience
from sheets.space.grid import Point
from sheets.support.dice import Dice
from sheets.view.cover_facts import CoverWorld
from sheets.view.types import BodyView

# The kinds that look well so large: harsh or odd ones for the referee, and homely ones for players.
_KINDS: dict[Audience, tuple[str, ...]] = {
    "referee": (
        *("slag-world", "unstable-world", "desert-world", "hothouse-world", "ice-world"),
        *("water-world", "restricted-world", "abandoned-world"),
        *("carbon-monoxide-planet", "clockwork-world", "dwarf-planet"),
        *("cold-gas-giant", "hot-gas-giant", "ice-giant"),
    ),
    "players": (
        *("verdant-world", "island-world", "pangaea", "wilderness", "mega-planet"),
        *("nature-preserve", "enclave-world", "overgrown-world"),
    ),
}


def cover_world(content: CoverContent) -> CoverWorld | None:
    """A settled or ringed one, if any will do. One with the user's picture is never redrawn."""
    worlds = {each.body.symbol: each for each in content.facts.worlds if not each.body.picture}
    suitable = (worlds[kind] for kind in _kinds(content) if kind in worlds)
    return max(suitable, key=lambda each: each.body.settled or each.body.rings, default=None)


def draw_world(content: CoverContent, theme: Theme, centre: Point, radius: float) -> list[Node]:
    """Any rings are within the radius. If no known world will do, it is one of no system."""
    if world := cover_world(content):
        return moonless(world, theme, centre, radius)
    pen = Pen.for_body(theme, Dice(content.title, content.audience), *centre, radius)
    pen.engrave_if_large()
    WORLDS[next(_kinds(content))](pen)
    return pen.nodes


def alt_text(content: CoverContent) -> str:
    if content.picture:
        return f"The cover picture of {content.title}."
    world = cover_world(content)
    return f"{world.body.name if world else 'A world'}, seen from orbit."


def moonless(world: CoverWorld, theme: Theme, centre: Point, radius: float) -> list[Node]:
    return portrait(replace(world.body, moons=0), world.system.key, theme, *centre, radius)


def ring_reach(body: BodyView) -> float:
    """How much more room it needs than its globe does."""
    return RING_REACH if is_ringed(body) else 1


def _kinds(content: CoverContent) -> Iterator[str]:
    """Each title has its own favourites, so that a shelf of these books is not all alike."""
    return Dice(content.title, "cover").shuffled(_KINDS[content.audience])
