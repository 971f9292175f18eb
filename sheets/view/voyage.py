"""Where the party has been since some day: its calls, a title, and a part of the map."""

from sheets.space.grid import Cell, Grid, Window
from sheets.support.words import abridged, mid_sentence, shortened
from sheets.view.since import Recent
from sheets.view.types import SectorView, SystemView

_MOST_CALLS = 3
_NAME_LETTERS = 40
_MARGIN = 2  # this and the next two are in cells
_NARROWEST = 14
_WIDEST = 24  # beyond this, names can't be read in the column of a blog


def days_text(view: SectorView, since: int) -> str:
    return f"Day {since:,}" if since == view.day else f"Days {since:,} to {view.day:,}"


def voyage_title(view: SectorView, recent: Recent) -> str:
    """Such as `Days 4 to 9: from Tessaly to Wick, by way of Okro`."""
    days = days_text(view, recent.since)
    courses = [entry.course for entry in recent.log if entry.course]
    if courses:
        return f"{days}: {_way(view, [courses[0][0], *(course[-1] for course in courses)])}"
    if not view.party:
        return f"{days} in {mid_sentence(view.name)}"
    return f"{days} {view.party.whereabouts.removesuffix(f' ({view.party.coordinate})')}"


def voyage_window(view: SectorView, recent: Recent) -> Window | None:
    """All of the trip, and as much that is new as is near enough to be shown with it."""
    grid = view.grid
    trip = [cell for entry in recent.log for cell in entry.course]
    trip += [view.party.at] if view.party else []
    places = [*recent.systems, *(part.system for part in recent.parts), *recent.phenomena]
    new = [place.at for place in places if grid.holds(place.at)]
    cells = [cell for cell in trip if grid.holds(cell)] or new[:1]
    if not cells:
        return None
    shown = grid.around_all(cells, 0)
    across, down = (max(_WIDEST - 2 * _MARGIN, len(side)) for side in (shown.columns, shown.rows))
    for cell in sorted(new, key=lambda cell: grid.exact_distance(cells[-1], cell)):
        wider = grid.around_all([shown[:2], shown[2:], cell], 0)
        if len(wider.columns) <= across and len(wider.rows) <= down:
            shown = wider
    return _broadened(grid, grid.around_all([shown[:2], shown[2:]], _MARGIN))


def first_calls(view: SectorView, recent: Recent) -> dict[SystemView, int]:
    """The day on which the party came to each surveyed system that was new to it."""
    surveyed = {each.at: each for each in view.systems if each.known == "surveyed"}
    calls = {}
    for leg in (entry for entry in view.log if entry.course):
        surveyed.pop(leg.course[0], None)
        system = surveyed.pop(leg.course[-1], None)
        if system and leg in recent.log:
            calls[system] = leg.day
    return calls


def _broadened(grid: Grid, window: Window) -> Window:
    """A tall map would push the story off the screen, and a tiny one shows no neighbours."""
    wanted = min(max(_NARROWEST, len(window.rows) + 2 * _MARGIN), _WIDEST)
    more = max(0, wanted - len(window.columns)) // 2
    left, top, right, bottom = window
    return grid.around_all([(left - more, top), (right + more, bottom)], 0)


def _way(view: SectorView, stops: list[Cell]) -> str:
    names = {
        cell: each.name for each in view.phenomena if each.ends for cell in (each.at, each.ends)
    }
    names |= {each.at: each.name for each in view.systems}
    names = {cell: shortened(mid_sentence(name), _NAME_LETTERS) for cell, name in names.items()}
    start, *between, end = (names.get(cell, "") for cell in stops)
    others = [name for name in dict.fromkeys(between) if name not in ("", start, end)]
    calls = abridged(others, _MOST_CALLS)
    if start and stops[0] == stops[-1]:
        return f"from {start} to {calls}, and back" if calls else f"out from {start}, and back"
    if start and end:
        way = f"through {start}" if start == end else f"from {start} to {end}"
    elif start or end:
        way = f"out from {start}" if start else f"on to {end}"
    else:
        way = "under way"
    return f"{way}, by way of {calls}" if calls else way
