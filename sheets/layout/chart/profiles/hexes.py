"""One system's hex, from the top: number, starport, world, profile and name.

Bases stand to the left. The gas giant and the faction's code stand to the right.
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from sheets.layout import shapes, stars
from sheets.layout.chart.factions.marks import sign_shapes
from sheets.layout.chart.geometry import Disc, box_around
from sheets.layout.chart.labels.captions import SMALLEST_SIZE
from sheets.layout.chart.labels.constraints import PADDING
from sheets.layout.chart.layers import Without
from sheets.layout.chart.markers import Marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.profiles import signs
from sheets.layout.chart.profiles.names import name_plate, profile_name, seat_colour
from sheets.layout.chart.scale import ROOMY_HEX, SMALLEST_HEX
from sheets.layout.scene import Box, Circle, Lettering, Link, Node, Path, Symbol, Text
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.support.words import shortened
from sheets.view.powers import is_disputed
from sheets.view.profiles import base_kind, is_seat, uwp_of
from sheets.view.types import SystemView
from sheets.view.weather import is_flaring

_CAP_HEIGHT, _DESCENT = 0.7, 0.2  # shares of the type's size
LONGEST_CODE, _LONGEST_UWP = 4, 10
_BESIDE_NEIGHBOURS_NAMES = (-0.3, math.pi + 0.3)  # the bearings at which a ring is level with them
_WIDEST_NAME = 1.62  # in hexes: just short of the next name on its line


class Measures:
    """Each grows steadily from the smallest hex to a roomy one. Heights are from its middle."""

    def __init__(self, cell: float) -> None:
        self.cell = cell
        self._growth = min(1, (cell - SMALLEST_HEX) / (ROOMY_HEX - SMALLEST_HEX))
        self.world = self._between(3.4, 4.6)  # a radius, as is the ring
        self.ring = min(cell, ROOMY_HEX * 1.2) * 0.425
        self.number_line = max(-cell / 2 + self._between(6.7, 7.6), -self.ring + 3)
        self.starport_size, self.starport_line = self._between(7, 8.6), self._between(-5, -7.2)
        self.uwp_size, self.uwp_line = self._between(6, 6.4), self._between(9.3, 11.9)
        self.name_size, self.name_line = self._between(6, 7.6), self._between(16.2, 20.6)
        self.upper_sign = self._between(8, 11), self._between(-7.6, -10)
        self.side, self.sign_pitch = self._between(7.2, 9.8), self._between(4.8, 5.8)

    def _between(self, least: float, most: float) -> float:
        return round(least + (most - least) * self._growth, 1)


@dataclass(eq=False)
class WorldHex:
    marker: Marker
    zone: list[Node] = field(default_factory=list)  # under the routes
    signs: list[Node] = field(default_factory=list)
    words: list[Node] = field(default_factory=list)


def _box_of(text: Text, theme: Theme) -> Box:
    """Of capitals and digits."""
    width = theme.fonts.width(text.text, text.lettering)
    left = text.x - theme.fonts.anchor_offset(text.text, text.lettering, text.align)
    return Box(left, text.y - text.lettering.size * _CAP_HEIGHT, left + width, text.y)


class HexSetter:
    """It tells the obstacles of all that it sets."""

    def __init__(
        self, measures: Measures, theme: Theme, obstacles: Obstacles, off: Without
    ) -> None:
        self._measures = measures
        self._theme = theme
        self._obstacles = obstacles
        self._off = off

    def set_all(self, markers: Collection[Marker]) -> list[WorldHex]:
        """Where systems share a hex, it shows the first that isn't hidden, and counts the rest."""
        sharing = Counter(marker.system.at for marker in markers)
        firsts: dict[object, Marker] = {}
        for marker in sorted(markers, key=lambda each: each.system.known == "hidden"):
            firsts.setdefault(marker.system.at, marker)
        hexes = [WorldHex(marker) for marker in markers if firsts[marker.system.at] is marker]
        for each in hexes:
            self._set_codes(each)
            self._set_signs(each)
            self._set_zone(each)
        for each in hexes:  # last, since a long name takes what room its neighbours leave
            self._set_name(each, sharing[each.marker.system.at] - 1)
        return hexes

    def number_the_rest(self, cells: Mapping[str, Point]) -> list[Text]:
        """The numbers of empty hexes give way to all else but a pale route."""
        numbers, obstacles = [], self._obstacles
        for label, centre in cells.items():
            text = self._number(centre, label)
            around = _box_of(text, self._theme).grown(2 * PADDING)
            is_crossed = not self._theme.tints and obstacles.is_crossed(around)
            if not (is_crossed or obstacles.has_a_label(around) or obstacles.has_a_symbol(around)):
                numbers.append(text)
                obstacles.reserve(_box_of(text, self._theme), text)
        return numbers

    def _number(self, centre: Point, label: str) -> Text:
        lettering = self._theme.lettering("label", SMALLEST_SIZE, "page.muted")
        return Text(centre[0], centre[1] + self._measures.number_line, label, lettering, "centre")

    def _set_codes(self, hex_: WorldHex) -> None:
        system, (x, y) = hex_.marker.system, hex_.marker.centre
        theme, at = self._theme, self._measures
        port = theme.lettering("bold", at.starport_size)
        uwp = shortened(uwp_of(system), _LONGEST_UWP)
        texts = [
            Text(x, y + at.starport_line, system.starport, port, "centre"),
            Text(x, y + at.uwp_line, uwp, theme.lettering("label", at.uwp_size), "centre"),
        ]
        if "coordinates" not in self._off:
            texts.insert(0, self._number((x, y), system.coordinate))
        if (faction := system.faction) and "factions" not in self._off:
            lettering = theme.lettering("label", SMALLEST_SIZE, f"faction.{faction.colour}")
            texts.append(Text(x + at.world + 2.2, y + 2.1, faction.code[:LONGEST_CODE], lettering))
        for text in (each for each in texts if each.text):
            hex_.words.append(text)
            self._obstacles.reserve(_box_of(text, theme), text)

    def _set_signs(self, hex_: WorldHex) -> None:
        system, theme, at = hex_.marker.system, self._theme, self._measures
        across, up = at.upper_sign
        beside_number = 9.6 + 1.5 * (len(system.coordinate) - 4), at.number_line - 2.1
        placed: list[tuple[Point, Shapes]] = []
        if system.has_gas_giant:
            placed.append(((across, up), signs.gas_giant_shapes(theme)))
        if uwp_of(system):
            placed.append((beside_number, self._star_shapes(system)))
        if "factions" not in self._off:
            kinds = set(map(base_kind, system.bases))
            if "naval" in kinds:
                placed.append(((-across, up), signs.base_shapes("naval", theme)))
            for number, kind in enumerate(sorted(kinds - {"naval"}, reverse=True)):
                spot = -at.side - number * at.sign_pitch, 0
                placed.append((spot, signs.base_shapes(kind, theme)))
            if is_disputed(system) or is_flaring(system):
                sign = sign_shapes("contested" if is_disputed(system) else "flare", theme)
                placed.append(((-beside_number[0] - 0.8, beside_number[1]), sign))
        x, y = hex_.marker.centre
        for (dx, dy), drawing in placed:
            hex_.signs.append(Symbol(x + dx, y + dy, drawing))
            self._obstacles.add_symbol([Disc((x + dx, y + dy), signs.SIGN_RADIUS)], hex_.marker)

    def _star_shapes(self, system: SystemView) -> Shapes:
        star = system.stars[0]
        return stars.companion_shapes(self._theme, star.symbol, star.letter, 1.7)

    def _set_name(self, hex_: WorldHex, others: int) -> None:
        system, (x, y) = hex_.marker.system, hex_.marker.centre
        theme, at = self._theme, self._measures
        baseline = y + at.name_line
        top, bottom = baseline - at.name_size * _CAP_HEIGHT, baseline + at.name_size * _DESCENT
        margin = 1.6 if is_seat(system) else 0
        room = self._room(box_around((x, (top + bottom) / 2), at.cell * _WIDEST_NAME, bottom - top))
        room = room._replace(left=room.left + margin, right=room.right - margin)
        colour = "page.accent" if system.known == "hidden" else "page.ink"
        lettering = theme.lettering("bold", at.name_size, "page.paper" if margin else colour)
        name, lettering = self._fitted(
            system, f" +{others}" if others else "", lettering, room.width
        )
        width = theme.fonts.width(name, lettering)
        left = min(max(x - width / 2, room.left), room.right - width)
        box = Box(left - margin, top, left + width + margin, bottom)
        if margin:
            hex_.words.append(name_plate(box, seat_colour(system, theme)))
        hex_.words.append(Text(left, baseline, name, lettering))
        whole = box_around((x, y), at.cell * 0.8, at.cell * 0.9)
        hex_.words.append(Link(whole, system.key, f"{system.name}, {system.coordinate}"))
        self._obstacles.reserve(box, hex_)

    def _room(self, widest: Box) -> Box:
        """As much of this box as is clear, about its middle."""
        obstacles, middle = self._obstacles, widest.centre[0]
        around = widest.grown(2 * PADDING - 0.05)
        taken = [box for box, _ in obstacles.reserved_in(around)]
        taken += [disc.box for disc, _ in obstacles.symbols_near(widest)]
        lefts = [obstacles.frame.left, *(box.right for box in taken if box.right < middle)]
        rights = [obstacles.frame.right, *(box.left for box in taken if box.left > middle)]
        return widest._replace(
            left=max(widest.left, max(lefts) + 2 * PADDING),
            right=min(widest.right, min(rights) - 2 * PADDING),
        )

    def _fitted(
        self, system: SystemView, suffix: str, largest: Lettering, width: float
    ) -> tuple[str, Lettering]:
        """In smaller type if need be, then in narrower, and last cut short."""
        steps = range(round(largest.size * 5), round(SMALLEST_SIZE * 5) - 1, -1)
        letterings = [largest._replace(size=step / 5) for step in steps]
        narrowest = largest._replace(face="label", size=SMALLEST_SIZE)
        choices = [(len(system.name), each) for each in (*letterings, narrowest)]
        choices += [(letters, narrowest) for letters in range(min(len(system.name), 40), 1, -1)]
        for letters, lettering in choices:
            name = profile_name(system, letters) + suffix
            if self._theme.fonts.width(name, lettering) <= width:
                break
        return name, lettering

    def _set_zone(self, hex_: WorldHex) -> None:
        """The ring is open for the number and the name, and for a code that reaches it."""
        zone, centre, at = hex_.marker.system.travel_zone, hex_.marker.centre, self._measures
        if not zone or "factions" in self._off:
            return
        start = -math.acos(min(1, 8.2 / at.ring))
        end = math.asin(min(1, (at.name_line - at.name_size - 0.6) / at.ring))
        rim = Disc(shapes.polar(centre, at.ring, 0), 1).box
        right_end = -math.asin(3.6 / at.ring) if self._obstacles.has_a_label(rim) else end
        arcs = (start, right_end), (math.pi - end, math.pi - start)
        outline = shapes.joined(shapes.arc(centre, (at.ring, at.ring), *arc) for arc in arcs)
        tint = signs.zone_tint(zone, at.ring, self._theme)
        hex_.zone += [Circle(*centre, tint.radius, tint.paint)] if self._theme.tints else []
        hex_.signs.insert(0, Path(outline, signs.zone_paint(zone, self._theme)))
        sides = (shapes.polar(centre, at.ring, angle) for angle in _BESIDE_NEIGHBOURS_NAMES)
        self._obstacles.add_symbol((Disc(side, 1) for side in sides), hex_.marker)
