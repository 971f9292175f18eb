"""Outlines as SVG path data, which is most of a map's bytes and so is written tersely."""

from functools import lru_cache

from sheets.layout.fonts import Font
from sheets.layout.glyphs import glyph_outline
from sheets.layout.scene import Outline
from sheets.support.memory import remembered

_LARGE = 30.0  # in points: a shape this wide doesn't show a tenth of one
_MOST_NUMBERS = 8192


class _Numbers(dict[int, str]):
    """Whole numbers of steps as decimals, each formatted once and with its separator before it."""

    def __init__(self, steps_per_unit: int) -> None:
        self.steps = steps_per_unit

    def __missing__(self, count: int) -> str:
        if len(self) == _MOST_NUMBERS:
            self.clear()
        digits = f"{abs(count) / self.steps:.10g}".lstrip("0") or "0"
        self[count] = ("-" if count < 0 else " ") + digits
        return self[count]


_UNITS, _TENTHS, _HUNDREDTHS = _Numbers(1), _Numbers(10), _Numbers(100)


@remembered
@lru_cache(maxsize=512)  # the players' map shares most of its outlines with the referee's
def path_data(outline: Outline) -> str:
    across = [command[-2] for command in outline if command[0] != "Z"]
    return _relative(outline, _TENTHS if max(across) - min(across) > _LARGE else _HUNDREDTHS)


@lru_cache(maxsize=1024)
def glyph_data(font: Font, character: str) -> str:
    return _relative(glyph_outline(font, character), _UNITS)


def _relative(outline: Outline, formatted: _Numbers) -> str:
    """Points are rounded before they are subtracted, so that errors don't add up."""
    steps = formatted.steps
    parts = []
    x = y = start_x = start_y = 0
    # The handle that a curve of the same kind as the last may leave out, as its mirror image.
    last_verb, mirror_x, mirror_y = "", 0, 0
    for command in outline:
        verb = command[0]
        if verb == "Z":
            parts.append("z")
            x, y, last_verb = start_x, start_y, verb
            continue
        dx, dy = round(command[-2] * steps) - x, round(command[-1] * steps) - y
        if verb == "M":
            letter, numbers = "m", formatted[dx] + formatted[dy]
            start_x, start_y = x + dx, y + dy
        elif verb == "L" and dx and dy:
            letter, numbers = "l", formatted[dx] + formatted[dy]
        elif verb == "L":
            letter, numbers = ("v", formatted[dy]) if dy else ("h", formatted[dx])
        else:
            hx, hy = round(command[1] * steps) - x, round(command[2] * steps) - y
            smooth = verb == last_verb and abs(hx - mirror_x) <= 1 and abs(hy - mirror_y) <= 1
            numbers = "" if smooth else formatted[hx] + formatted[hy]
            if verb == "C":
                letter = "s" if smooth else "c"
                hx, hy = round(command[3] * steps) - x, round(command[4] * steps) - y
                numbers += formatted[hx] + formatted[hy]
            else:
                letter, hx, hy = ("t", mirror_x, mirror_y) if smooth else ("q", hx, hy)
            numbers += formatted[dx] + formatted[dy]
            mirror_x, mirror_y = dx - hx, dy - hy
        parts.append(letter + numbers.lstrip())
        x, y, last_verb = x + dx, y + dy, verb
    return "".join(parts)
