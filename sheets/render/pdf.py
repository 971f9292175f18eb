"""Scenes as the pages of a PDF, on a reportlab canvas."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sheets.layout.fonts import Fonts
from sheets.layout.scene import (
    BLEED,
    MM,
    Anchor,
    Bitmap,
    Box,
    Circle,
    Colour,
    Fade,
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
from sheets.render.fades import add_pattern
from sheets.render.links import Links
from sheets.render.marks import ARTIFACT, Marks
from sheets.render.metadata import MAKER, claim_pdf_ua, declare_srgb
from sheets.render.operators import (
    circle_operators,
    lettering_operators,
    paint_operators,
    path_operators,
)
from sheets.render.structure import Element, Structure

_PRESS_BLEED = 3 * MM
_SYMBOL_ENTRIES = "/Type/XObject/Subtype/Form/BBox[-300 -300 300 300]/Resources<<>>"
_ROUND_ENDS = "1 J 1 j"


def render_pdf(
    pages: Iterable[Scene],
    fonts: Fonts,
    *,
    title: str,
    subject: str = "",
    author: str = "",
    anchors: Mapping[str, Anchor] | None = None,
    press: bool = False,
    imposed: bool = False,
    bound: bool = False,
) -> bytes:
    """A tagged PDF, in which a page with a description is one figure.

    Imposed sheets and bound books are only for paper: they keep their page references, but have no
    tags, links or bookmarks. `press` is CMYK with a bleed of 3 mm. `bound` overrides it: sRGB with
    a bleed of an eighth of an inch, and no transparency.
    """
    author = author or MAKER
    canvas = BookCanvas()
    canvas.setTitle(title)
    canvas.setSubject(subject)
    canvas.setAuthor(author)
    canvas.setCreator(MAKER)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    canvas.setViewerPreference("PrintScaling", "None")
    if imposed:
        canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    medium = _Medium(
        bleed=BLEED if bound else _PRESS_BLEED if press else 0.0,
        is_cmyk=press and not bound,
        is_opaque=press or bound,
        is_tagged=not (imposed or bound),
    )
    structure = Structure(canvas.file)
    painter = _Painter(canvas, structure, fonts, anchors or {}, medium)
    for number, page in enumerate(pages, 1):
        painter.paint_page(number, page)
    catalog = structure.finish()
    if catalog:
        catalog |= claim_pdf_ua(canvas.file, title, author)
    if bound:
        catalog |= declare_srgb(canvas.file)
    return canvas.finish(catalog)


class _Medium(NamedTuple):
    bleed: float
    is_cmyk: bool
    is_opaque: bool
    is_tagged: bool


class _Origin(NamedTuple):
    """Where a group's origin is on the page, from the bottom left, and its scale."""

    x: float
    y: float
    scale: float = 1.0

    def locate(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.scale, self.y - y * self.scale

    def bounds(self, box: Box) -> str:
        left, bottom = self.locate(box.left, box.bottom)
        right, top = self.locate(box.right, box.top)
        return f"{left:.1f} {bottom:.1f} {right:.1f} {top:.1f}"


def _lies_over(before: Node, link: Link) -> bool:
    return type(before) is Text and not link.title


class _Painter:
    def __init__(
        self,
        canvas: BookCanvas,
        structure: Structure,
        fonts: Fonts,
        anchors: Mapping[str, Anchor],
        medium: _Medium,
    ) -> None:
        self._canvas = canvas
        self._operators: list[str] = []  # of this page
        self._write = self._operators.append
        self._structure = structure
        self._marks = Marks(structure, self._write, medium.is_tagged)
        targets = anchors if medium.is_tagged else {}
        self._links = Links(canvas.file, structure, targets)
        self._fonts = fonts
        self._anchors = anchors
        self._medium = medium
        self._page_bounds = ""
        # The numbers of the objects that are stored once, however often they are used.
        self._forms: dict[object, int] = {}
        self._opacities: dict[float, int] = {}
        self._patterns: dict[tuple[Fade, Colour], int] = {}
        self._text_cache: dict[tuple[str, Lettering], str] = {}
        self._anchors_on_page: dict[int, list[str]] = {}
        for name, anchor in targets.items():
            self._anchors_on_page.setdefault(anchor.page, []).append(name)

    def paint_page(self, number: int, scene: Scene) -> None:
        canvas, bleed = self._canvas, self._medium.bleed
        width, height = scene.width + 2 * bleed, scene.height + 2 * bleed
        canvas.setPageSize((width, height))
        if bleed:
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        page, origin = canvas.begin_page(), _Origin(bleed, height - bleed)
        self._structure.begin_page(page)
        self._page_bounds = origin.bounds(Box(0, 0, scene.width, scene.height))
        for name in self._anchors_on_page.get(number, ()):
            anchor = self._anchors[name]
            self._links.add_destination(name, page, origin.y - anchor.y)
            if anchor.title:
                canvas.bookmarkPage(name, fit="XYZ", left=0, top=origin.y - anchor.y)
                canvas.addOutlineEntry(anchor.title, name, anchor.level, closed=True)
        self._write(f"1 0 0 -1 {origin.x:.4f} {origin.y:.4f} cm {_ROUND_ENDS}")
        nodes = scene.nodes
        if scene.description:
            nodes = [Tag("Figure", nodes, alt=scene.description)]
        self._paint(nodes, origin, self._structure.document)
        self._marks.close()
        canvas.end_page(self._taken_from(0), self._links.end_page(), self._structure.end_page())

    def _taken_from(self, start: int) -> str:
        operators = "\n".join(self._operators[start:])
        del self._operators[start:]
        return operators

    def _paint(self, nodes: Sequence[Node], origin: _Origin, element: Element) -> None:
        for index, node in enumerate(nodes):  # `isinstance` is slow to say no to a struct
            if type(node) is Text:
                self._words(node, nodes[index + 1 : index + 3], origin, element)
            elif type(node) is Tag:
                self._tag(node, origin, element)
            elif type(node) is Path:
                self._shape(path_operators(node.outline), node.paint, origin)
            elif type(node) is Circle:
                self._shape(circle_operators(node), node.paint, origin)
            elif type(node) is Symbol:
                self._symbol(node, origin, element)
            elif type(node) is Group:
                self._group(node, origin, element)
            elif type(node) is Bitmap:
                self._bitmap(node)
            elif type(node) is Link and not (index and _lies_over(nodes[index - 1], node)):
                self._link(node, node.title, origin, element)

    def _tag(self, tag: Tag, origin: _Origin, parent: Element) -> None:
        if self._marks.is_sealed:
            self._paint(tag.children, origin, parent)
        elif tag.role not in ("Figure", "Artifact"):
            self._paint(tag.children, origin, self._structure.element_for(tag, parent))
        elif tag.alt and tag.children:
            bounds = origin.bounds(tag.box) if tag.box else self._page_bounds
            figure = self._structure.figure(tag.alt, bounds, parent)
            with self._marks.sealed(figure):
                self._paint(tag.children, origin, figure)
        else:  # Even a link in decoration must be in the tree, and its top is open to anything.
            with self._marks.sealed(ARTIFACT):
                self._paint(tag.children, origin, self._structure.document)

    def _words(self, node: Text, after: Sequence[Node], origin: _Origin, element: Element) -> None:
        """Text, and the link that lies over it, if that is what comes `after`."""
        text = node.text
        if node.page_of:
            if node.page_of not in self._anchors:
                return
            text += str(self._anchors[node.page_of].page)
        x = node.x - self._fonts.anchor_offset(text, node.lettering, node.align)
        owner = ARTIFACT if element is self._structure.document else element
        if after and type(link := after[0]) is Link and _lies_over(node, link):
            owner = self._link(link, text, origin, element) or owner
            after = after[1:]
        if not text:
            return
        # Software that follows the tags would run one line's last word into the next's first.
        is_last = not (after and type(following := after[0]) is Text and following.y == node.y)
        if is_last and not self._marks.is_sealed:
            text += " "
        operators = self._text_cache.get((text, node.lettering))
        if operators is None:
            operators = self._text_operators(text, node.lettering)
            self._text_cache[text, node.lettering] = operators
        self._marks.open(owner)
        self._write(f"BT 1 0 0 -1 {x:.2f} {node.y:.2f} Tm {operators} ET")

    def _text_operators(self, text: str, lettering: Lettering) -> str:
        operators = [lettering_operators(lettering, self._medium.is_cmyk)]
        for font, run in self._fonts.runs(text, lettering.face):
            operators.append(self._canvas.text_operators(run, font, lettering.size))
        return " ".join(operators)

    def _link(self, node: Link, words: str, origin: _Origin, parent: Element) -> Element | None:
        if not (self._medium.is_tagged and self._links.leads_somewhere(node.anchor)):
            return None
        element = self._structure.link(parent)
        self._links.add(node.anchor, words, origin.bounds(node.box), element)
        return element

    def _shape(self, operators: str, paint: Paint, origin: _Origin) -> None:
        if not operators or (paint.opacity != 1 and self._medium.is_opaque):
            return
        self._marks.open(ARTIFACT)
        before, after = paint_operators(paint, self._medium.is_cmyk)
        if paint.fade and paint.fill:
            before += f" /Pattern cs {self._pattern(paint.fade, paint.fill, origin)} scn"
        if paint.fade and paint.stroke:
            before += f" /Pattern CS {self._pattern(paint.fade, paint.stroke, origin)} SCN"
        if paint.opacity == 1:
            self._write(f"{before} {operators} {after}")
        else:
            self._write(f"q {self._opacity(paint.opacity)} gs {before} {operators} {after} Q")

    def _opacity(self, opacity: float) -> str:
        if opacity not in self._opacities:
            self._opacities[opacity] = self._canvas.file.add(f"<</ca {opacity:.4f}>>")
        return self._canvas.resource("ExtGState", self._opacities[opacity])

    def _pattern(self, fade: Fade, colour: Colour, origin: _Origin) -> str:
        x, y = origin.locate(fade.x, fade.y)
        fade = Fade(x, y, fade.radius * origin.scale, fade.colour, fade.stops)
        number = self._patterns.get((fade, colour))
        if number is None:
            number = add_pattern(self._canvas.file, fade, colour, cmyk=self._medium.is_cmyk)
            self._patterns[fade, colour] = number
        return self._canvas.resource("Pattern", number)

    def _symbol(self, node: Symbol, origin: _Origin, element: Element) -> None:
        if node.shapes[0].paint.opacity != 1:  # our forms have no resources to hold it
            self._group(Group(node.shapes, node.x, node.y), origin, element)
            return
        self._marks.open(ARTIFACT)  # before the form begins, so that it has no bracket of its own
        form = self._forms.get(node.shapes)
        if form is None:
            start = len(self._operators)
            self._write(_ROUND_ENDS)
            self._paint(node.shapes, origin, element)
            content = self._taken_from(start).encode()
            form = self._canvas.file.add_compressed(_SYMBOL_ENTRIES, content)
            self._forms[node.shapes] = form
        self._place(form, f"1 0 0 1 {node.x:.2f} {node.y:.2f}")

    def _bitmap(self, node: Bitmap) -> None:
        from sheets.render.images import add_image  # most books have no pictures

        image = self._forms.get((node.data, node.backdrop))
        if image is None:
            medium = self._medium
            image = add_image(self._canvas.file, node, cmyk=medium.is_cmyk, opaque=medium.is_opaque)
            self._forms[node.data, node.backdrop] = image
        box = node.box  # An image is a unit square, whose y runs upward.
        self._marks.open(ARTIFACT)
        axes = f"{box.width:.2f} 0 0 {-box.height:.2f}"
        self._place(image, f"{axes} {box.left:.2f} {box.bottom:.2f}")

    def _place(self, form: int, matrix: str) -> None:
        self._write(f"q {matrix} cm {self._canvas.resource('XObject', form)} Do Q")

    def _group(self, node: Group, origin: _Origin, element: Element) -> None:
        self._marks.close()  # a bracket may not straddle either end
        scale = "1" if node.scale == 1 else f"{node.scale:.8f}"
        self._write(f"q {scale} 0 0 {scale} {node.x:.3f} {node.y:.3f} cm")
        if node.angle:
            cosine, sine = math.cos(math.radians(node.angle)), math.sin(math.radians(node.angle))
            self._write(f"{cosine:.6f} {sine:.6f} {-sine:.6f} {cosine:.6f} 0 0 cm")
        if node.clip:
            self._write(f"{path_operators(node.clip)} W* n")
        inner = _Origin(*origin.locate(node.x, node.y), origin.scale * node.scale)
        self._paint(node.children, inner, element)
        self._marks.close()
        self._write("Q")
