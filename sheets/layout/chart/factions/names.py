"""A faction's name, lettered across its territory where there is room."""

import math
import textwrap
from collections.abc import Iterator

from sheets.layout.chart.factions.borders import Realm
from sheets.layout.chart.geometry import box_around, corners
from sheets.layout.chart.labels.candidates import Candidate
from sheets.layout.chart.labels.captions import Caption, caption, run_of
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.projection import Projection
from sheets.layout.theme import Theme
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


def across(realm: Realm, words: Caption, projection: Projection) -> Iterator[Candidate]:
    """Candidates with every corner in the territory, outwards from its middle or `name_at`."""
    centres = [projection.centre(cell) for cell in sorted(realm.cells)]
    middle = [sum(axis) / len(centres) for axis in zip(*centres, strict=True)]
    if (wanted := realm.faction.name_at) and projection.window.holds(wanted):
        middle = list(projection.centre(wanted))
    centres.sort(key=lambda centre: math.dist(centre, middle))
    half = projection.cell / 2
    for x, y in centres[:_MOST_CELLS]:
        for centre in ((x, y), (x + half, y), (x, y + half), (x + half, y + half)):
            box = box_around(centre, words.width, words.height)
            if all(projection.cell_at(corner) in realm.cells for corner in corners(box)):
                yield Candidate(box, words, "centre")
