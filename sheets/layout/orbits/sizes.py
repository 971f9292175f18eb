"""How large each body is drawn in a diagram that has room for it."""

from sheets.layout.orbits.belts import BELTS
from sheets.layout.orbits.globe import RING_REACH
from sheets.layout.orbits.likeness import is_ringed
from sheets.view.types import BodyView

_USUAL = 11.5
_RADII = {
    "mesoplanet": 6.5,
    "rogue-moon": 7.0,
    "dwarf-planet": 7.0,
    "planetesimal": 7.0,
    "empty": 7.0,
    "cinder": 8.5,
    "strange-mesoplanet": 8.5,
    "hollow-moon": 9.0,
    "antimatter-asteroid": 12.0,
    "massive-rocky-world": 13.0,
    "mesoplanets": 13.0,
    "tumbling-mountains": 14.0,
    "planet-remains": 15.0,
    "protoplanet": 14.0,
    "torus-world": 14.0,
    "world-tree": 15.0,
    "giant-crystal": 15.0,
    "derelict-ark": 16.0,
    "ice-giant": 14.5,
    "contra-worlds": 18.5,
    "hot-gas-giant": 17.0,
    "cold-gas-giant": 18.0,
    "mega-structure": 20.0,
    "mega-planet": 40.0,
}


def full_radius(body: BodyView) -> float:
    """In points. For a belt, half of its width."""
    if body.symbol in BELTS or body.size is None or body.symbol in _RADII:
        return _RADII.get(body.symbol, _USUAL)
    return 7.5 + 0.75 * min(max(body.size, 0), 12)


def reach(body: BodyView) -> float:
    """How far to either side it is drawn, in radii."""
    return RING_REACH if is_ringed(body) else 1.0
