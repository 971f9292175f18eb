"""Cutting a large sector into regions, each about the size of a usual one."""

from sheets.model.records import System

_MOST_SYSTEMS = 120


def split_into_regions(systems: list[System]) -> list[list[System]]:
    """Halves across the longer side, for as long as there are too many."""
    if len(systems) <= _MOST_SYSTEMS:
        return [sorted(systems, key=lambda system: system.at)] if systems else []
    columns, rows = zip(*(system.at for system in systems), strict=True)
    is_wide = max(columns) - min(columns) >= max(rows) - min(rows)
    ordered = sorted(systems, key=lambda system: system.at if is_wide else system.at[::-1])
    middle = len(ordered) // 2
    return split_into_regions(ordered[:middle]) + split_into_regions(ordered[middle:])
