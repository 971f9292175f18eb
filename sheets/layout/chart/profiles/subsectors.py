"""The lines between subsectors, and their names."""

import math
from collections.abc import Iterator

from sheets.layout import shapes
from sheets.layout.chart.geometry import box_around, corners, rounded
from sheets.layout.chart.labels.candidates import Candidate
from sheets.layout.chart.labels.captions import Caption, caption, run_of
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Paint, Path
from sheets.layout.theme import Theme, mix
from sheets.space.grid import Window
from sheets.space.loops import loops_round
from sheets.space.subsectors import letter_at
from sheets.support.memory import remembered
from sheets.support.words import shortened

_LONGEST_NAME = 24


@remembered
def draw_subsector_lines(blocks: list[Window], projection: Projection, theme: Theme) -> Path:
    cells_of_each = (frozenset(block.cells()) for block in blocks)
    loops = (loop for cells in cells_of_each for loop in loops_round(projection.grid, cells))
    outline = shapes.joined(shapes.polygon(*map(projection.point, loop)) for loop in loops)
    colour = mix(theme["map.heavy-grid"], theme["page.muted"], 0.5)
    return Path(rounded(outline), Paint(None, colour, 1.3 if theme.tints else 0.7))


def subsector_label(block: Window, name: str, theme: Theme) -> Label:
    small = theme.lettering("label", 6, "page.muted", 0.8)
    kicker = run_of(theme, f"SUBSECTOR {letter_at(block[:2])}", small)
    words = shortened(name, _LONGEST_NAME).upper()
    captions = [
        caption(kicker, run_of(theme, words, theme.lettering("title", size, "page.muted", 0.8)))
        for size in (13, 10, 7.5)
    ]
    return Label(None, block, [], captions, optional=True)


def from_its_corner(block: Window, words: Caption, projection: Projection) -> Iterator[Candidate]:
    corner = projection.centre(block[:2])
    centres = sorted(map(projection.centre, block.cells()), key=lambda at: math.dist(at, corner))
    step = projection.cell / 4
    for x, y in centres:
        for centre in ((x, y), (x + step, y), (x + 2 * step, y + step), (x + 2 * step, y - step)):
            box = box_around(centre, words.width, words.height)
            if all(block.holds(projection.cell_at(each)) for each in corners(box)):
                yield Candidate(box, words, "centre")
