"""One map, or one system's diagram, as the contents of a file."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from sheets.documents.books.assemble import loose_pages
from sheets.layout.book.chapters.atlas.maps import maps
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.paper import Paper
from sheets.layout.chart.layers import Without
from sheets.layout.chart.pages.atlas import map_pages
from sheets.layout.chart.pages.heading import audience_title, heading
from sheets.layout.chart.pages.standalone import paper_layer, standalone_map
from sheets.layout.orbits.diagram import standalone_diagram
from sheets.layout.scene import Anchor, Group, Node, Scene, Text
from sheets.layout.theme import Theme
from sheets.render.pdf import render_pdf
from sheets.render.png import render_png
from sheets.render.svg import render_svg
from sheets.space.grid import Window
from sheets.support.progress import tracked
from sheets.view.profiles import has_profiles
from sheets.view.types import SectorView, SystemView

_PIXELS_PER_POINT = 3.0  # 216 to the inch
_LEAST_PIXELS = 1125  # across: a phone of 375 pixels, at three dots to the pixel
_MOST_PIXELS = 36_000_000  # a larger map is drawn coarser
_COARSEST = 1.4  # below this, names can't be read
_DIAGRAM = 480.0, 20.0  # this and the next are a width and a margin
_PHONE_DIAGRAM = 278.0, 6.0


def map_svg(view: SectorView, theme: Theme) -> str:
    return render_svg(standalone_map(view, theme), theme.fonts)


def picture_png(scene: Scene, theme: Theme, *, readable: bool = True) -> bytes:
    """Sharp on any screen. A vast map is refused, unless it needn't be `readable`."""
    sharp = max(_PIXELS_PER_POINT, _LEAST_PIXELS / scene.width)
    affordable = (_MOST_PIXELS / (scene.width * scene.height)) ** 0.5
    coarsest = _COARSEST if readable else 0
    return render_png(scene, theme.fonts, max(coarsest, min(sharp, affordable)))


def map_pdf(
    view: SectorView,
    theme: Theme,
    paper: Paper,
    *,
    window: Window | None = None,
    without: Without = (),
) -> tuple[bytes, int]:
    """The map at its true size, and the number of pages that this takes."""
    if has_profiles(view):
        return _atlas_pdf(view, theme, paper, window, without)
    area = paper.map_area(1)
    pages = map_pages(view, theme, area.width, area.height, window=window, without=without)
    anchors = {page.anchor: Anchor(number, 0, page.title) for number, page in enumerate(pages, 1)}
    folio = theme.lettering("label", 7, "page.muted")

    def sheet(number: int) -> Scene:
        page = pages[number - 1].draw()
        nodes: list[Node] = [
            paper_layer(theme, paper.width, paper.height),
            Group(page.nodes, (paper.width - area.width) / 2, area.top),
        ]
        if len(pages) > 1:
            nodes.append(Text(paper.width / 2, area.bottom + 14, str(number), folio, "centre"))
        return Scene(paper.width, paper.height, nodes, description=page.description)

    numbers: Sequence[int] = range(1, len(pages) + 1)
    sheets = map(sheet, tracked(numbers, "Printing the map"))
    return _as_pdf(view, theme, sheets, anchors), len(pages)


def _atlas_pdf(
    view: SectorView, theme: Theme, paper: Paper, window: Window | None, without: Without
) -> tuple[bytes, int]:
    """Subsectors come with their tables of worlds, which makes it a small book."""
    context = Context(view, theme, paper, (), is_whole=False)
    book = loose_pages(context, audience_title(view), maps(context, window, without))
    return _as_pdf(view, theme, book.take_pages(), book.anchors), len(book)


def _as_pdf(
    view: SectorView, theme: Theme, pages: Iterable[Scene], anchors: dict[str, Anchor]
) -> bytes:
    title = f"{view.name}: {audience_title(view).lower()}"
    return render_pdf(pages, theme.fonts, title=title, subject="A star map", anchors=anchors)


def diagram_plate(
    view: SectorView,
    system: SystemView,
    theme: Theme,
    *,
    titled: bool = True,
    for_phones: bool = False,
) -> Scene:
    """A system's orbit diagram with a title and a margin, to stand alone."""
    inner_width, margin = _PHONE_DIAGRAM if for_phones else _DIAGRAM
    diagram = standalone_diagram(system, theme, inner_width)
    nodes: list[Node] = []
    top = margin
    if titled:
        facts = system.stars[0].description
        head = heading(theme, diagram.width, system.name, system.coordinate, facts)
        nodes.append(Group(head.nodes, margin, top, layer="title"))
        top += head.height + 8
    # Each layer is moved, as editors see only those at the top level of a file.
    layers = (node for node in diagram.nodes if isinstance(node, Group))
    nodes += [replace(layer, x=margin, y=top) for layer in layers]
    width, height = diagram.width + 2 * margin, top + diagram.height + margin
    nodes.insert(0, paper_layer(theme, width, height))
    return Scene(width, height, nodes, f"{diagram.title}, in {view.name}", diagram.description)
