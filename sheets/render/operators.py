"""Shapes and paints as PDF operators, which the canvas's path objects are slow to make."""

from functools import lru_cache

from reportlab.lib.rl_accel import fp_str

from sheets.layout.scene import Circle, Colour, Lettering, Outline, Paint
from sheets.render.ink import cmyk

# Each swallows its command's verb with "%.0s".
_COMMANDS = {
    "M": "%.0s%.2f %.2f m",
    "L": "%.0s%.2f %.2f l",
    "C": "%.0s%.2f %.2f %.2f %.2f %.2f %.2f c",
    "Z": "%.0sh",
}
_PAINTING = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}
_KAPPA = 0.5523  # the length of the handles that bend a Bézier curve into a quarter circle


@lru_cache(maxsize=4096)  # the handout shares most of its outlines with the booklet
def path_operators(outline: Outline) -> str:
    return " ".join([_COMMANDS[command[0]] % command for command in outline])


def circle_operators(circle: Circle) -> str:
    x0, x1, x2, x3, x4 = _circle_stops(circle.x, circle.radius)
    y0, y1, y2, y3, y4 = _circle_stops(circle.y, circle.radius)
    return (
        f"{x4} {y2} m "
        f"{x4} {y3} {x3} {y4} {x2} {y4} c "
        f"{x1} {y4} {x0} {y3} {x0} {y2} c "
        f"{x0} {y1} {x1} {y0} {x2} {y0} c "
        f"{x3} {y0} {x4} {y1} {x4} {y2} c h"
    )


@lru_cache(maxsize=4096)  # stars stand in rows and columns
def _circle_stops(centre: float, radius: float) -> list[str]:
    """Where a circle's points and handles lie along one axis."""
    handle = radius * _KAPPA
    return [f"{centre + by:.2f}" for by in (-radius, -handle, 0, handle, radius)]


@lru_cache(maxsize=8192)
def paint_operators(paint: Paint, press: bool) -> tuple[str, str]:
    """What comes before a path to set its paint, and what comes after to apply it."""
    before = []
    if paint.fill:
        before.append(colour_operator(paint.fill, press))
    if paint.stroke:
        before.append(colour_operator(paint.stroke, press).upper())
        before.append(f"{paint.width:.2f} w [{fp_str(*paint.dash) if paint.dash else ''}] 0 d")
    return " ".join(before), _PAINTING[bool(paint.fill), bool(paint.stroke)]


@lru_cache(maxsize=1024)
def lettering_operators(lettering: Lettering, press: bool) -> str:
    """All but the font."""
    return f"{colour_operator(lettering.colour, press)} {round(lettering.tracking, 3):g} Tc"


def colour_operator(colour: Colour, press: bool) -> str:
    return f"{colour_components(colour, press)} {'k' if press else 'rg'}"


@lru_cache(maxsize=4096)
def colour_components(colour: Colour, press: bool) -> str:
    if press:
        return fp_str(*cmyk(colour))
    return fp_str(*(round(channel / 255, 3) for channel in bytes.fromhex(colour[1:])))
