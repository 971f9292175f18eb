"""What a chart has to name, and in which words."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.geometry import Disc
from sheets.layout.chart.labels.captions import (
    Caption,
    note_caption,
    phenomenon_captions,
    system_captions,
)
from sheets.layout.chart.lines.routes import Lane
from sheets.layout.chart.lines.wormholes import Passage
from sheets.layout.chart.markers import Marker
from sheets.layout.scene import Box
from sheets.layout.theme import Theme
from sheets.view.types import PlaceView, SystemView

_CENTRED_FROM = 28.0  # in a cell of this size, a name goes under its star
_COORDINATES_FROM = 36.0
_LINK_NAME, _SMALL_LINK_NAME = 7.5, 6.2
_AREA_NAMES = (7.5, 11.0)  # the type's size grows with the area, between these
_SIGNPOST_INSET = 5.0


@dataclass(frozen=True, eq=False)
class Subject:
    """Something to be named."""

    place: PlaceView | None  # what the label links to
    owner: object  # the marker, mouth, area or lane
    discs: Sequence[Disc]
    captions: Sequence[Caption]
    centred: bool = False
    optional: bool = False  # left out, if it has no room nearby


def star_subject(marker: Marker, theme: Theme, cell: float) -> Subject:
    centred = cell >= _CENTRED_FROM
    captions = system_captions(marker.system, theme, centred, cell >= _COORDINATES_FROM)
    return Subject(marker.system, marker, marker.discs, captions, centred)


def mouth_subjects(passage: Passage, theme: Theme) -> Iterator[Subject]:
    """Each mouth has the link's name. If it only crosses the chart, the way out has."""
    link, mouths, _ = passage
    real = [mouth for mouth in mouths if mouth.opening != "edge"]
    for mouth in mouths:
        if mouth in (real or mouths[1:]):
            captions = phenomenon_captions(link, theme, _LINK_NAME, mouth.note)
            captions += phenomenon_captions(link, theme, _SMALL_LINK_NAME, mouth.note)
            yield Subject(link, mouth, [mouth.disc], captions, optional=not real)
        else:
            note = note_caption(theme, mouth.note, f"phenomenon.{link.symbol}")
            yield Subject(None, mouth, [mouth.disc], [note], optional=True)


def signposts(
    lanes: Iterable[Lane], shown: Container[SystemView], frame: Box, theme: Theme
) -> Iterator[Subject]:
    """Where a route leaves the chart, the name of the system that it leads to."""
    for lane in lanes:
        beyond = [each for each in (lane.route.start, lane.route.end) if each not in shown]
        if len(beyond) == 1 and (end := lane.course.last_inside(frame.grown(-_SIGNPOST_INSET))):
            note = note_caption(theme, f"to {beyond[0].name}", "page.muted")
            yield Subject(beyond[0], lane, [Disc(end, 1.5)], [note], optional=True)


def area_subject(area: Area, theme: Theme, frame: Box) -> Subject:
    """The fringe of an area whose middle is on another page is named only if there is room."""
    least, most = _AREA_NAMES
    size = min(most, max(least, round(5.5 + min(area.box.width, area.box.height) / 50)))
    captions = phenomenon_captions(area.phenomenon, theme, size)
    if size > least:
        captions += phenomenon_captions(area.phenomenon, theme, least)
    whole = Disc(area.centre, area.radius + 1)
    return Subject(area.phenomenon, area, [whole], captions, optional=not frame.holds(area.centre))
