"""The labels that a chart needs, before they have positions."""

import math
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.geometry import Disc
from sheets.layout.chart.labels.captions import (
    Caption,
    day_caption,
    note_caption,
    own_captions,
    phenomenon_captions,
    system_captions,
)
from sheets.layout.chart.lines.routes import RouteLine
from sheets.layout.chart.lines.wormholes import Wormhole
from sheets.layout.chart.markers import Marker, is_port_marker
from sheets.layout.chart.obstacles import Footprint
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.view.types import LabelView, LogView, PlaceView, SystemView

_CENTRED_FROM = 28.0  # in a cell of this size, a name goes under its star
_COORDINATES_FROM = 36.0
_WORMHOLE_NAME, _SMALL_NAME = 6.8, 6.2
_AREA_NAMES = (7.0, 9.0)  # the type's size grows with the area, between these
_DESTINATION_INSET = 5.0


@dataclass(frozen=True, eq=False)
class Label:
    """What is to be labelled, and the captions that would do, best first."""

    place: PlaceView | None  # what the label links to
    owner: object  # the marker, mouth, area, faction, route line or user's label
    discs: Sequence[Disc]  # what the owner covers
    captions: Sequence[Caption]
    centred: bool = False
    optional: bool = False  # left out if it doesn't fit nearby

    @property
    def spot(self) -> Point:
        return self.discs[0].centre

    @property
    def likeness(self) -> Hashable:
        """All that its position depends on."""
        owner = self.owner
        rank = is_port_marker(owner), isinstance(owner, Marker) and owner.is_capital
        kind = type(owner), rank, self.place is None, self.centred
        return kind, *self.discs, *(each.likeness for each in self.captions)


def star_label(marker: Marker, theme: Theme, projection: Projection) -> Label:
    cell = projection.cell
    is_crowded_out = math.dist(marker.centre, projection.centre(marker.system.at)) > cell
    centred = cell >= _CENTRED_FROM or is_crowded_out
    captions = system_captions(marker, theme, centred, cell >= _COORDINATES_FROM or is_crowded_out)
    return Label(marker.system, marker, marker.footprint, captions, centred)


def own_labels(
    labels: Iterable[LabelView], theme: Theme, projection: Projection, optional: bool = False
) -> Iterator[Label]:
    """One for each cell. The labels must come in the order of their cells."""
    for cell, sharing in groupby(labels, key=lambda label: label.at):
        texts, spot = list(sharing), Disc(projection.centre(cell), 0)
        yield Label(None, texts[0], [spot], own_captions(texts, theme), optional=optional)


def mouth_labels(wormhole: Wormhole, theme: Theme) -> Iterator[Label]:
    """A name at each mouth or, if the wormhole only crosses the chart, where it leaves."""
    phenomenon, mouths, _ = wormhole
    real = [mouth for mouth in mouths if mouth.opening != "edge"]
    for mouth in mouths:
        if mouth in (real or mouths[1:]):
            is_hidden = mouth in real and mouth.cell == phenomenon.hidden_mouth
            captions = [
                each
                for size in (_WORMHOLE_NAME, _SMALL_NAME)
                for each in phenomenon_captions(phenomenon, theme, size, mouth.note, is_hidden)
            ]
            yield Label(phenomenon, mouth, [mouth.disc], captions, optional=not real)
        else:
            note = note_caption(theme, mouth.note, f"phenomenon.{phenomenon.symbol}")
            yield Label(None, mouth, [mouth.disc], [note], optional=True)


def destination_labels(
    route_lines: Iterable[RouteLine], shown: Container[SystemView], frame: Box, theme: Theme
) -> Iterator[Label]:
    """Where a route leaves the chart, the name of the system that it leads to."""
    inset = frame.grown(-_DESTINATION_INSET)
    for line in route_lines:
        beyond = [each for each in (line.route.start, line.route.end) if each not in shown]
        if len(beyond) == 1 and (end := line.polyline.last_inside(inset)):
            note = note_caption(theme, f"to {beyond[0].name}", "page.muted")
            yield Label(beyond[0], line, [Disc(end, 1.5)], [note], optional=True)


def day_label(leg: LogView, stop: Footprint, theme: Theme) -> Label:
    """The day on which a leg ended, by the star, mouth or ship that is there."""
    discs = [stop.disc, *(stop.owner.footprint if isinstance(stop.owner, Marker) else ())]
    return Label(
        None, stop.owner, discs, [day_caption(theme, leg.day, leg.held_back)], optional=True
    )


def area_label(area: Area, theme: Theme, frame: Box) -> Label:
    """An area whose centre is on another page is labelled only if the label fits."""
    least, most = _AREA_NAMES
    size = min(most, max(least, round(6 + min(area.box.width, area.box.height) / 70)))
    captions = phenomenon_captions(area.phenomenon, theme, size)
    if size > least:
        captions += phenomenon_captions(area.phenomenon, theme, least)
    extent = Disc(area.centre, area.radius + 1)
    return Label(area.phenomenon, area, [extent], captions, optional=not frame.holds(area.centre))


def buried_area_label(area: Area, theme: Theme) -> Label:
    """As small as it can be: its name, and any damage."""
    captions = phenomenon_captions(area.phenomenon, theme, _SMALL_NAME, is_brief=True)
    return Label(area.phenomenon, area, [Disc(area.centre, area.radius)], captions)
