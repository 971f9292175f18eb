"""A scene as a self-contained SVG. This is the only file that knows svgwrite."""

import hashlib
import string
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

import svgwrite

from sheets.layout.fonts import Font, Fonts
from sheets.layout.glyphs import EM
from sheets.layout.scene import (
    MM,
    Align,
    Bitmap,
    Circle,
    Colour,
    Face,
    Fade,
    Group,
    Lettering,
    Link,
    Node,
    Outline,
    Paint,
    Path,
    Scene,
    Symbol,
    Tag,
    Text,
)
from sheets.render.fades import colour_stops
from sheets.render.path_data import glyph_data, path_data
from sheets.support.files import data_address

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_HASH_TO_COME = "\0"  # which no printable text has
_TIE_BREAK = 1e-7  # so that a half rounds up, whichever side of it a sum has landed
_PREFIX_LENGTH = 6  # twenty thousand million of them, for pages with hundreds of pictures
_LONG_OUTLINE = 8  # commands; one that is drawn twice is stored once
_ANCHORS = {"left": None, "centre": "middle", "right": "end"}
_LIVE_FACES: dict[Face, dict[str, str]] = {
    "title": {"font-family": "Tektur, sans-serif", "font-weight": "700"},
    "label": {"font-family": "'Fira Sans Condensed', sans-serif", "font-weight": "500"},
    "text": {"font-family": "'Fira Sans', sans-serif"},
    "italic": {"font-family": "'Fira Sans', sans-serif", "font-style": "italic"},
    "bold": {"font-family": "'Fira Sans', sans-serif", "font-weight": "600"},
    "bold-italic": {
        "font-family": "'Fira Sans', sans-serif",
        "font-style": "italic",
        "font-weight": "600",
    },
    "mono": {"font-family": "'Fira Mono', monospace"},
}
# Layout measures a line letter by letter, with no kerning, ligatures or hinting.
_LIVE_STYLE = "font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision"

Element = Any  # svgwrite has no type annotations


def render_svg(
    scene: Scene, fonts: Fonts, *, live_text: bool = False, links: Mapping[str, str] | None = None
) -> str:
    """`links` gives an address for each anchor that is to be a link."""
    return _DECLARATION + svg_element(scene, fonts, live_text=live_text, links=links) + "\n"


def svg_element(
    scene: Scene, fonts: Fonts, *, live_text: bool = False, links: Mapping[str, str] | None = None
) -> str:
    """The same without the XML declaration, to stand inside a web page."""
    return _Writer(scene, fonts, live_text, links or {}).markup(_LIVE_STYLE if live_text else None)


def unstyled_svg(scene: Scene, fonts: Fonts, prefix: str = "") -> str:
    """With live text, for a page that forbids inline styles and so has `_LIVE_STYLE` itself.

    With a `prefix` for its ids, a drawing that changes a little has markup that changes a little.
    """
    return _Writer(scene, fonts, True, {}, prefix).markup(None)


class _Leaf:
    """A shape, a text or a `use`. A map has too many to pay for svgwrite's checks on each."""

    def __init__(self, tag: str, attributes: dict[str, str], text: str | None = None) -> None:
        self.attribs = attributes
        self._tag = tag
        self._text = text

    def get_xml(self) -> ElementTree.Element:
        element = ElementTree.Element(self._tag, self.attribs)
        element.text = self._text
        return element


class _Writer:
    def __init__(
        self,
        scene: Scene,
        fonts: Fonts,
        live_text: bool,
        links: Mapping[str, str],
        prefix: str = "",
    ) -> None:
        self._scene = scene
        self._fonts = fonts
        self._live_text = live_text
        self._links = links
        self._references: dict[Hashable, str] = {}
        self._layers: Counter[str] = Counter()
        leaves = list(_leaves(scene.nodes))
        self._lines = Counter((n.text, n.lettering) for n in leaves if isinstance(n, Text))
        self._outlines = Counter(n.outline for n in leaves if isinstance(n, Path))
        self._prefix = prefix or _HASH_TO_COME
        size = f"{_number(scene.width / MM)}mm", f"{_number(scene.height / MM)}mm"
        self._svg = svgwrite.Drawing(size=size, debug=False)

    def markup(self, style: str | None) -> str:
        svg, scene = self._svg, self._scene
        svg.update(
            {
                "viewBox": f"0 0 {_number(scene.width)} {_number(scene.height)}",
                "xmlns:inkscape": _INKSCAPE,
                "role": "group" if self._links else "img",
                "stroke-linecap": "round",
                "stroke-linejoin": "round",
                "style": style,
            }
        )
        svg.set_desc(scene.title, scene.description)
        self._add(svg, scene.nodes)
        # Safe on users' text, in which every > is already escaped.
        markup = str(svg.tostring()).replace(" />", "/>")
        # Ids start with a hash, so that two maps can share a page. It is of the rounded numbers,
        # as the last digits of a sum differ between versions of Python.
        return markup.replace(_HASH_TO_COME, _hashed(markup))

    def _add(self, parent: Element, nodes: Sequence[Node]) -> Element:
        for paint, run in groupby(nodes, key=lambda node: getattr(node, "paint", None)):
            elements = list(filter(None, map(self._element, run)))
            if paint is None:
                parent.elements += elements
            elif len(elements) == 1:
                parent.add(elements[0]).attribs.update(self._painted(paint))
            elif elements:  # shapes of one paint say it once
                parent.add(self._svg.g(**self._painted(paint))).elements += elements
        return parent

    def _painted(self, paint: Paint) -> dict[str, str]:
        style = _style(paint)
        if fade := paint.fade:
            colours = {"fill": paint.fill, "stroke": paint.stroke}
            return style | {key: self._faded(fade, each) for key, each in colours.items() if each}
        return style

    def _faded(self, fade: Fade, colour: Colour) -> str:
        def gradient() -> Element:
            centre, radius = (_number(fade.x), _number(fade.y)), _number(fade.radius)
            element = self._svg.radialGradient(centre, radius, gradientUnits="userSpaceOnUse")
            for reach, mixed in colour_stops(fade, colour):
                element.add_stop_color(f"{reach:.4g}", mixed)
            return element

        return f"url({self._defined((fade, colour), gradient)})"

    def _element(self, node: Node) -> Element | None:
        match node:
            case Path(outline):
                return self._path(outline) if outline else None
            case Circle(x, y, radius):
                return _Leaf("circle", {"cx": _number(x), "cy": _number(y), "r": _number(radius)})
            case Symbol(x, y, shapes):
                return _use(self._defined(shapes, lambda: self._add(self._svg.g(), shapes)), x, y)
            case Text():
                return _live(node) if self._live_text else self._outlined(node)
            case Link():
                return self._link(node)
            case Group():
                return self._group(node)
            case Tag():
                return self._tagged(node)
            case Bitmap():
                return _image(node)

    def _path(self, outline: Outline) -> Element:
        def path() -> Element:
            return _Leaf("path", {"d": path_data(outline)})

        if len(outline) < _LONG_OUTLINE or self._outlines[outline] < 2:
            return path()
        return _Leaf("use", {"xlink:href": self._defined(outline, path)})

    def _defined(self, key: Hashable, make: Callable[[], Element]) -> str:
        """A reference to what `make` draws, which is stored the first time that it is wanted."""
        reference = self._references.get(key)
        if reference is None:
            name = self._prefix + _in_letters(len(self._references))
            reference = self._references[key] = f"#{name}"
            self._svg.defs.add(make()).attribs["id"] = name
        return reference

    def _group(self, node: Group) -> Element:
        group = self._svg.g()
        turn = f" rotate({_number(node.angle)})" if node.angle else ""
        if transform := _transform(node.x, node.y, node.scale) + turn:
            group["transform"] = transform.lstrip()
        if node.clip:
            clip = self._defined(("clip", node.clip), lambda: self._clip_path(node.clip))
            group["clip-path"] = f"url({clip})"
        if node.layer:
            group["id"] = f"{self._prefix}-{node.layer}{self._layers[node.layer] or ''}"
            group.update({"inkscape:groupmode": "layer", "inkscape:label": node.layer})
            self._layers[node.layer] += 1
        return self._add(group, node.children)

    def _tagged(self, node: Tag) -> Element:
        group = self._svg.g(role="img", aria_label=node.alt) if node.alt else self._svg.g()
        return self._add(group, node.children)

    def _clip_path(self, outline: Outline) -> Element:
        clip = self._svg.clipPath()
        clip.add(self._svg.path(path_data(outline), clip_rule="evenodd"))
        return clip

    def _link(self, node: Link) -> Element | None:
        if node.anchor not in self._links:
            return None
        link = self._svg.a(self._links[node.anchor], target=None)
        link.set_desc(node.title)
        box = node.box
        corner = _number(box.left), _number(box.top)
        size = _number(box.width), _number(box.height)
        link.add(self._svg.rect(corner, size, fill="none", pointer_events="all"))
        return link

    def _outlined(self, node: Text) -> Element:
        text, lettering = line = node.text, node.lettering
        left = node.x - self._fonts.anchor_offset(text, lettering, node.align)
        if self._lines[line] == 1:
            return self._letters(text, lettering, left, node.y)
        return _use(self._defined(line, lambda: self._letters(text, lettering, 0, 0)), left, node.y)

    def _letters(self, text: str, lettering: Lettering, x: float, y: float) -> Element:
        transform = _transform(x, y, lettering.size / EM)
        line = self._svg.g(transform=transform, fill=lettering.colour, role="img", aria_label=text)
        ems = 0.0
        for font, run in self._fonts.runs(text, lettering.face):
            for character in run:
                if glyph_data(font, character):
                    place = {"x": str(round(ems * EM + _TIE_BREAK))} if ems else {}
                    line.add(_Leaf("use", {**place, "xlink:href": self._glyph(font, character)}))
                ems += font.widths[character] + lettering.tracking / lettering.size
        return line

    def _glyph(self, font: Font, character: str) -> str:
        return self._defined(
            (font.name, character), lambda: _Leaf("path", {"d": glyph_data(font, character)})
        )


def _leaves(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        yield from _leaves(node.children) if isinstance(node, (Group, Tag)) else (node,)


def _live(node: Text) -> _Leaf:
    attributes = _type_style(node.lettering, node.align) | {"x": _number(node.x)}
    if node.text != " ".join(node.text.split()):
        attributes["xml:space"] = "preserve"
    return _Leaf("text", attributes | {"y": _number(node.y)}, node.text)


@lru_cache(maxsize=256)
def _type_style(lettering: Lettering, align: Align) -> dict[str, str]:
    style = {
        "fill": lettering.colour,
        "font-size": _number(lettering.size),
        "letter-spacing": _number(lettering.tracking) if lettering.tracking else None,
        "text-anchor": _ANCHORS[align],
        **_LIVE_FACES[lettering.face],
    }
    return {name: value for name, value in sorted(style.items()) if value}


def _use(reference: str, x: float, y: float) -> _Leaf:
    return _Leaf("use", {"x": _number(x), "y": _number(y), "xlink:href": reference})


def _image(node: Bitmap) -> _Leaf:
    box = node.box
    attributes = {
        "x": _number(box.left),
        "y": _number(box.top),
        "width": _number(box.width),
        "height": _number(box.height),
        "preserveAspectRatio": "none",
        "xlink:href": data_address(node.data, node.media_type),
    }
    return _Leaf("image", attributes)


def _hashed(markup: str) -> str:
    digest = hashlib.blake2b(markup.encode(), digest_size=16).digest()
    return _in_letters(int.from_bytes(digest))[-_PREFIX_LENGTH:]


def _in_letters(number: int) -> str:
    rest, last = divmod(number, len(string.ascii_letters))
    return (_in_letters(rest) if rest else "") + string.ascii_letters[last]


@lru_cache(maxsize=8192)  # things line up, so most numbers come again
def _number(value: float) -> str:
    return f"{round(value + _TIE_BREAK, 2) + 0:.10g}"  # adding nought turns -0 into 0


def _transform(x: float, y: float, scale: float) -> str:
    moved = f"translate({_number(x)} {_number(y)})" if x or y else ""
    return moved if scale == 1 else f"{moved} scale({scale:.6g})".lstrip()


@lru_cache(maxsize=1024)
def _style(paint: Paint) -> dict[str, str]:
    style = {"fill": paint.fill or "none"}
    if paint.stroke:
        style |= {"stroke": paint.stroke, "stroke-width": _number(paint.width)}
    if paint.dash:
        style["stroke-dasharray"] = " ".join(map(_number, paint.dash))
    if paint.opacity != 1:
        style["fill-opacity"] = f"{paint.opacity:.3g}"
    return style
