"""The sector's map, on one page or as an atlas."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import scene_figure
from sheets.layout.book.content import Figure, FullPage
from sheets.layout.chart.contents import contents_of, described
from sheets.layout.chart.pages.atlas import MapPage, map_pages, single_page
from sheets.space.grid import Window


def maps(context: Context, window: Window | None = None) -> list[FullPage]:
    paper = context.styles.paper
    area = paper.map_area(1)
    first, *rest = map_pages(
        context.view,
        context.theme,
        area.width,
        area.height,
        window=window,
        may_shrink=paper.is_bound,  # its margins are wider than the usual map allows
    )
    return [
        FullPage(_figure(context, first), "Sector map", first.anchor),
        *(FullPage(_figure(context, page), page.title, page.anchor, level=1) for page in rest),
    ]


def map_on_one_page(context: Context, window: Window | None = None) -> FullPage:
    area = context.styles.paper.map_area(1)
    page = single_page(context.view, context.theme, area.width, area.height, window)
    return FullPage(_figure(context, page), page.title, page.anchor)


def _figure(context: Context, page: MapPage) -> Figure:
    view, window = context.view, page.window
    alt = f"{page.title}. {described(view, window, contents_of(view, window))}"
    return scene_figure(lambda _: page.draw(), alt)
