"""Scenes as the pages of a PDF, on a reportlab canvas."""

import io
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from reportlab.lib.utils import ImageReader

from sheets.layout.fonts import Fonts
from sheets.layout.scene import (
    BLEED,
    MM,
    Anchor,
    Bitmap,
    Circle,
    Group,
    Lettering,
    Link,
    Node,
    Paint,
    Path,
    Scene,
    Symbol,
    Tag,
    Text,
)
from sheets.render.canvas import BookCanvas
from sheets.render.operators import (
    circle_operators,
    colour_operator,
    paint_operators,
    path_operators,
)

_PRESS_BLEED = 3 * MM
_SYMBOL_EXTENT = 300
_ROUND_ENDS = "1 J 1 j"


def render_pdf(
    pages: Iterable[Scene],
    fonts: Fonts,
    *,
    title: str,
    subject: str = "",
    anchors: Mapping[str, Anchor] | None = None,
    press: bool = False,
    imposed: bool = False,
    bound: bool = False,
) -> bytes:
    """Imposed sheets and bound books keep their page references, but have no links or bookmarks.

    `press` is CMYK with a bleed of 3 mm. `bound` overrides it: sRGB with a bleed of an eighth of an
    inch, and no transparency.
    """
    output = io.BytesIO()
    canvas = BookCanvas(output)
    canvas.setTitle(title)
    canvas.setSubject(subject)
    canvas.setAuthor("Star Sheets")
    canvas.setCreator("Star Sheets")
    canvas.setViewerPreference("PrintScaling", "None")
    if imposed:
        canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    painter = _Painter(canvas, fonts, anchors or {}, press and not bound, imposed, bound)
    for number, page in enumerate(pages, 1):
        painter.paint_page(number, page)
    canvas.save()
    return output.getvalue()


class _Origin(NamedTuple):
    """Where a group's origin is on the page, from the bottom left, and its scale."""

    x: float
    y: float
    scale: float = 1.0

    def locate(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.scale, self.y - y * self.scale


class _Painter:
    def __init__(
        self,
        canvas: BookCanvas,
        fonts: Fonts,
        anchors: Mapping[str, Anchor],
        press: bool,
        imposed: bool,
        bound: bool,
    ) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._fonts = fonts
        self._anchors = anchors
        self._targets = {} if imposed or bound else anchors
        self._bleed = BLEED if bound else _PRESS_BLEED if press else 0.0
        self._opaque = bound
        self._press = press
        self._forms: dict[tuple[Path | Circle, ...], str] = {}
        self._text_cache: dict[tuple[str, Lettering], str] = {}
        self._anchors_on_page: dict[int, list[str]] = {}
        for name, anchor in self._targets.items():
            self._anchors_on_page.setdefault(anchor.page, []).append(name)

    def paint_page(self, number: int, scene: Scene) -> None:
        canvas = self._canvas
        bleed = self._bleed
        width, height = scene.width + 2 * bleed, scene.height + 2 * bleed
        canvas.setPageSize((width, height))
        if bleed:
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        origin = _Origin(bleed, height - bleed)
        for name in self._anchors_on_page.get(number, ()):
            anchor = self._anchors[name]
            canvas.bookmarkPage(name, fit="XYZ", left=0, top=origin.y - anchor.y)
            if anchor.title:
                canvas.addOutlineEntry(anchor.title, name, anchor.level, closed=True)
        canvas.transform(1, 0, 0, -1, origin.x, origin.y)
        self._write(_ROUND_ENDS)
        self._paint(scene.nodes, origin)
        canvas.end_page()

    def _paint(self, nodes: Sequence[Node], origin: _Origin) -> None:
        for node in nodes:  # `isinstance` is slow to say no to a struct
            if type(node) is Text:
                self._text(node)
            elif type(node) is Tag:
                self._paint(node.children, origin)
            elif type(node) is Path:
                self._shape(path_operators(node.outline), node.paint)
            elif type(node) is Circle:
                self._shape(circle_operators(node), node.paint)
            elif type(node) is Symbol:
                self._symbol(node, origin)
            elif type(node) is Group:
                self._group(node, origin)
            elif type(node) is Link:
                self._link(node, origin)
            elif type(node) is Bitmap:
                self._bitmap(node)

    def _shape(self, operators: str, paint: Paint) -> None:
        if not operators or (self._opaque and paint.opacity != 1):
            return
        before, after = paint_operators(paint, self._press)
        if paint.opacity == 1:
            self._write(f"{before} {operators} {after}")
            return
        self._canvas.saveState()
        self._canvas.setFillAlpha(paint.opacity)
        self._write(f"{before} {operators} {after}")
        self._canvas.restoreState()

    def _text(self, node: Text) -> None:
        text, lettering = node.text, node.lettering
        if node.page_of:
            if node.page_of not in self._anchors:
                return
            text += str(self._anchors[node.page_of].page)
        if text:
            x = node.x - self._fonts.anchor_offset(text, lettering, node.align)
            operators = self._text_cache.get((text, lettering))
            if operators is None:
                operators = self._text_operators(text, lettering)
                self._text_cache[text, lettering] = operators
            self._write(f"BT 1 0 0 -1 {x:.2f} {node.y:.2f} Tm {operators} ET")

    def _text_operators(self, text: str, lettering: Lettering) -> str:
        operators = [colour_operator(lettering.colour, self._press)]
        operators.append(f"{lettering.tracking:.3f} Tc" if lettering.tracking else "0 Tc")
        for font, run in self._fonts.runs(text, lettering.face):
            operators.append(self._canvas.text_operators(run, font, lettering.size))
        return " ".join(operators)

    def _symbol(self, node: Symbol, origin: _Origin) -> None:
        canvas = self._canvas
        if node.shapes[0].paint.opacity != 1:  # a form would lose its transparency
            self._group(Group(node.shapes, node.x, node.y), origin)
            return
        name = self._forms.get(node.shapes)
        if name is None:
            name = self._forms[node.shapes] = f"s{len(self._forms)}"
            canvas.beginForm(name, -_SYMBOL_EXTENT, -_SYMBOL_EXTENT, _SYMBOL_EXTENT, _SYMBOL_EXTENT)
            self._write(_ROUND_ENDS)
            self._paint(node.shapes, origin)
            canvas.endForm()
        self._write(f"q 1 0 0 1 {node.x:.2f} {node.y:.2f} cm")
        canvas.doForm(name)
        self._write("Q")

    def _group(self, node: Group, origin: _Origin) -> None:
        self._write(f"q {node.scale:.8f} 0 0 {node.scale:.8f} {node.x:.3f} {node.y:.3f} cm")
        if node.clip:
            self._write(f"{path_operators(node.clip)} W* n")
        self._paint(
            node.children, _Origin(*origin.locate(node.x, node.y), origin.scale * node.scale)
        )
        self._write("Q")

    def _bitmap(self, node: Bitmap) -> None:
        box = node.box
        self._write(f"q 1 0 0 -1 {box.left:.2f} {box.bottom:.2f} cm")  # an image's y runs upward
        image = ImageReader(io.BytesIO(node.data))
        self._canvas.drawImage(image, 0, 0, box.width, box.height, mask="auto")
        self._write("Q")

    def _link(self, node: Link, origin: _Origin) -> None:
        if node.anchor in self._targets:
            left, top, right, bottom = node.box
            self._canvas.link(
                (*origin.locate(left, bottom), *origin.locate(right, top)), node.anchor
            )
