"""Official marks: a person's seal, a faction's banner, and the stamp on a finished job."""

import math
import re
from collections.abc import Iterator

from sheets.layout import shapes
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.cards.art.panels import Art, own_picture, panel
from sheets.layout.chart.geometry import box_around
from sheets.layout.emblems import emblem_nodes, faction_colour
from sheets.layout.orbits.portraits import port_portrait
from sheets.layout.scene import Box, Circle, Colour, Group, Lettering, Node, Paint, Path, Tag, Text
from sheets.layout.theme import Theme
from sheets.model.setting import Outcome
from sheets.space.grid import Point
from sheets.support.dice import Dice
from sheets.view.types import FactionView, PersonView

_WAVE_PITCH, _WAVE_LENGTH = 5.0, 44.0
# Each band of a rosette: its middle and its depth, as shares of the radius, and its threads.
_BANDS = ((0.89, 0.11, 5), (0.68, 0.13, 6))
_MONOGRAM = 0.52  # of the rosette's radius
_RAYS = 28
_STAMP_COLOURS: dict[Outcome, str] = {"done": "zone.habitable", "failed": "travel.red"}
_STAMP_ANGLE = -12.0


def person_plate(theme: Theme, person: PersonView, box: Box) -> list[Node]:
    """Like a page of their papers: their picture or their initials, their port and their flag."""
    faction, home = person.faction, person.system
    colour = faction_colour(faction, theme) if faction else theme["page.link"]
    radius = 0.45 * min(box.width, box.height)
    nodes = list(_waves(theme, colour, box))
    if person.picture:
        nodes.append(own_picture(theme, person.picture, box))
    else:
        radius = min(radius, 0.38 * box.width)
        nodes += _rosette(theme, colour, person.name, box.centre, radius)

    small = min(0.125 * box.width, 0.32 * box.height)
    inset = small + 0.045 * box.width
    y = box.bottom - inset if box.height > 0.6 * box.width else box.centre[1]
    mount = Paint(theme.paper, colour, 0.8)
    if home and home.is_port:
        x = box.left + inset
        nodes += [Circle(x, y, small, mount), *port_portrait(home, theme, x, y, 0.76 * small)]
    if faction:
        x = box.right - inset
        emblem = emblem_nodes(faction, box_around((x, y), 1.35 * small, 1.35 * small), theme)
        nodes += [Circle(x, y, small, mount), *emblem]
    alt = f"{person.name}." if person.picture else f"A seal with the initials of {person.name}."
    return panel(theme, box, nodes, alt)


def banner(theme: Theme, faction: FactionView, box: Box) -> list[Node]:
    colour, centre = faction_colour(faction, theme), box.centre
    reach, radius = box.width + box.height, 0.42 * min(box.width, box.height)
    spread = math.pi / _RAYS / 2
    rays = shapes.joined(
        shapes.polygon(
            centre, *(shapes.polar(centre, reach, a + side) for side in (-spread, spread))
        )
        for a in shapes.angles(_RAYS)
    )
    if theme.tints:
        ground = [filled(box, colour), Path(rays, Paint(theme.tint(colour, 0.84)))]
    else:
        ground = [Path(rays, Paint(None, colour, 0.4))]
    nodes = [
        *ground,
        Circle(*centre, radius, Paint(theme.paper, colour)),
        Circle(*centre, 0.94 * radius, Paint(None, colour, 0.02 * radius)),
        *emblem_nodes(faction, box_around(centre, 1.3 * radius, 1.3 * radius), theme),
    ]
    alt = f"The emblem of {faction.name}: {faction.emblem}, on a {faction.shield}."
    return panel(theme, box, nodes, alt)


def stamped(theme: Theme, art: Art, outcome: Outcome) -> Art:
    """It is only ornament, since the heading says the same."""
    colour, word = theme[_STAMP_COLOURS[outcome]], outcome.upper()

    def draw(box: Box) -> list[Node]:
        size = min(0.14 * box.width, 0.22 * box.height)
        lettering = Lettering("title", size, colour, 0.06 * size)
        plate = box_around((0, 0), theme.fonts.width(word, lettering) + 0.9 * size, 1.5 * size)
        stamp: list[Node] = [
            filled(plate, theme.paper),
            Path(shapes.rectangle(plate.grown(-0.14 * size)), Paint(None, colour, 0.09 * size)),
            Text(0, 0.35 * size, word, lettering, "centre"),
        ]
        y = box.bottom - 1.45 * size
        return [*art(box), Tag("Artifact", [Group(stamp, box.centre[0], y, angle=_STAMP_ANGLE)])]

    return draw


def _waves(theme: Theme, colour: Colour, box: Box) -> Iterator[Node]:
    """The fine lines of a banknote."""
    yield filled(box, theme.tint(colour, 0.1))
    steps = range(math.ceil(4 * box.width / _WAVE_LENGTH) + 2)
    pitch = _WAVE_PITCH if theme.tints else 2 * _WAVE_PITCH
    waves = []
    for row in range(-1, math.ceil(box.height / pitch) + 2):
        y = box.top + row * pitch
        points = [
            (box.left + step * _WAVE_LENGTH / 4, y + 3 * math.sin(step * math.pi / 2 + row * 0.5))
            for step in steps
        ]
        waves.append(shapes.curve(points))
    line = theme.tint(colour, 0.3) if theme.tints else colour
    yield Path(shapes.joined(waves), Paint(None, line, 0.4 if theme.tints else 0.25))


def _rosette(theme: Theme, colour: Colour, name: str, centre: Point, radius: float) -> list[Node]:
    """Each name has a pattern of its own."""
    dice = Dice(name, "seal")
    nodes: list[Node] = [Circle(*centre, 1.04 * radius, Paint(theme.paper, colour, 0.8))]
    for middle, depth, threads in _BANDS:
        petals = dice.pick(range(7, 17))
        lines = []
        for shift in shapes.angles(threads):
            points = [
                shapes.polar(centre, radius * (middle + depth * math.sin(petals * a + shift)), a)
                for a in shapes.angles(8 * petals)
            ]
            lines.append(shapes.curve(points, closed=True))
        nodes.append(Path(shapes.joined(lines), Paint(None, colour, 0.25 + radius / 300)))
    inner = _MONOGRAM * radius
    lettering = Lettering("title", 0.9 * inner, theme.paper)
    return [
        *nodes,
        Circle(*centre, inner, Paint(colour)),
        Circle(*centre, 0.92 * inner, Paint(None, theme.paper, 0.6)),
        Text(centre[0], centre[1] + 0.35 * lettering.size, _initials(name), lettering, "centre"),
    ]


def _initials(name: str) -> str:
    """Of the first word and the last."""
    letters = [word[0] for word in re.findall(r"\w\S*", name.removeprefix("The "))]
    return "".join(letters[:1] + letters[1:][-1:]).upper() or name[:1]
