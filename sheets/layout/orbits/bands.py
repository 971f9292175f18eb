"""The zones of a diagram: a tinted band for each, under a tab with its title."""

from collections.abc import Sequence

from sheets.layout import shapes
from sheets.layout.orbits import plan
from sheets.layout.orbits.lettering import baseline, title_lettering
from sheets.layout.orbits.pen import closed_between
from sheets.layout.orbits.plan import TITLE_HEIGHT, DiagramRow, OrbitColumn
from sheets.layout.scene import Box, Colour, Node, Outline, Paint, Path, Text
from sheets.layout.theme import Theme

_SAG = 0.055  # how far an orbit bows away from the star, as a share of the panel's height
_SEAM = 0.6  # half the gap between two bands
_COLOURS = {
    plan.ECOSPHERE: "zone.habitable",
    plan.HABITATS: "zone.exotic",
    plan.VACANT: "page.muted",
    plan.UNSURVEYED: "page.muted",
}
_SHORT_TITLES = {
    "inner": "IN",
    "habitable": "HAB",
    "outer": "OUT",
    "debris": "DEB",
    "exotic": "EX",
    plan.ECOSPHERE: "HAB",
    plan.HABITATS: "HBT",
}


def band_colour(theme: Theme, band: str) -> Colour:
    return theme[_COLOURS.get(band, f"zone.{band}")]


def band_tint(theme: Theme, band: str) -> Colour:
    return theme.tint(band_colour(theme, band), 0.12)


def sag_of(panel: Box) -> float:
    return panel.height * _SAG


def orbit_arc(panel: Box, x: float, start: float = -1.0, end: float = 1.0) -> Outline:
    """The orbit that meets the panel's edges at x, from -1 at the top to 1 at the bottom."""
    sag, half, middle = sag_of(panel), panel.height / 2, panel.centre[1]

    def at(along: float, lead: float = 0.0) -> tuple[float, float]:
        return x + sag * (1 - along * along - 2 * along * lead), middle + half * (along + lead)

    third = (end - start) / 3
    return ("M", *at(start)), ("C", *at(start, third), *at(end, -third), *at(end))


def band_outline(row: DiagramRow, columns: Sequence[OrbitColumn]) -> Outline:
    """The outline of one zone's band. The diagram's own edges are straight."""
    panel, (left, right) = row.panel, _edges(row, columns)
    near = orbit_arc(panel, left) if left else shapes.line((0, panel.top), (0, panel.bottom))
    if right == panel.right:
        return closed_between(near, shapes.line((right, panel.bottom), (right, panel.top)))
    return closed_between(near, orbit_arc(panel, right, 1, -1))


def _edges(row: DiagramRow, columns: Sequence[OrbitColumn]) -> tuple[float, float]:
    left = columns[0].left + _SEAM if columns[0].left else 0.0
    return left, row.panel.right if columns[-1] is row.columns[-1] else columns[-1].right - _SEAM


def bands(theme: Theme, row: DiagramRow) -> list[Node]:
    nodes: list[Node] = []
    for columns in row.bands():
        band, (left, right) = columns[0].band, _edges(row, columns)
        if theme.tints:
            nodes.append(Path(band_outline(row, columns), Paint(band_tint(theme, band))))
        nodes += _tab(theme, band, Box(left, row.panel.top - TITLE_HEIGHT, right, row.panel.top))
    return nodes


def borders(theme: Theme, row: DiagramRow) -> list[Node]:
    """Where there are no tints, lines separate the zones."""
    if theme.tints:
        return []
    panel = row.panel._replace(right=row.panel.right - 0.3)
    lines = [orbit_arc(panel, columns[0].left) for columns in row.bands() if columns[0].left]
    corners = [(panel.left, panel.bottom), (panel.right, panel.bottom), (panel.right, panel.top)]
    return [Path(shapes.joined((*lines, shapes.line(*corners))), Paint(None, theme.ink, 0.6))]


def _tab(theme: Theme, band: str, box: Box) -> list[Node]:
    title, lettering = plan.title_of(band), title_lettering(theme)
    if theme.fonts.width(title, lettering) > box.width - 3:
        lettering = lettering._replace(tracking=0.0)
    if theme.fonts.width(title, lettering) > box.width - 3:
        title = _SHORT_TITLES[band]
    x, y = box.centre
    return [
        Path(shapes.rectangle(box), Paint(band_colour(theme, band))),
        Text(x, baseline(y, lettering), title, lettering, "centre"),
    ]
