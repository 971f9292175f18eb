"""A route's name: along its line and by its length or, failing that, level like any other label."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.choice import cheapest
from sheets.layout.chart.geometry import Disc, box_around, corners, encloses
from sheets.layout.chart.labels.captions import Caption, route_captions
from sheets.layout.chart.labels.constraints import PADDING
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.labels.placement import Labeller
from sheets.layout.chart.lines.routes import RouteLine
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.scene import Group, Outline
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.space.segments import bearing, between, distance_to_segment
from sheets.view.types import RouteView

_GAPS = (2.0, 4.6, 6.4)  # from the line: close, then clear of a trail, then clear of the badge
_COST_GAP = 9  # how far along the line a name would go, to come a point nearer to it
_SLIDE = 5.0
_MOST_SLIDES = 40  # each way
_OVERHANG = 4.0  # past an end of the line
_MARGIN = 1.2
_ENOUGH_CANDIDATES = 30
_MOST_IN_A_JAM = 30


class RouteName(NamedTuple):
    route: RouteView
    caption: Caption
    centre: Point
    angle: float  # never upside down

    def _point(self, along: float, down: float = 0) -> Point:
        beside = shapes.polar(self.centre, along, self.angle)
        return shapes.polar(beside, down, self.angle + math.pi / 2)

    @property
    def discs(self) -> Iterator[Disc]:
        """A row that covers it, since obstacles can't be turned boxes."""
        width, height = self.caption.width, self.caption.height
        count, span = math.ceil(2 * width / height), max(0, width - height / 2)
        return (Disc(self._point(span * (n / count - 0.5)), height / 2) for n in range(count + 1))

    @property
    def outline(self) -> Outline:
        box = box_around((0, 0), self.caption.width + 2 * PADDING, self.caption.height)
        return shapes.polygon(*(self._point(*corner) for corner in corners(box)))

    def draw(self) -> Group:
        box = box_around((0, 0), self.caption.width, self.caption.height)
        return Group(self.caption.draw(box, "centre"), *self.centre, angle=math.degrees(self.angle))


def name_routes(
    lines: Sequence[RouteLine], labeller: Labeller, obstacles: Obstacles, theme: Theme
) -> list[RouteName]:
    """Gives those that run along their lines. The labeller has the rest."""
    names = []
    for line in (each for each in lines if each.route.name and each.polyline.parts):
        captions = route_captions(line.route, theme)
        anchor = line.badge or Disc(line.polyline.at(line.polyline.length / 2)[0], 0)
        most = _MOST_IN_A_JAM if anchor.centre in labeller.jams else None
        tried = islice(_along(line, anchor, captions[0]), most)
        some = islice((each for each in tried if _is_clear(each, obstacles)), _ENOUGH_CANDIDATES)
        if name := cheapest(some, lambda each: _cuts_an_edge(each, labeller)):
            names.append(name)
            obstacles.add_symbol(name.discs)
        else:
            # A route that only clips this chart is named on another.
            ends = line.legs[0][0], line.legs[-1][1]
            optional = not any(map(obstacles.frame.holds, ends))
            label = Label(None, line, [anchor], captions, optional=optional)
            labeller.label_spot(label, anchor.radius + _GAPS[1])
    return names


def _along(line: RouteLine, anchor: Disc, caption: Caption) -> Iterator[RouteName]:
    """Those nearest to the line and to the anchor first, and above before below."""
    polyline, reach = line.polyline, max(_SLIDE, caption.width / 2 - _OVERHANG)
    middle, length = polyline.distance_along(anchor.centre), polyline.length
    slides = (number * _SLIDE for number in range(-_MOST_SLIDES, _MOST_SLIDES + 1))
    chords = {
        slide: (polyline.at(middle + slide - reach)[0], polyline.at(middle + slide + reach)[0])
        for slide in slides
        if reach <= middle + slide <= length - reach
    }
    places = sorted(product(chords, _GAPS), key=lambda place: abs(place[0]) + _COST_GAP * place[1])
    for (slide, gap), side in product(places, (-1, 1)):
        chord = chords[slide]
        angle = (bearing(*chord) + math.pi / 2) % math.pi - math.pi / 2
        aside = side * (gap + caption.height / 2)
        centre = shapes.polar(between(*chord, 0.5), aside, angle + math.pi / 2)
        yield RouteName(line.route, caption, centre, angle)


def _is_clear(name: RouteName, obstacles: Obstacles) -> bool:
    for centre, radius in name.discs:
        reach = radius + _MARGIN
        box = Disc(centre, reach + 2 * PADDING).box
        labels = (taken for taken, _ in obstacles.reserved_in(box))
        if (
            not encloses(obstacles.frame, Disc(centre, reach).box)
            or any(label.distance_to(centre) < reach + 2 * PADDING for label in labels)
            or any(distance_to_segment(centre, line) < reach for line in obstacles.lines_near(box))
            or any(
                math.dist(centre, disc.centre) < reach + disc.radius
                for disc, _ in obstacles.symbols_near(box)
            )
        ):
            return False
    return True


def _cuts_an_edge(name: RouteName, labeller: Labeller) -> bool:
    constraints = labeller.constraints
    boxes = (disc.box for disc in name.discs)
    return any(constraints.is_on_a_border(box) or constraints.is_on_a_rim(box) for box in boxes)
