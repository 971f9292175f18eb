"""The part of the map that shows where the party has been since some day."""

import math
from collections.abc import Callable, Sequence

from sheets.space.grid import Cell, Window
from sheets.view.since import Recent
from sheets.view.types import PlaceView, SectorView

_MARGIN = 2  # this and the next two are in cells
_NARROWEST = 14
_WIDEST = 24  # beyond this, names can't be read in the column of a blog
_SLIMMEST = 0.65  # a post's map's shorter side, as a share of its longer


def trip_window(view: SectorView, recent: Recent) -> Window | None:
    cells = _trip(view, recent)
    return view.grid.around_all(cells, _MARGIN) if cells else None


def window_with_news(
    view: SectorView,
    recent: Recent,
    has_room: Callable[[Window, Window], bool],
    landmarks: Sequence[PlaceView] = (),
) -> Window | None:
    """All of the trip. What is new joins it, nearest first, if `has_room(trip, wider)`."""
    grid = view.grid
    places = [*recent.systems, *(part.system for part in recent.parts), *recent.phenomena]
    others = [place.at for place in (*places, *landmarks) if grid.holds(place.at)]
    cells = _trip(view, recent) or others[:1]
    if not cells:
        return None
    window = trip = grid.around_all(cells, _MARGIN)
    for cell in sorted(others, key=lambda cell: grid.exact_distance(cells[-1], cell)):
        around = grid.around(cell, _MARGIN)
        wider = grid.around_all([window[:2], window[2:], around[:2], around[2:]], 0)
        if has_room(trip, wider):
            window = wider
    return window


def post_window(view: SectorView, recent: Recent) -> Window | None:
    """Never a sliver, nor so tall that it pushes the story off the screen."""
    window = window_with_news(view, recent, _fits_a_post)
    if not window:
        return None
    across, down = len(window.columns), len(window.rows)
    across = max(across, _NARROWEST, min(down + 2 * _MARGIN, _WIDEST), math.ceil(down * _SLIMMEST))
    down = max(down, math.ceil(across * _SLIMMEST))
    return view.grid.stretched(window, across, down)


def _trip(view: SectorView, recent: Recent) -> list[Cell]:
    cells = [cell for entry in recent.log for cell in entry.course]
    cells += [view.party.at] if view.party else []
    return list(filter(view.grid.holds, cells))


def _fits_a_post(trip: Window, wider: Window) -> bool:
    sides = (trip.columns, wider.columns), (trip.rows, wider.rows)
    return all(len(new) <= max(_WIDEST, len(old)) for old, new in sides)
