"""Searching among obstacles only if something has changed where the same search looked before."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from sheets.layout.chart.markers import is_port_marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.scene import Box
from sheets.support.memory import slot_for

T = TypeVar("T")


class _Search(NamedTuple):
    found: Any
    looked_in: list[Box | None]  # for each set of obstacles
    saw: list[object]


def recalled(
    search: Callable[[], T],
    given: tuple[object, ...],
    among: Sequence[Obstacles],
    asker: object = None,
) -> T:
    """The search must change nothing, and depend only on what is `given` and on the obstacles.

    Of a symbol's owner, it may ask only what `_seen` tells.
    """
    slot = slot_for(*given, among[0].frame)
    if slot is None:
        return search()
    last: _Search | None = slot.value
    if last is None or last.saw != _seen(among, last.looked_in, asker):
        for obstacles in among:
            obstacles.watch()
        found = search()
        looked_in = [obstacles.stop_watching() for obstacles in among]
        last = slot.value = _Search(found, looked_in, _seen(among, looked_in, asker))
    result: T = last.found
    return result


def _seen(among: Sequence[Obstacles], boxes: Sequence[Box | None], asker: object) -> list[object]:
    seen: list[object] = []
    for obstacles, box in zip(among, boxes, strict=True):
        if box:
            symbols = [
                (disc, owner is None, owner is asker, is_port_marker(owner))
                for disc, owner in obstacles.symbols_near(box)
            ]
            labels = [taken for taken, _ in obstacles.reserved_in(box)]
            seen += symbols, list(obstacles.lines_near(box)), labels
    return seen
