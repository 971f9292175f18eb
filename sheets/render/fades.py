"""Paints that fade: their colours, and the shading patterns that draw them in a PDF."""

from itertools import pairwise

from sheets.layout.scene import Colour, Fade
from sheets.layout.theme import mix
from sheets.render.operators import colour_components
from sheets.render.pdf_file import PdfFile


def colour_stops(fade: Fade, colour: Colour) -> list[tuple[float, Colour]]:
    """What a colour becomes at each stop, from the very centre to the full radius."""
    stops = {0.0: fade.stops[0][1], 1.0: fade.stops[-1][1]} | dict(fade.stops)
    return [(reach, mix(colour, fade.colour, share)) for reach, share in sorted(stops.items())]


def add_pattern(file: PdfFile, fade: Fade, colour: Colour, *, cmyk: bool) -> int:
    """Gives its object's number. A pattern lies on the page, whatever group it is used in."""
    stops = colour_stops(fade, colour)
    colours = [colour_components(each, cmyk) for _, each in stops]
    blends = [f"<</FunctionType 2/Domain[0 1]/N 1/C0[{a}]/C1[{b}]>>" for a, b in pairwise(colours)]
    bounds = " ".join(f"{reach:.4f}" for reach, _ in stops[1:-1])
    function = (
        f"<</FunctionType 3/Domain[0 1]/Functions[{''.join(blends)}]"
        f"/Bounds[{bounds}]/Encode[{'0 1 ' * len(blends)}]>>"
    )
    centre = f"{fade.x:.2f} {fade.y:.2f}"
    return file.add(
        f"<</PatternType 2/Shading<</ShadingType 3/ColorSpace/Device{'CMYK' if cmyk else 'RGB'}"
        f"/Coords[{centre} 0 {centre} {fade.radius:.2f}]/Extend[true true]/Function{function}>>>>"
    )
