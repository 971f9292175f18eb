"""The one map that was asked for, in the format that its file's name calls for."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from msgspec.structs import replace

from sheets.documents.maps import diagram_plate, map_pdf, picture_png
from sheets.documents.output import OutputFile
from sheets.documents.poster import poster_pdf
from sheets.documents.tabletop import tabletop_image
from sheets.layout.book.paper import PAPERS
from sheets.layout.chart.layers import Without
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.layout.scene import Scene
from sheets.layout.theme import Theme, theme_for
from sheets.model.records import PrintOptions
from sheets.render.pdf import render_pdf
from sheets.render.svg import render_svg
from sheets.space.grid import Cell
from sheets.support.words import counted
from sheets.view.types import SectorView, SystemView


class Centre(NamedTuple):
    at: Cell
    name: str


@dataclass(frozen=True, kw_only=True)
class MapOptions:
    near: Centre | None
    within: int
    system: SystemView | None
    without: Without
    vtt: int | None
    poster: bool
    live_text: bool


def map_file(
    view: SectorView, options: MapOptions, printing: PrintOptions, name: str
) -> tuple[OutputFile, dict[str, str]]:
    """The file and, for a tabletop image, what to type into each program."""
    printing = replace(printing, press=False)
    theme, paper = theme_for(printing), PAPERS[printing.paper]
    suffix = PurePath(name).suffix.lower()
    whose = "everything, secrets too" if view.for_referee else "safe to give away"
    window, title, without = None, "", options.without
    if centre := options.near:
        window, title = view.grid.around(centre.at, options.within), f"Around {centre.name}"

    if system := options.system:
        diagram = diagram_plate(view, system, theme, titled="title" not in without)
        return OutputFile(name, _picture(diagram, theme, suffix, options), whose), {}
    if options.vtt is not None:
        content, (width, height), settings = tabletop_image(
            view, theme, options.vtt, window=window, without=without
        )
        return OutputFile(name, content, f"{width} × {height} pixels: {whose}"), settings
    if options.poster:
        plain = theme if theme.paper == "#ffffff" else theme_for(replace(printing, theme="print"))
        content, sheeting = poster_pdf(
            view, theme, paper, plain, window=window, without=without, title=title
        )
        sheets = f"a key and {sheeting.columns} × {sheeting.rows} sheets"
        return OutputFile(name, content, f"{sheets}: {whose}"), {}
    if suffix == ".pdf":
        content, pages = map_pdf(view, theme, paper, window=window, without=without)
        return OutputFile(name, content, f"{counted(pages, 'page')}: {whose}"), {}
    scene = standalone_map(view, theme, window=window, without=without, title=title)
    return OutputFile(name, _picture(scene, theme, suffix, options), whose), {}


def _picture(scene: Scene, theme: Theme, suffix: str, options: MapOptions) -> bytes:
    match suffix:
        case ".png":
            return picture_png(scene, theme)
        case ".pdf":
            return render_pdf([scene], theme.fonts, title=scene.title)
        case _:
            return render_svg(scene, theme.fonts, live_text=options.live_text).encode()
