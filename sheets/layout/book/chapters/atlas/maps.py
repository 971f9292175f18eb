"""The sector's map, on one page or as an atlas."""

from sheets.layout.book.chapters.atlas.profile_key import profile_key
from sheets.layout.book.chapters.atlas.worlds import world_tables
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import scene_figure
from sheets.layout.book.content import Figure, FullPage, Section, Spreads
from sheets.layout.chart.contents import contents_of, described
from sheets.layout.chart.layers import Without
from sheets.layout.chart.pages.atlas import map_pages, single_page
from sheets.layout.chart.pages.page import MapPage
from sheets.space.grid import Window
from sheets.view.profiles import has_profiles, subsector_name


def maps(
    context: Context, window: Window | None = None, without: Without = ()
) -> list[FullPage | Section]:
    paper = context.styles.paper
    area = paper.map_area(1)
    pages = map_pages(
        context.view,
        context.theme,
        area.width,
        area.height,
        window=window,
        without=without,
        may_shrink=paper.is_bound,  # its margins are wider than the usual map allows
    )
    first, *rest = pages
    opening = FullPage(_figure(context, first), "Sector map", first.anchor)
    atlas = [FullPage(_figure(context, page), page.title, page.anchor, level=1) for page in rest]
    if window or "names" in without or not has_profiles(context.view):
        return [opening, *atlas]
    key = [profile_key(context)]
    if not atlas:
        title = subsector_name(context.view, first.window) or context.view.name
        pair = opening, world_tables(context, first.window, title)
        return [Spreads(key, title=opening.title, anchor=opening.anchor, pairs=[pair])]
    tables = (world_tables(context, page.window, page.title) for page in rest)
    pairs = list(zip(atlas, tables, strict=True))
    return [opening, Spreads(key, title="Subsectors", anchor=atlas[0].anchor, pairs=pairs)]


def map_on_one_page(context: Context, window: Window | None = None) -> FullPage:
    area = context.styles.paper.map_area(1)
    page = single_page(context.view, context.theme, area.width, area.height, window)
    return FullPage(_figure(context, page), page.title, page.anchor)


def _figure(context: Context, page: MapPage) -> Figure:
    view, window = context.view, page.window
    alt = f"{page.title}. {described(view, window, contents_of(view, window))}"
    return scene_figure(lambda _: page.draw(), alt)
