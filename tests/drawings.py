"""Ways to measure scenes and pictures."""

import io
from functools import reduce

from PIL import Image, ImageChops

from sheets.layout import shapes
from sheets.layout.scene import Box, Group, Link, Paint, Path, Scene, Symbol, Text
from sheets.layout.theme import theme_for
from sheets.model.printing import THEMES
from sheets.model.records import PrintOptions
from sheets.render.png import render_png

THEME = {name: theme_for(PrintOptions(theme=name)) for name in THEMES}


def leaves(nodes):
    for node in nodes:
        if isinstance(node, Group):
            yield from leaves(node.children)
        elif isinstance(node, Symbol):
            yield from node.shapes
        else:
            yield node


def texts(scene):
    return [node for node in leaves(scene.nodes) if isinstance(node, Text)]


def words(scene):
    return [node.text for node in texts(scene)]


def paints(nodes):
    return {node.paint for node in leaves(nodes) if not isinstance(node, Text | Link)}


def text_box(theme, node):
    """From the baseline to the top of the capitals."""
    left = node.x - theme.fonts.anchor_offset(node.text, node.lettering, node.align)
    width = theme.fonts.width(node.text, node.lettering)
    return Box(left, node.y - 0.69 * node.lettering.size, left + width, node.y)


def without_text(nodes):
    return [
        Group(without_text(node.children), node.x, node.y, node.scale, node.clip)
        if isinstance(node, Group)
        else node
        for node in nodes
        if not isinstance(node, Text)
    ]


def picture(theme, nodes, box, scale):
    """That part of a drawing, as it prints on the theme's paper."""
    paper = Path(shapes.rectangle(box.grown(2)), Paint(theme.paper))
    scene = Scene(box.width, box.height, [Group([paper, *nodes], -box.left, -box.top)])
    return Image.open(io.BytesIO(render_png(scene, theme.fonts, scale))).convert("RGB")


def inked_box(theme, nodes, around, scale=2):
    """The box around all that differs from the paper, to the nearest pixel inward."""
    image = picture(theme, nodes, around, scale)
    marks = ImageChops.difference(image, Image.new("RGB", image.size, image.getpixel((0, 0))))
    left, top, right, bottom = (side / scale for side in marks.getbbox())
    x, y = around.left, around.top
    return Box(x + left, y + top, x + right, y + bottom).grown(-1 / scale)


def is_within(inner, outer):
    return outer.holds(inner[:2]) and outer.holds(inner[2:])


def share_unlike(one, other):
    """How much of two pictures differs by more than renderers do in smoothing their edges."""
    assert abs(one.width - other.width) <= 1
    assert abs(one.height - other.height) <= 1
    shared = 0, 0, min(one.width, other.width) - 4, min(one.height, other.height) - 4
    one, other = (each.convert("RGB").crop(shared).reduce(4) for each in (one, other))
    difference = reduce(ImageChops.lighter, ImageChops.difference(one, other).split())
    return sum(difference.histogram()[80:]) / (difference.width * difference.height)
