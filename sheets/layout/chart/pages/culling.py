"""Dropping what lies outside a box, so that a sheet of a poster holds only what it shows."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from sheets.layout.chart.geometry import bounding, box_around, encloses, overlap
from sheets.layout.fonts import Fonts
from sheets.layout.glyphs import EM, letter_shape
from sheets.layout.scene import Box, Circle, Group, Link, Node, Paint, Path, Symbol, Text

_SYMBOL_EXTENT = 220.0  # the largest is a patch of hexes
_ASCENT, _DESCENT = 1.0, 0.3  # shares of the type's size, with room for accents


def culled(nodes: Sequence[Node], box: Box, fonts: Fonts) -> list[Node]:
    """Shapes may run any way past the box, for a clip to cut."""
    kept: list[Node] = []
    for node in nodes:
        if isinstance(node, Group) and node.angle:
            kept += _turned(node, box, fonts)
        elif isinstance(node, Group):
            offsets = (node.x, node.y) * 2
            inner = Box(*((edge - by) / node.scale for edge, by in zip(box, offsets, strict=True)))
            if children := culled(node.children, inner, fonts):
                kept.append(replace(node, children=children))
        elif isinstance(node, Text):
            kept += _letters_in(node, box, fonts)
        elif isinstance(node, Path | Circle | Symbol) and overlap(_bounds(node), box):
            kept.append(node)
    return kept


def _bounds(node: Path | Circle | Symbol) -> Box:
    if isinstance(node, Path):
        numbers = [number for command in node.outline for number in command[1:]] or [0, 0]
        return bounding(zip(numbers[::2], numbers[1::2], strict=True)).grown(node.paint.width)
    reach = node.radius + node.paint.width if isinstance(node, Circle) else _SYMBOL_EXTENT
    return Box(node.x, node.y, node.x, node.y).grown(reach)


def _turned(group: Group, box: Box, fonts: Fonts) -> Iterator[Group]:
    """Lettering that is turned about its middle. Near the edge, all of it becomes shapes."""
    texts = [node for node in group.children if isinstance(node, Text)]
    reach = max(fonts.width(each.text, each.lettering) / 2 + each.lettering.size for each in texts)
    around = box_around((group.x, group.y), 2 * reach, 2 * reach)
    if encloses(box, around):
        yield group
    elif overlap(box, around):
        letters = [
            _shape(*letter, each, fonts) for each in texts for letter in _letters(each, fonts)
        ]
        yield replace(group, children=letters)


def _letters(node: Text, fonts: Fonts) -> Iterator[tuple[str, Box]]:
    lettering = node.lettering
    top, bottom = node.y - lettering.size * _ASCENT, node.y + lettering.size * _DESCENT
    x = node.x - fonts.anchor_offset(node.text, lettering, node.align)
    for letter in node.text:
        body = Box(x, top, x + fonts.width(letter, lettering), bottom)
        yield letter, body
        x = body.right + lettering.tracking


def _shape(letter: str, body: Box, node: Text, fonts: Fonts) -> Group:
    lettering = node.lettering
    shape = letter_shape(*fonts.runs(letter, lettering.face)[0])
    return Group([Path(shape, Paint(lettering.colour))], body.left, node.y, lettering.size / EM)


def _letters_in(node: Text, box: Box, fonts: Fonts) -> Iterator[Node]:
    """A letter that the edge cuts becomes a shape, so that no text stands in the margin."""
    uncut = []
    for letter, body in _letters(node, fonts):
        if encloses(box, body):
            uncut.append((body.left, letter))
        elif overlap(box, body):
            yield _shape(letter, body, node, fonts)
    if uncut:
        yield Text(uncut[0][0], node.y, "".join(letter for _, letter in uncut), node.lettering)


def without_text(nodes: Sequence[Node]) -> list[Node]:
    """The drawing without its lettering, for showing too small to read."""
    return [
        replace(node, children=without_text(node.children)) if isinstance(node, Group) else node
        for node in nodes
        if not isinstance(node, Text | Link)
        and not (isinstance(node, Group) and node.layer == "names")
    ]
