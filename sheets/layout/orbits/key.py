"""The key to reading a diagram."""

import math
from collections.abc import Callable

from sheets.layout.orbits import marks
from sheets.layout.orbits.globe import with_rings
from sheets.layout.orbits.lettering import baseline
from sheets.layout.orbits.pen import Pen
from sheets.layout.orbits.worlds import WORLDS
from sheets.layout.scene import Box, Group, Node, Paint, Path, Scene, Text
from sheets.layout.theme import Theme
from sheets.support.dice import Dice

_ENTRY_WIDTH = 160.0
_ENTRY_HEIGHT = 23.0
_ICON_WIDTH = 32.0


def diagram_key(theme: Theme, width: float, for_referee: bool = True) -> Scene:
    entries = (*_ENTRIES, _HELD_BACK) if for_referee else _ENTRIES
    across = max(1, int(width // _ENTRY_WIDTH))
    down = math.ceil(len(entries) / across)
    heading, text = theme.lettering("bold", 8), theme.lettering("text", 8, "page.muted")
    nodes: list[Node] = []
    for index, (draw, name, meaning) in enumerate(entries):
        row, column = divmod(index, across)
        left, middle = column * width / across, (row + 0.5) * _ENTRY_HEIGHT
        nodes += (
            Group(draw(theme), left + _ICON_WIDTH / 2 - 2, middle),
            Text(left + _ICON_WIDTH, middle - 1.5, name, heading),
            Text(left + _ICON_WIDTH, middle + 7.5, meaning, text),
        )
    description = " ".join(f"{name}: {meaning.lower()}." for _, name, meaning in entries)
    return Scene(width, down * _ENTRY_HEIGHT, nodes, "Reading a diagram", description)


def _pen(theme: Theme, radius: float, y: float = 0.0) -> Pen:
    return Pen.for_body(theme, Dice("key"), 0, y, radius)


def _world(theme: Theme, symbol: str, radius: float, y: float) -> list[Node]:
    pen = _pen(theme, radius, y)
    WORLDS[symbol](pen)
    return pen.nodes


def _number(theme: Theme) -> list[Node]:
    return marks.orbit_number(theme, 2, theme["zone.inner"], False, 0, 0)


def _settled(theme: Theme) -> list[Node]:
    return marks.orbit_number(theme, 3, theme["zone.habitable"], True, 0, 0)


def _moons(theme: Theme) -> list[Node]:
    return [*_world(theme, "verdant-world", 6.5, -2), *marks.moon_fan(theme, 3, 0, -2, 6.5)]


def _many_moons(theme: Theme) -> list[Node]:
    return [
        *_world(theme, "ice-giant", 5.5, -4),
        *marks.moon_count(theme, 14, 0, 1.5, half_width=8),
    ]


def _rings(theme: Theme) -> list[Node]:
    pen = _pen(theme, 7)
    with_rings(pen, WORLDS["cold-gas-giant"])
    return pen.nodes


def _outpost(theme: Theme) -> list[Node]:
    return [*marks.flag(theme, 1.8, -2.4, foot=3), *_world(theme, "cinder", 6, 3)]


def _station(theme: Theme) -> list[Node]:
    return [marks.station(theme, 0, 0)]


def _held_back(theme: Theme) -> list[Node]:
    return [marks.held_back(theme, 0, 0)]


def _ecosphere(theme: Theme) -> list[Node]:
    lettering = theme.lettering("label", 6, "page.paper")
    bar = Path(marks.pill(Box(-12, -3.8, 12, 3.8)), Paint(theme["zone.habitable"]))
    return [bar, Text(0, baseline(0, lettering), "54", lettering, "centre")]


_ENTRIES: tuple[tuple[Callable[[Theme], list[Node]], str, str], ...] = (
    (_number, "Orbit", "Counted outward from the star"),
    (_settled, "Settled world", "A solid number and a bold name"),
    (_ecosphere, "Ecosphere", "The habitable distances"),
    (_moons, "Moons", "One dot for each"),
    (_many_moons, "Many moons", "Counted, where dots won’t fit"),
    (_rings, "Rings", "Of ice, rock or dust"),
    (_outpost, "Outpost", "Or an installation, or a ruin"),
    (_station, "Named places", "Stations, bases or moons"),
)
_HELD_BACK = (_held_back, "Held back", "Players have yet to find it")
