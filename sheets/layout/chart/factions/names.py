"""A faction's name, lettered across its territory where there is room."""

import textwrap
from collections.abc import Hashable, Iterator
from functools import cached_property

from sheets.layout.chart.factions.borders import Realm
from sheets.layout.chart.geometry import cropped, middle_first
from sheets.layout.chart.labels.candidates import Candidate
from sheets.layout.chart.labels.captions import Caption, caption, run_of
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box
from sheets.layout.theme import Theme
from sheets.space.grid import Point, block_around
from sheets.support.words import shortened
from sheets.view.wording import bracketed

_LINE_LENGTHS = (16, 11)  # letters
_LONGEST_NAME = 48
_LARGEST, _LARGE, _SMALL = 11.0, 8.0, 6.2
_MOST_CELLS = 250  # that are tried


def realm_label(realm: Realm, theme: Theme, on_large_hexes: bool = False) -> Label:
    """Its whole name and then, for want of room, the same without its article."""
    faction = realm.faction
    captions = []
    short_name = faction.name.removeprefix("The ")
    choices = [(faction.name, _LARGE), (faction.name, _SMALL), (short_name, _SMALL)]
    for name, size in [(faction.name, _LARGEST)] * on_large_hexes + choices:
        text = bracketed(shortened(name, _LONGEST_NAME), faction.known).upper()
        lettering = theme.lettering("title", size, f"faction.{faction.colour}", size / 9)
        wrapped = (textwrap.wrap(text, each, break_long_words=False) for each in _LINE_LENGTHS)
        for lines in dict.fromkeys(map(tuple, wrapped)):
            captions.append(caption(*(run_of(theme, line, lettering) for line in lines)))
    return Label(None, faction, [], captions, optional=True)


class Across:
    """The candidates for a caption that have every corner in a territory, and on the chart."""

    def __init__(self, realm: Realm, projection: Projection) -> None:
        self._realm, self._projection = realm, projection

    @property
    def likeness(self) -> Hashable:
        return self._realm.likeness, self._projection.likeness

    def __call__(self, words: Caption) -> Iterator[Candidate]:
        cells, cell_at = self._realm.cells, self._projection.cell_at
        room_left, room_top, room_right, room_bottom = self._room
        across, down = words.width / 2, words.height / 2
        for x, y in self._sites:
            left, top, right, bottom = x - across, y - down, x + across, y + down
            if (
                room_left <= left <= right <= room_right
                and room_top <= top <= bottom <= room_bottom
                and cell_at((left, top)) in cells
                and cell_at((right, bottom)) in cells
                and cell_at((right, top)) in cells
                and cell_at((left, bottom)) in cells
            ):
                yield Candidate(Box(left, top, right, bottom), words, "centre")

    @cached_property
    def _room(self) -> Box:
        """A box that rules out most sites at a glance."""
        around = self._projection.box(block_around(self._realm.cells))
        return cropped(around, self._projection.frame)

    @cached_property
    def _sites(self) -> list[Point]:
        """Outwards from its middle or `name_at`."""
        projection, half = self._projection, self._projection.cell / 2
        centres = [projection.centre(cell) for cell in sorted(self._realm.cells)]
        wanted = self._realm.faction.name_at
        middle = projection.centre(wanted) if wanted and projection.window.holds(wanted) else None
        shifts = (0, 0), (half, 0), (0, half), (half, half)
        nearest = middle_first(centres, middle)[:_MOST_CELLS]
        return [(x + across, y + down) for x, y in nearest for across, down in shifts]
