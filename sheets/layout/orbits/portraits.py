"""The portrait of one body, at any size."""

import pickle
from functools import lru_cache, partial

from sheets.layout.orbits import exotic_worlds, rocks
from sheets.layout.orbits.belts import BELTS, OrbitEllipse
from sheets.layout.orbits.globe import (
    DIAGONAL,
    DIAGONAL_RING_REACH,
    RING_REACH,
    Drawing,
    with_rings,
)
from sheets.layout.orbits.likeness import (
    Looks,
    dyes_of,
    is_featureless,
    is_ringed,
    looks_of,
    structure_of,
)
from sheets.layout.orbits.mega_structures import unknown_structure
from sheets.layout.orbits.pen import CENTRE, Pen
from sheets.layout.orbits.star import CORONA, draw_star
from sheets.layout.orbits.stations import STATIONS
from sheets.layout.orbits.terrain import scatter
from sheets.layout.orbits.worlds import FEATURELESS, WORLDS
from sheets.layout.scene import Group, Node
from sheets.layout.theme import Theme
from sheets.support.dice import Dice
from sheets.view.types import BodyView, SystemView

DRAWINGS: dict[str, Drawing] = WORLDS | {
    "captured-asteroid": rocks.oblong,
    "planetesimal": rocks.lump,
    "antimatter-asteroid": rocks.antimatter,
    "protoplanet": rocks.protoplanet,
    "mesoplanets": partial(rocks.small_worlds, count=5),
    "contra-worlds": exotic_worlds.contra_worlds,
    "crystal-planetoid": exotic_worlds.crystal_planetoid,
    "giant-crystal": exotic_worlds.giant_crystal,
    "cube-world": exotic_worlds.cube_world,
    "torus-world": exotic_worlds.torus_world,
    "derelict-ark": exotic_worlds.derelict_ark,
    "phantom-planet": exotic_worlds.phantom_planet,
    "world-tree": exotic_worlds.world_tree,
    "mega-structure": unknown_structure,
    "empty": exotic_worlds.empty_orbit,
}
_MOST_SMALL_WORLDS = 8
# Where the first few moons of a portrait stand, clear of the world, and how large they are.
_MOON_PLACES = (((0.85, 0.84), 0.12), ((-0.86, -0.85), 0.09), ((-0.86, 0.87), 0.07))
_MOONS_FROM = 14.0  # the radius below which they would be specks


def portrait(
    body: BodyView, key: str, theme: Theme, x: float, y: float, radius: float
) -> list[Node]:
    """With its rings and moons, it keeps within `radius` of (x, y), across and down."""
    looks = looks_of(body, key)
    return _portrait(looks, pen_for(looks, theme, x, y, radius), RING_REACH)


def _portrait(body: Looks, pen: Pen, ring_reach: float) -> list[Node]:
    pen.engrave_if_large()
    pen.population = body.population
    if body.symbol in BELTS:
        pen.fill_outlined(pen.oval(CENTRE, 0.1), "gold")
        BELTS[body.symbol](pen.part(CENTRE, 0.235), OrbitEllipse())
        return pen.nodes
    draw_body(pen.part(CENTRE, 1 / ring_reach if is_ringed(body) else 1), body)
    if pen.radius >= _MOONS_FROM:
        free_corners = 1 if body.symbol == "contra-worlds" else 2 if is_ringed(body) else 3
        for place, size in _MOON_PLACES[: min(body.moons, free_corners)]:
            WORLDS["rogue-moon"](pen.part(place, size))
    return pen.nodes


def port_portrait(
    system: SystemView, theme: Theme, x: float, y: float, radius: float, plain: bool = False
) -> list[Node]:
    """A port's world, or else its station. A plain world takes a quarter of the bytes."""
    world = system.chief_world
    if world is None or world.symbol in BELTS:
        return _station(system, Pen.for_body(theme, Dice(system.key, "station"), x, y, radius))
    packed = _port_world(looks_of(world, system.key), theme, round(radius, 2), plain)
    return [Group(pickle.loads(packed), x, y)]


@lru_cache(maxsize=1024)  # the handout has the same portraits as the booklet
def _port_world(world: Looks, theme: Theme, radius: float, plain: bool) -> bytes:
    """Pickled, since its nodes would take six times the memory."""
    pen = pen_for(world, theme, 0, 0, radius)
    if plain:
        pen.most_detail = 1
    if is_ringed(world):
        pen.tilt = DIAGONAL
    return pickle.dumps(_portrait(world, pen, DIAGONAL_RING_REACH))


def _station(system: SystemView, pen: Pen) -> list[Node]:
    """In front of a rock of its belt, or its world, or its star."""
    pen.engrave_if_large()
    behind = pen.part((-0.3, -0.3), 0.68)
    if system.chief_world:
        rocks.lump(behind)
        rocks.rubble(pen, [(at, 0.06) for at in scatter(pen.dice, 9, 0.9)])
    elif host := _host_of_station(system):
        pen.nodes += portrait(host, system.key, pen.theme, behind.x, behind.y, behind.radius)
    else:
        draw_star(behind.part(CENTRE, 1 / CORONA), system.stars[0])
    pen.dice.pick(STATIONS)(pen.part((0.22, 0.22), 0.78))
    return pen.nodes


def _host_of_station(system: SystemView) -> BodyView | None:
    """A world that has a station of its own. One that belongs to no orbit is drawn by the star."""
    hosts = (
        body
        for body in system.bodies
        if body.symbol in WORLDS and any(each.kind == "station" for each in body.features)
    )
    return next(hosts, None)


def pen_for(body: Looks, theme: Theme, x: float, y: float, radius: float) -> Pen:
    pen = Pen.for_body(theme, Dice(body.system_key, body.name), x, y, radius)
    pen.dyes = dyes_of(body, theme)
    return pen


def draw_body(pen: Pen, body: Looks) -> None:
    """Anything but a belt. Rings reach beyond the pen's radius."""
    drawing = DRAWINGS.get(body.symbol, WORLDS["mesoplanet"])
    if body.symbol == "mesoplanets" and body.bodies:
        drawing = partial(rocks.small_worlds, count=min(max(body.bodies, 2), _MOST_SMALL_WORLDS))
    elif body.symbol == "contra-worlds":
        drawing = partial(exotic_worlds.contra_worlds, rings=body.rings)
    elif body.symbol == "mega-structure":
        drawing = structure_of(body)
    elif body.symbol in FEATURELESS and is_featureless(body):
        drawing = FEATURELESS[body.symbol]
    if is_ringed(body):
        with_rings(pen, drawing)
    else:
        drawing(pen)
