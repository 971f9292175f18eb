"""Writing the one map that was asked for, in the format that its file's name calls for."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from sheets.documents.maps import diagram_plate, map_pdf, picture_png
from sheets.documents.poster import poster_pdf
from sheets.documents.tabletop import tabletop_image
from sheets.documents.written import Written, write
from sheets.layout.book.paper import PAPERS
from sheets.layout.chart.layers import Without
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.layout.scene import Scene
from sheets.layout.theme import Theme, theme_for
from sheets.model.records import Audience, PrintOptions, Sector
from sheets.play.find import find_system
from sheets.render.pdf import render_pdf
from sheets.render.svg import render_svg
from sheets.support.words import counted, one_line
from sheets.view.redact import find_known_system
from sheets.view.sector import view_of
from sheets.view.types import SectorView, SystemView


@dataclass(frozen=True, kw_only=True)
class MapOrder:
    audience: Audience
    near: str | None
    within: int
    system: str | None
    without: Without
    vtt: int | None
    poster: bool
    live_text: bool


def write_map(
    sector: Sector, order: MapOrder, printing: PrintOptions, path: Path
) -> tuple[Written, dict[str, str]]:
    """What was written and, for a tabletop image, what to type into each program."""
    printing = replace(printing, press=False)
    theme, paper = theme_for(printing), PAPERS[printing.paper]
    view = view_of(sector, order.audience, printing.colours)
    whose = "everything, secrets too" if view.for_referee else "safe to give away"
    window, title, without = None, "", order.without
    if order.near is not None:
        centre = _find(sector, view, order.near)
        window, title = view.grid.around(centre.at, order.within), f"Around {centre.name}"

    if order.system is not None:
        system = _find(sector, view, order.system)
        diagram = diagram_plate(view, system, theme, titled="title" not in without)
        return write(path, _picture(diagram, theme, path, order), whose), {}
    if order.vtt is not None:
        content, (width, height), settings = tabletop_image(
            view, theme, order.vtt, window=window, without=without
        )
        return write(path, content, f"{width} × {height} pixels: {whose}"), settings
    if order.poster:
        plain = theme if theme.paper == "#ffffff" else theme_for(replace(printing, theme="print"))
        content, sheeting = poster_pdf(
            view, theme, paper, plain, window=window, without=without, title=title
        )
        sheets = f"a key and {sheeting.columns} × {sheeting.rows} sheets"
        return write(path, content, f"{sheets}: {whose}"), {}
    if path.suffix.lower() == ".pdf":
        content, pages = map_pdf(view, theme, paper, window=window, without=without)
        return write(path, content, f"{counted(pages, 'page')}: {whose}"), {}
    plate = standalone_map(view, theme, window=window, without=without, title=title)
    return write(path, _picture(plate, theme, path, order), whose), {}


def _picture(scene: Scene, theme: Theme, path: Path, order: MapOrder) -> bytes | str:
    match path.suffix.lower():
        case ".png":
            return picture_png(scene, theme)
        case ".pdf":
            return render_pdf([scene], theme.fonts, title=scene.title)
        case _:
            return render_svg(scene, theme.fonts, live_text=order.live_text)


def _find(sector: Sector, view: SectorView, text: str) -> SystemView:
    """A map for players can name only a system that they know of."""
    found = (find_system if view.for_referee else find_known_system)(sector, text)
    wanted = found.at, one_line(found.name)
    return next(system for system in view.systems if (system.at, system.name) == wanted)
