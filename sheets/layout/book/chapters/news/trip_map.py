"""The news-sheet's map: the party's trail, and as much that is new as can be shown with it."""

from dataclasses import replace
from itertools import cycle

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Figure, Paragraph
from sheets.layout.book.style.stylesheet.news import Page
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.contents import contents_of, described
from sheets.layout.chart.lines.frame import AXIS_HEIGHT, axis_width
from sheets.layout.chart.pages.overview import draw_overview
from sheets.layout.chart.projection import extent, fitting, shared
from sheets.layout.chart.scale import STANDARD_CELL, cell_needed, zoom_for
from sheets.layout.scene import Box, Group, Node
from sheets.space.grid import Cell, Grid, Window
from sheets.support.prose import say
from sheets.view.news_sheet.masthead import nearest_ports
from sheets.view.since import Recent
from sheets.view.types import SectorView

_MARGIN = 2  # in cells
_TIGHTEST = 0.62  # how far cells may close up, before the map gives up naming every star
_SIDEWAYS = Window(-1, 0, 0, 0), Window(0, 0, 1, 0)
_UP_AND_DOWN = Window(0, -1, 0, 0), Window(0, 0, 0, 1)


def trip_map(context: Context, recent: Recent, width: float, height: float) -> Figure:
    view = replace(context.view, log=recent.log)
    grid = view.grid
    inside = width - 2 * axis_width(grid), height - 2 * AXIS_HEIGHT
    window = _filling(grid, _window(view, recent, *inside), *inside)
    projection = fitting(grid, window, *inside)

    def draw(box: Box) -> list[Node]:
        x, y = box.centre
        left, top = x - projection.frame.width / 2, y - projection.frame.height / 2
        cell, needed = projection.cell, cell_needed(view, window)
        if cell < needed * _TIGHTEST:
            overview = draw_overview(Chart(view, context.theme, window, needed), (), projection)
            return [Group(overview, left, top)]
        chart = Chart(view, context.theme, window, cell, zoom_for(cell, needed))
        return [*chart.framed(left, top)]

    return Figure(draw, described(view, window, contents_of(view, window)), "", lambda _: height)


def map_caption(context: Context, recent: Recent) -> Paragraph:
    view, has_trail = context.view, any(entry.course for entry in recent.log)
    facts = {"has_trail": has_trail, "has_ship": view.party, "grid": view.grid, "unit": view.unit}
    return Paragraph(say("news", "map_caption", **facts), "news-caption")


def share_wanted(context: Context, recent: Recent) -> float:
    """How much of a page's height the trip would take, at the scale of the sector's map."""
    view = context.view
    trip = _trip(view, recent)
    _, down = extent(view.grid, view.grid.around_all(trip, _MARGIN)) if trip else (0, 0)
    return down * STANDARD_CELL / context.styles.paper.text_area(1).height


def _trip(view: SectorView, recent: Recent) -> list[Cell]:
    cells = [cell for entry in recent.log for cell in entry.course]
    cells += [view.party.at] if view.party else []
    return list(filter(view.grid.holds, cells))


def _window(view: SectorView, recent: Recent, width: float, height: float) -> Window:
    """All of the trip. What is new joins it, nearest first, unless that would shrink the map."""
    grid = view.grid
    places = [*recent.systems, *(part.system for part in recent.parts), *recent.phenomena]
    others = [place.at for place in (*places, *nearest_ports(view)[:2]) if grid.holds(place.at)]
    cells = _trip(view, recent) or others[:1]
    if not cells:
        return grid.full_window
    window = grid.around_all(cells, _MARGIN)
    least = min(STANDARD_CELL, fitting(grid, window, width, height).cell)
    for cell in sorted(others, key=lambda cell: grid.exact_distance(cells[-1], cell)):
        wider = _taking_in(grid, window, cell)
        if fitting(grid, wider, width, height).cell >= least:
            window = wider
    return window


def _taking_in(grid: Grid, window: Window, cell: Cell) -> Window:
    around = grid.around(cell, _MARGIN)
    return grid.around_all([window[:2], window[2:], around[:2], around[2:]], 0)


def _filling(grid: Grid, window: Window, width: float, height: float) -> Window:
    """The window, grown to the shape of its frame as far as the sector's edges allow."""
    cell = min(Page.LARGEST_CELL, fitting(grid, window, width, height).cell)
    # A column too many makes the cells a little smaller, so that they fill the width exactly.
    window = _grown(grid, window, _SIDEWAYS, width / cell + grid.column_pitch, height / cell)
    cell = fitting(grid, window, width, height).cell
    return _grown(grid, window, _UP_AND_DOWN, width / cell, height / cell)


def _grown(
    grid: Grid, window: Window, steps: tuple[Window, Window], across: float, down: float
) -> Window:
    """By each step in turn, until neither fits."""
    refusals = 0
    for step in cycle(steps):
        moved = Window(*(edge + by for edge, by in zip(window, step, strict=True)))
        larger = shared(moved, grid.full_window)
        width, height = extent(grid, larger)
        fits = width <= across if step.left or step.right else height <= down
        if fits and larger != window:
            window, refusals = larger, 0
        elif (refusals := refusals + 1) == len(steps):
            break
    return window
