"""How long a ship takes to cover a distance."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from sheets.space.grid import Cell, Grid


class Pace(NamedTuple):
    days: float = 1  # for each cell or, with `jump`, for each jump
    jump: int | None = None  # the most cells that one jump crosses

    def days_for(self, distance: int) -> int:
        """Part of a day counts as a whole one."""
        steps = math.ceil(distance / self.jump) if self.jump else distance
        return math.ceil(round(steps * self.days, 6))

    def days_along(self, grid: Grid, course: Iterable[Cell]) -> int:
        return sum(self.days_for(grid.distance(*stretch)) for stretch in pairwise(course))
