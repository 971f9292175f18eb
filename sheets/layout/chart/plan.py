"""All that is on a chart, each in its place."""

from dataclasses import dataclass, field
from functools import cached_property

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.contents import Contents
from sheets.layout.chart.factions.borders import Border
from sheets.layout.chart.geometry import Disc
from sheets.layout.chart.labels.candidates import Candidate
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.labels.route_names import RouteName
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.routes import RouteLine
from sheets.layout.chart.lines.wormholes import Wormhole
from sheets.layout.chart.markers import Marker
from sheets.layout.chart.obstacles import Footprint, Obstacles
from sheets.layout.chart.party.ship import Ship
from sheets.layout.chart.party.trail import TrailLine
from sheets.layout.chart.profiles.hexes import WorldHex
from sheets.layout.chart.projection import Projection
from sheets.layout.chart.scale import SMALLEST_HEX
from sheets.layout.scene import Text
from sheets.space.grid import Cell, Window
from sheets.view.types import SystemView


@dataclass(eq=False)
class Plan:
    projection: Projection
    obstacles: Obstacles
    party_at: Cell | None
    has_profiles: bool = False
    has_full_hexes: bool = False
    subsectors: list[Window] = field(default_factory=list)
    markers: dict[SystemView, Marker] = field(default_factory=dict)
    areas: list[Area] = field(default_factory=list)  # largest first
    buried_areas: list[Area] = field(default_factory=list)  # among too many others for a pattern
    hexes: list[WorldHex] = field(default_factory=list)  # where there is room for whole profiles
    ringed: set[SystemView] = field(default_factory=set)  # zones, where there is no such room
    empty_numbers: list[Text] = field(default_factory=list)
    borders: list[Border] = field(default_factory=list)
    wormholes: list[Wormhole] = field(default_factory=list)
    route_lines: list[RouteLine] = field(default_factory=list)
    trail: list[TrailLine] = field(default_factory=list)
    ship: Ship | None = None
    labels: dict[Label, Candidate] = field(default_factory=dict)
    route_names: list[RouteName] = field(default_factory=list)  # those that run along their lines

    @cached_property
    def stops(self) -> dict[Cell, Footprint]:
        """What a ship makes for in each cell that has anything: a star, or else a mouth."""
        mouths = (mouth for wormhole in self.wormholes for mouth in wormhole.mouths)
        stops = {mouth.cell: Footprint(mouth.disc, mouth) for mouth in mouths if mouth.cell}
        for system, marker in reversed(self.markers.items()):
            stops[system.at] = Footprint(marker.discs[0], marker)
        return stops

    @property
    def is_tangled(self) -> bool:
        """Whether names may have had to lie on lines, which then give way to them."""
        on_leaders = (each.box for each in self.labels.values() if each.leader)
        return bool(self.buried_areas) or any(map(self.obstacles.is_crossed, on_leaders))

    @property
    def stopped_at(self) -> Cell | None:
        """The party's cell, if there is nothing else in it."""
        return None if self.party_at in self.stops else self.party_at

    def stop_at(self, cell: Cell) -> Footprint:
        return self.stops.get(cell) or Footprint(Disc(self.projection.centre(cell), 0), None)


def has_full_hexes(contents: Contents, cell: float, without: Without) -> bool:
    return contents.has_profiles and "names" not in without and cell >= SMALLEST_HEX
