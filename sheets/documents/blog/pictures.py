"""The blog's pictures: files to upload, and drawings that stand inside the page."""

import re
from collections.abc import Collection, Iterator
from functools import partial

from markupsafe import Markup

from sheets.documents.blog.map_links import links_in_order, phenomenon_links
from sheets.documents.blog.own_pictures import OwnPictures
from sheets.documents.blog.scope import Scope
from sheets.documents.blog.variables import Picture
from sheets.documents.maps import diagram_plate, picture_png
from sheets.documents.output import OutputFile
from sheets.layout.chart.legend.swatch import swatch
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.layout.emblems import emblem_nodes
from sheets.layout.orbits.diagram import diagram_description, standalone_diagram
from sheets.layout.scene import Box, Scene
from sheets.layout.theme import Theme
from sheets.render.png import render_png
from sheets.render.svg import render_svg, svg_element
from sheets.support.errors import warn
from sheets.support.progress import tracked
from sheets.support.words import counted, filing_key
from sheets.view.types import FactionView, PhenomenonView, PlaceView, SectorView, SystemView

IMAGES = "images"
_DIAGRAM_PIXELS = 1200  # across: twice the column of a blog, for sharp screens
_DRAWING_WIDTH = 290.0  # in points: on a phone, its lettering is no smaller than on paper
_SWATCH_HEIGHT = 64.0
_EMBLEM_SIDE = 32.0
_DRAWINGS_BYTES = 12_000_000  # some 800 systems; a phone would choke on the rest
_NAME_LETTERS = 40


class Pictures:
    def __init__(self, view: SectorView, theme: Theme, scope: Scope) -> None:
        self.theme = theme
        self.scope = scope
        self._view = view
        self._map = partial(
            standalone_map, scope.map_view, theme, window=scope.window, title=scope.map_title
        )
        self._plate = self._map()
        self._drawings = _drawings(scope, theme)
        self.own = OwnPictures(IMAGES)
        self.map = _picture(scope.map_name, self._plate.description)
        self.diagrams = {
            system: _picture(
                _file_stem(system), f"The orbits of {system.name}. {diagram_description(system)}"
            )
            for system in scope.with_diagrams
        }

    def keep_those_in(self, texts: Collection[str]) -> None:
        """So that nobody uploads a picture that the post doesn't show."""
        self.own.keep_those_in(texts)
        self.diagrams = {
            system: picture
            for system, picture in self.diagrams.items()
            if any(picture.png in text or picture.svg in text for text in texts)
        }

    def files(self) -> Iterator[OutputFile]:
        """One at a time, since a large sector's would not fit in memory."""
        fonts = self.theme.fonts
        yield OutputFile(self.map.svg, render_svg(self._plate, fonts).encode())
        yield OutputFile(self.map.png, picture_png(self._plate, self.theme, readable=False))
        yield from self.own.files.values()
        for system, picture in tracked(self.diagrams.items(), "Drawing diagrams"):
            plate = diagram_plate(self._view, system, self.theme, for_phones=True)
            yield OutputFile(picture.svg, render_svg(plate, fonts).encode())
            yield OutputFile(picture.png, render_png(plate, fonts, _DIAGRAM_PIXELS / plate.width))

    def linked_map(self) -> Markup:
        scope = self.scope
        plate = self._map(without=["title"], under=phenomenon_links)
        plate = plate._replace(nodes=[links_in_order(node) for node in plate.nodes])
        links = {place.key: f"#{place.key}" for place in (*scope.systems, *scope.phenomena)}
        return Markup(svg_element(plate, self.theme.fonts, links=links))

    def drawing_of(self, place: PlaceView) -> Markup:
        return Markup(self._drawings.get(place, ""))

    def emblem_of(self, faction: FactionView) -> Markup:
        side = _EMBLEM_SIDE
        nodes = emblem_nodes(faction, Box(0, 0, side, side), self.theme)
        scene = Scene(side, side, nodes, description=f"The emblem of {faction.name}.")
        return Markup(svg_element(scene, self.theme.fonts))


def _picture(stem: str, alt: str) -> Picture:
    return Picture(f"{IMAGES}/{stem}.svg", f"{IMAGES}/{stem}.png", alt)


def _file_stem(system: SystemView) -> str:
    """Such as `1412-tessaly`, which no address has to escape and no blog will rename."""
    words = re.findall("[a-z0-9]+", re.sub("['’]", "", filing_key(system.name))[:_NAME_LETTERS])
    return "-".join([system.key.removeprefix("system-"), *words])


def _drawings(scope: Scope, theme: Theme) -> dict[PlaceView, str]:
    """As many as the page can carry, starting with those that show the most."""
    systems = sorted(scope.systems, key=lambda each: (not each.settled, not each.bodies))
    places: list[SystemView | PhenomenonView] = [*systems, *scope.phenomena]
    drawings: dict[PlaceView, str] = {}
    room = _DRAWINGS_BYTES
    for place in tracked(places, "Drawing sheets"):
        if room > 0:
            drawings[place] = svg_element(_drawing(place, theme), theme.fonts, live_text=True)
            room -= len(drawings[place])
    if len(drawings) < len(places):
        warn(
            f"To stay quick, index.html has drawings on only {len(drawings):,} of its "
            f"{counted(len(places), 'sheet')}, settled systems first. No text is left out."
        )
    return drawings


def _drawing(place: SystemView | PhenomenonView, theme: Theme) -> Scene:
    if isinstance(place, SystemView):
        return standalone_diagram(place, theme, _DRAWING_WIDTH)
    sample = swatch(place, theme, _DRAWING_WIDTH, _SWATCH_HEIGHT)
    return sample._replace(description=f"How the map shows {place.name}.")
