"""The news-sheet's map: the party's trail, and as much that is new as can be shown with it."""

from dataclasses import replace
from itertools import cycle

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.room import height_of
from sheets.layout.book.content import Element, Figure, Paragraph
from sheets.layout.book.style.stylesheet.news import Page
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.contents import contents_of, described
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.frame import AXIS_HEIGHT, axis_width
from sheets.layout.chart.pages.overview import draw_overview
from sheets.layout.chart.projection import extent, fitting
from sheets.layout.chart.scale import ROOMY_HEX, STANDARD_CELL, cell_needed, zoom_for
from sheets.layout.scene import Box, Group, Node
from sheets.space.grid import Grid, Window, shared
from sheets.support.prose import say
from sheets.view.news_sheet.masthead import nearest_ports
from sheets.view.profiles import has_profiles
from sheets.view.since import Recent
from sheets.view.types import PhenomenonView, SectorView
from sheets.view.voyage import stops_in
from sheets.view.voyage_window import trip_window, window_with_news

_TIGHTEST = 0.62  # how far cells may close up, before the map gives up naming every star
_ROOMY = 0.8  # and before a winding track is lost among places that the ship never saw
_TIGHTEST_TRACK = 0.35  # and before even the stops alone would lie on top of each other
_WINDING, _MOST_STOPS = 5, 30  # stops
_OFF_THE_TRACK: Without = ("factions", "routes", "grid")
_SIDEWAYS = Window(-1, 0, 0, 0), Window(0, 0, 1, 0)
_UP_AND_DOWN = Window(0, -1, 0, 0), Window(0, 0, 0, 1)


def trip_map(context: Context, recent: Recent, width: float, height: float) -> list[Element]:
    """With its caption."""
    height -= height_of(context, _caption(context, recent, only_stops=False))
    view = replace(context.view, log=recent.log)
    grid = view.grid
    inside = width - 2 * axis_width(grid), height - 2 * AXIS_HEIGHT
    largest = ROOMY_HEX if has_profiles(view) else Page.LARGEST_CELL
    window = _filling(grid, _window(view, recent, *inside), *inside, largest)
    projection = fitting(grid, window, *inside)

    cell, needed = projection.cell, cell_needed(view, window)
    is_crowded = cell < needed * _TIGHTEST
    without: Without = ()
    stops = stops_in(recent.log)
    if stops and (is_crowded or (len(stops) >= _WINDING and cell < needed * _ROOMY)):
        view, without = _track_alone(view, recent), _OFF_THE_TRACK
        is_crowded = cell < STANDARD_CELL * _TIGHTEST_TRACK or len(view.systems) > _MOST_STOPS

    def draw(box: Box) -> list[Node]:
        x, y = box.centre
        left, top = x - projection.frame.width / 2, y - projection.frame.height / 2
        if is_crowded:
            whole = Chart(view, context.theme, window, needed, without=without)
            return [Group(draw_overview(whole, (), projection), left, top)]
        chart = Chart(view, context.theme, window, cell, zoom_for(cell, needed), without)
        return [*chart.framed(left, top)]

    alt = described(view, window, contents_of(view, window, without))
    caption = _caption(context, recent, only_stops=bool(without))
    return [Figure(draw, alt, "", lambda _: height), caption]


def share_wanted(context: Context, recent: Recent) -> float:
    """How much of a page's height the trip would take, at the scale of the sector's map."""
    _, down = _extent_of_trip(context.view, recent)
    return down * STANDARD_CELL / context.styles.paper.text_area(1).height


def share_needed(context: Context, recent: Recent, width: float) -> float:
    """And how much with its cells closed up, as far as they may be or as this width makes them."""
    across, down = _extent_of_trip(context.view, recent)
    cell = min(STANDARD_CELL * _TIGHTEST, width / across)
    return (down * cell + 2 * AXIS_HEIGHT) / context.styles.paper.text_area(1).height


def most_height(context: Context, recent: Recent, width: float) -> float:
    """At this width, any more would be blank above and below the sector's edges."""
    grid = context.view.grid
    across, _ = _extent_of_trip(context.view, recent)
    _, down = extent(grid, grid.full_window)
    return down * width / across + 2 * AXIS_HEIGHT


def _caption(context: Context, recent: Recent, only_stops: bool) -> Paragraph:
    view, has_trail = context.view, any(entry.course for entry in recent.log)
    facts = {"has_trail": has_trail, "has_ship": view.party, "grid": view.grid, "unit": view.unit}
    return Paragraph(say("news", "map_caption", only_stops=only_stops, **facts), "news-caption")


def _extent_of_trip(view: SectorView, recent: Recent) -> tuple[float, float]:
    window = trip_window(view, recent)
    return extent(view.grid, window) if window else (1, 1)


def _track_alone(view: SectorView, recent: Recent) -> SectorView:
    """Only the places where the ship stopped, and those that are new."""
    grid, stops = view.grid, stops_in(recent.log)
    cells = {*stops, *(each.at for each in recent.systems)}
    cells.update([view.party.at] if view.party else [])

    def is_shown(place: PhenomenonView) -> bool:
        if place.radius is None:
            return place.at in cells or place.ends in cells
        return grid.covers(place.at, place.radius, stops[-1])

    systems = [each for each in view.systems if each.at in cells]
    phenomena = [each for each in view.phenomena if each in recent.phenomena or is_shown(each)]
    return replace(view, systems=systems, phenomena=phenomena)


def _window(view: SectorView, recent: Recent, width: float, height: float) -> Window:
    """What is new joins the trip, unless that would shrink the map."""

    def cell_for(window: Window) -> float:
        return fitting(view.grid, window, width, height).cell

    def has_room(trip: Window, wider: Window) -> bool:
        return cell_for(wider) >= min(STANDARD_CELL, cell_for(trip))

    window = window_with_news(view, recent, has_room, nearest_ports(view)[:2])
    return window or view.grid.full_window


def _filling(grid: Grid, window: Window, width: float, height: float, largest: float) -> Window:
    """The window, grown to the shape of its frame as far as the sector's edges allow."""
    cell = min(largest, fitting(grid, window, width, height).cell)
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
