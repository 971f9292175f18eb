"""One hex, enlarged, with each of its marks named."""

from sheets.layout import shapes
from sheets.layout.chart.geometry import Disc, box_around
from sheets.layout.chart.markers import Marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.profiles.hexes import HexSetter, Measures
from sheets.layout.chart.profiles.signs import system_shapes
from sheets.layout.chart.scale import ROOMY_HEX
from sheets.layout.scene import Group, Link, Node, Paint, Path, Scene, Symbol, Text
from sheets.layout.theme import Theme
from sheets.view.specimen import specimen_system

_ZOOM = 2.3
SPECIMEN_HEIGHT = ROOMY_HEX * _ZOOM + 6
_WORDS_FROM = 80.0  # to each side of the middle
# What each note says, and the point in a roomy hex that its line goes to.
_NOTES = (
    ("Hex: column, then row", (-8, -21)),
    ("Naval base", (-14.5, -10)),
    ("Scout or other base", (-13, 0)),
    ("Profile", (-16, 9.7)),
    ("Name", (-16, 18)),
    ("Its star", (12.5, -21)),
    ("Starport class", (2.5, -15)),
    ("Gas giant", (15, -10)),
    ("The power that holds it", (14.5, 0)),
    ("Main world", (3.8, 4.4)),
    ("Travel zone", (21.5, 9.7)),
)


def specimen_hex(theme: Theme, width: float) -> Scene:
    measures, system = Measures(ROOMY_HEX), specimen_system()
    marker = Marker(system, [Disc((0, 0), measures.world)], is_profile=True)
    room = Obstacles(box_around((0, 0), 2 * ROOMY_HEX, 2 * ROOMY_HEX))
    [world] = HexSetter(measures, theme, room, ()).set_all([marker])
    corners = (shapes.polar((0, 0), ROOMY_HEX / 3**0.5, angle) for angle in shapes.angles(6))
    drawing: list[Node] = [
        Path(shapes.polygon(*corners), Paint(None, theme["page.muted"], 0.35)),
        *world.zone,
        *world.signs,
        Symbol(0, 0, system_shapes(system, measures.world, theme)),
        *(node for node in world.words if not isinstance(node, Link)),
    ]
    nodes: list[Node] = [Group(drawing, scale=_ZOOM)]
    for words, (across, down) in _NOTES:
        side, y = (1 if across > 0 else -1), down * _ZOOM
        line = shapes.line((across * _ZOOM, y), (side * (_WORDS_FROM - 3), y))
        lettering = theme.lettering("label", 7)
        nodes.append(Path(line, Paint(None, theme["page.muted"], 0.4)))
        nodes.append(
            Text(side * _WORDS_FROM, y + 2.4, words, lettering, "left" if side > 0 else "right")
        )
    return Scene(width, SPECIMEN_HEIGHT, [Group(nodes, width / 2, SPECIMEN_HEIGHT / 2)])
