"""One window on the sector at one scale, ready to be put on a page."""

import dataclasses
from functools import cached_property, lru_cache

from msgspec.structs import replace

from sheets.layout.chart.contents import Contents, contents_of
from sheets.layout.chart.drawing import draw_chart
from sheets.layout.chart.layers import Without
from sheets.layout.chart.legend.columns import legend
from sheets.layout.chart.legend.entries import sections_for
from sheets.layout.chart.legend.port_table import port_table
from sheets.layout.chart.lines.frame import draw_axes, draw_frame
from sheets.layout.chart.plan import Plan, has_full_hexes
from sheets.layout.chart.planning import plan_chart
from sheets.layout.chart.profiles.legend import profile_sections
from sheets.layout.chart.projection import Projection, extent
from sheets.layout.scene import Group, Scene
from sheets.layout.theme import Theme
from sheets.space.grid import Window
from sheets.view.types import SectorView

_TABLE_GAP = 5.0


@dataclasses.dataclass(frozen=True)
class Chart:
    view: SectorView
    theme: Theme
    window: Window
    cell: float  # on the page
    zoom: float = 1.0  # of symbols and lettering
    without: Without = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "without", frozenset(self.without))  # so that it can be hashed

    @property
    def width(self) -> float:
        return extent(self.view.grid, self.window)[0] * self.cell

    @property
    def height(self) -> float:
        return extent(self.view.grid, self.window)[1] * self.cell

    @cached_property
    def contents(self) -> Contents:
        return contents_of(self.view, self.window, self.without)

    @property
    def has_full_hexes(self) -> bool:
        """Whether each world's profile is in its hex, with the hex's number."""
        return has_full_hexes(self.contents, self.cell / self.zoom, self.without)

    @cached_property
    def plan(self) -> Plan:
        projection = Projection(self.view.grid, self.window, self.cell / self.zoom)
        return plan_chart(self.contents, self.theme, projection, self.without)

    def layers(self, x: float, y: float) -> list[Group]:
        """Layers are moved one by one, as editors see only those at the top level of a file."""
        layers = _drawn(self)
        return [replace(layer, x=x, y=y, scale=self.zoom) for layer in layers]

    def framed(self, x: float, y: float) -> list[Group]:
        """The layers, with a frame whose corner is at this point, and numbers outside it."""
        projection = Projection(self.view.grid, self.window, self.cell)
        layers = self.layers(x, y)
        layers.append(Group([draw_frame(projection, self.theme)], x, y, layer="frame"))
        if "coordinates" not in self.without and not self.has_full_hexes:
            layers.append(Group(draw_axes(projection, self.theme), x, y, layer="coordinates"))
        return layers

    def legend(self, width: float, with_codes: bool = True) -> Scene:
        """An overview has names, but no codes: neither routes' lengths nor stars' classes."""
        if "legend" in self.without:
            return Scene(width, 0, [])
        named = "names" not in self.without
        if self.contents.has_profiles:
            in_full = self.has_full_hexes and with_codes
            sections = profile_sections(self.view, self.contents, self.theme, in_full)
        else:
            sections = sections_for(
                self.view, self.contents, self.theme, named, named and with_codes
            )
        return legend(sections, self.theme, width)

    def with_ports(self, legend: Scene, height: float) -> Scene:
        """The legend, and under it a table of as many ports as this height leaves room for."""
        top = legend.height + _TABLE_GAP
        is_wanted = "legend" not in self.without and "names" not in self.without
        systems = self.contents.systems if is_wanted and not self.contents.has_profiles else []
        table = port_table(systems, self.theme, legend.width, height - top)
        if not table.nodes:
            return legend
        return Scene(legend.width, top + table.height, [*legend.nodes, Group(table.nodes, 0, top)])


@lru_cache(maxsize=1)  # a book's map and the SVG are usually the same chart
def _drawn(chart: Chart) -> list[Group]:
    return draw_chart(chart.plan, chart.theme, "grid" not in chart.without)
