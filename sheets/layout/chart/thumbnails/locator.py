"""The small map on a system's sheet, which shows where it lies and where its routes go."""

from collections.abc import Callable
from functools import lru_cache, partial

from sheets.layout import shapes
from sheets.layout.chart.contents import contents_of
from sheets.layout.chart.geometry import box_around
from sheets.layout.chart.projection import Projection, fitting
from sheets.layout.chart.thumbnails.sketch import (
    sketch_borders,
    sketch_phenomena,
    sketch_routes,
    sketch_stars,
)
from sheets.layout.scene import Box, Circle, Group, Node, Paint, Path, Scene, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.space.grid import Cell, Grid, Window
from sheets.view.types import SectorView, SystemView

_WHOLE_UP_TO = 64  # cells a side; of a larger sector, only the system's district is shown
_DISTRICT = 40
_DISTRICT_STEP = 24  # districts overlap, so that no system is at the very edge of its own
_INSET = 0.26
_RING = 2.9


def locator(
    view: SectorView, theme: Theme, system: SystemView, width: float, height: float
) -> Scene:
    window = _district(view.grid, system.at)
    projection = fitting(view.grid, window, width, height)
    frame, (x, y) = projection.frame, projection.centre(system.at)
    accent = theme["page.accent"]
    routes = shapes.joined(
        shapes.line((x, y), *map(projection.centre, [*each.via, each.system.at]))
        for each in system.neighbours
        if each.by_route
    )
    cross_hairs = shapes.line((0, y), (frame.right, y)) + shapes.line((x, 0), (x, frame.bottom))
    picture: list[Node] = [
        Symbol(0, 0, _backdrops(view, theme)(window, projection.cell)),
        Path(cross_hairs, Paint(None, accent, 0.25)),
        Path(routes, Paint(None, accent, 0.8)),
    ]
    nodes: list[Node] = [
        Group(picture, clip=shapes.rectangle(frame)),
        Path(shapes.rectangle(frame), Paint(None, theme["page.muted"], 0.5)),
        Circle(x, y, _RING, Paint(theme.paper, accent, 0.8)),
        Circle(x, y, _RING * 0.45, Paint(accent)),
    ]
    if window != view.grid.full_window:
        nodes.append(_inset(view.grid, projection, system.at, theme))
    return Scene(width, height, [Group(nodes, width - frame.width)], f"Where {system.name} is")


def _district(grid: Grid, cell: Cell) -> Window:
    def stretch(index: int, side: int) -> tuple[int, int]:
        if max(grid.width, grid.height) <= _WHOLE_UP_TO or side <= _DISTRICT:
            return 1, side
        first = (index - 1) // _DISTRICT_STEP * _DISTRICT_STEP - (_DISTRICT - _DISTRICT_STEP) // 2
        first = min(max(0, first), side - _DISTRICT)
        return first + 1, first + _DISTRICT

    (left, right), (top, bottom) = stretch(cell[0], grid.width), stretch(cell[1], grid.height)
    return Window(left, top, right, bottom)


@lru_cache(maxsize=2)  # a cache keeps its keys alive, and a view holds a whole sector
def _backdrops(view: SectorView, theme: Theme) -> Callable[[Window, float], Shapes]:
    return lru_cache(maxsize=128)(partial(_backdrop, view, theme))


def _backdrop(view: SectorView, theme: Theme, window: Window, cell: float) -> Shapes:
    """Shared by every system in the district, so that a PDF holds it once."""
    projection, contents = Projection(view.grid, window, cell), contents_of(view, window)
    return (
        *sketch_phenomena(contents, projection, theme),
        *sketch_borders(contents, projection, theme, 0.35),
        sketch_routes(contents, projection, Paint(None, theme["map.route"], 0.25)),
        *sketch_stars(contents, projection, theme, min(1.0, max(0.36, cell * 0.33))),
    )


def _inset(grid: Grid, district: Projection, cell: Cell, theme: Theme) -> Group:
    """The whole sector with a dot for the system, in the corner farthest from it."""
    frame, (x, y) = district.frame, district.centre(cell)
    side = max(frame.width, frame.height) * _INSET
    sector = fitting(grid, grid.full_window, min(side, frame.width), min(side, frame.height))
    outline: Box = sector.frame
    nodes: list[Node] = [
        Path(shapes.rectangle(outline), Paint(theme.paper, theme["page.muted"], 0.5)),
        Path(shapes.rectangle(box_around(sector.centre(cell), 2, 2)), Paint(theme["page.accent"])),
    ]
    left = 0 if x > frame.width / 2 else frame.width - outline.width
    top = 0 if y > frame.height / 2 else frame.height - outline.height
    return Group(nodes, left, top)
