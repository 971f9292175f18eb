"""An area's tints. They are opaque, so where areas overlap we mix them ourselves."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import islice, takewhile
from operator import is_not
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area, angular_noise
from sheets.layout.chart.areas.overlaps import indexed
from sheets.layout.chart.areas.styles import colour_of, loudness, style_of
from sheets.layout.chart.geometry import overlap, rounded
from sheets.layout.scene import Box, Colour, Group, Node, Outline, Paint, Path
from sheets.layout.theme import Theme, mix
from sheets.support.dice import Dice
from sheets.support.memory import remembered

_FLAT = 0.09
# The strength of the tint at the edge and at the core, on light paper and on dark.
_ON_LIGHT = {"dense": (0.06, 0.21), "bright": (0.15, 0.015), "dark": (0.1, 0.27)}
_ON_DARK = {"dense": (0.09, 0.28), "bright": (0.09, 0.33), "dark": (0.15, 0.0)}
_MIXED_WITH = 3  # the most areas whose tints show through one that lies on them


class Wash(NamedTuple):
    """A flat tint that lies under the areas, and shows through theirs."""

    outline: Outline
    box: Box
    colour: Colour


def draw_tints(
    areas: Sequence[Area],
    outlines: Sequence[Outline],
    theme: Theme,
    levels: int = 5,
    washes: Sequence[Wash] = (),
) -> list[Node]:
    """The areas must come largest first."""
    if not theme.tints:
        return []
    nodes: list[Node] = [Path(wash.outline, Paint(wash.colour)) for wash in washes]
    index, outline_of = indexed(areas), dict(zip(areas, outlines, strict=True))
    for area, outline in outline_of.items():
        contours = _contours(area, levels)
        layers = _shading(area, contours, theme, theme.paper)
        for wash in washes:
            if overlap(wash.box, area.box):
                layers.append(
                    Group(_shading(area, contours, theme, wash.colour), clip=wash.outline)
                )
        larger = takewhile(partial(is_not, area), index.scan(area.box))
        for under in islice(filter(partial(_overlap, area), larger), _MIXED_WITH):
            background = theme.tint(colour_of(under, theme), _FLAT * loudness(under))
            shading = _shading(area, contours, theme, background)
            layers.append(Group(shading, clip=outline_of[under]))
        nodes.append(Group(layers, clip=outline))
    return nodes


def _overlap(one: Area, other: Area) -> bool:
    apart = math.dist(one.centre, other.centre)
    return overlap(one.box, other.box) and apart < (one.radius + other.radius) * 1.05


def _shading(area: Area, contours: list[Outline], theme: Theme, background: Colour) -> list[Node]:
    strengths = _ON_DARK if theme.is_dark else _ON_LIGHT
    usual = strengths.get(style_of(area.phenomenon.symbol).core, (_FLAT, _FLAT))
    outer, inner = (strength * loudness(area) for strength in usual)
    if not contours:
        outer = (2 * outer + inner) / 3
    colour, steps = colour_of(area, theme), max(1, len(contours))
    return [
        Path(outline, Paint(mix(background, colour, outer + (inner - outer) * level / steps)))
        for level, outline in enumerate([shapes.rectangle(area.box.grown(4)), *contours])
    ]


@remembered
def _contours(area: Area, levels: int) -> list[Outline]:
    """Nested contours, which split into a few cores as they shrink."""
    if style_of(area.phenomenon.symbol).core == "flat":
        return []
    dice = area.dice("knots")
    angles = shapes.angles(3, dice.between(0, 6))
    cores = [
        (shapes.polar(area.centre, area.radius * dice.between(0.2, 0.45), angle), size)
        for angle, size in zip(angles, (0.62, 0.52, 0.44), strict=True)
    ]
    rims = [_uneven_rim(area.dice(f"knot {number}")) for number in range(len(cores))]
    contours = []
    for level in range(levels):
        share = 1 - 0.78 * level / max(1, levels - 1)
        blobs = (
            [shapes.polar(centre, area.radius * size * share * swell, at) for at, swell in rim]
            for (centre, size), rim in zip(cores, rims, strict=True)
        )
        contours.append(rounded(shapes.joined(shapes.curve(b, closed=True) for b in blobs)))
    return contours


def _uneven_rim(dice: Dice) -> list[tuple[float, float]]:
    """Bearings round a core, each with a multiple of its radius."""
    noise = angular_noise(dice, 3)
    return [(angle, 1 + 0.3 * noise(angle)) for angle in shapes.angles(12)]
