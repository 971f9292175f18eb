"""The sector in miniature: plain tints, routes and dots, with nothing to read."""

from sheets.layout import shapes
from sheets.layout.chart.areas.area import sketched_boundary
from sheets.layout.chart.contents import Contents
from sheets.layout.chart.factions.borders import border_of
from sheets.layout.chart.factions.edging import sketch_border
from sheets.layout.chart.geometry import part_inside
from sheets.layout.chart.lines.polylines import Polyline
from sheets.layout.chart.lines.routes import course_of
from sheets.layout.chart.party.ribbon import draw_trail
from sheets.layout.chart.party.trail import TrailLine
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Circle, Group, Paint, Path
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme

_TINT = 0.16
_TRAIL_SCALE = 0.45


def sketch_phenomena(contents: Contents, projection: Projection, theme: Theme) -> Shapes:
    drawn: list[Path | Circle] = []
    for each in contents.phenomena:
        colour = theme[f"phenomenon.{each.symbol}"]
        if each.ends is None:
            boundary = sketched_boundary(each, projection, 0.06)
            tint = Paint(theme.tint(colour, _TINT))
            paint = tint if theme.tints else Paint(None, theme.ink, 0.45, (0.01, 1.2))
            drawn.append(Path(shapes.curve(boundary, closed=True), paint))
            continue
        mouths = projection.centre(each.at), projection.centre(each.ends)
        if not each.is_lone_mouth and (line := part_inside(mouths, projection.frame)):
            drawn.append(Path(shapes.line(*line), Paint(None, colour, 0.35, (1.4, 1.2))))
        ring = Paint(theme.paper, colour, 0.4)
        radius = min(2.4, max(0.9, projection.cell * 0.4))
        drawn += [
            Circle(*mouth, radius, ring)
            for mouth in filter(projection.frame.holds, dict.fromkeys(mouths))
        ]
    return tuple(drawn)


def sketch_borders(
    contents: Contents, projection: Projection, theme: Theme, width: float
) -> Shapes:
    borders = (border_of(realm, projection) for realm in contents.realms)
    return tuple(sketch_border(border, theme, width) for border in borders)


def sketch_routes(contents: Contents, projection: Projection, paint: Paint) -> Path:
    lines = (shapes.line(*course_of(route, projection)) for route in contents.routes)
    return Path(shapes.joined(lines), paint)


def sketch_trail(contents: Contents, projection: Projection, theme: Theme) -> Group:
    """Straight from cell to cell, on a narrower ribbon."""
    centre = Projection(projection.grid, projection.window, projection.cell / _TRAIL_SCALE).centre
    lines = [
        TrailLine(Polyline([list(map(centre, each.ends))]), each.look) for each in contents.trail
    ]
    return Group(draw_trail(lines, theme), scale=_TRAIL_SCALE)


def sketch_stars(contents: Contents, projection: Projection, theme: Theme, radius: float) -> Shapes:
    """Settled systems are larger and darker."""
    strokes = {False: (theme["page.muted"], radius * 1.7), True: (theme.ink, radius * 2.7)}
    return tuple(
        Path(
            shapes.joined(
                shapes.dot(projection.centre(system.at))
                for system in contents.systems
                if system.settled == settled
            ),
            Paint(None, *stroke),
        )
        for settled, stroke in strokes.items()
    )
