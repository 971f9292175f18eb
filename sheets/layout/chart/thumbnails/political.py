"""The political map: who holds what."""

from sheets.layout.scene import Scene
from sheets.layout.theme import Theme
from sheets.view.types import RegionView, SectorView


def political_map(
    view: SectorView, theme: Theme, width: float, height: float, region: RegionView | None = None
) -> Scene:
    return Scene(width, height, [])
