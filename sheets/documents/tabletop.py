"""A map for a virtual tabletop: no margin, and a whole number of pixels to a cell."""

from typing import NamedTuple

from sheets.layout.chart.chart import Chart
from sheets.layout.chart.labels.captions import STAR_NAME_SIZE
from sheets.layout.chart.layers import Without
from sheets.layout.chart.pages.standalone import paper_layer
from sheets.layout.chart.scale import cell_needed
from sheets.layout.scene import Scene
from sheets.layout.theme import Theme
from sheets.render.png import pixel_size, render_png
from sheets.space.grid import HexGrid, Window
from sheets.support.errors import warn
from sheets.support.terms import option
from sheets.view.types import SectorView

_SAFE_SIDE = 4096  # pixels; some graphics cards take no larger texture
_LEAST_LETTERING = 8.0  # pixels high
_ROLL20_CELL = 70
_LEAST_FOUNDRY_CELL = 20


class TabletopImage(NamedTuple):
    content: bytes
    size: tuple[int, int]
    settings: dict[str, str]  # what to type into each program


def tabletop_image(
    view: SectorView,
    theme: Theme,
    pixels: int,
    *,
    window: Window | None = None,
    without: Without = (),
) -> TabletopImage:
    window = window or view.grid.full_window
    if isinstance(view.grid, HexGrid) and window.left % 2 == 0:
        # Tabletops begin their grids with a high column, as the whole map does.
        window = window._replace(left=window.left - 1)
    chart = Chart(view, theme, window, cell_needed(view, window), without=without)
    scale = pixels / chart.cell
    size = pixel_size(Scene(chart.width, chart.height, []), scale)
    _warn_of_trouble(chart, size, scale)
    if pixels < _LEAST_FOUNDRY_CELL:
        least = option("vtt", _LEAST_FOUNDRY_CELL)
        warn(
            f"Foundry has no grid under {_LEAST_FOUNDRY_CELL} pixels. Use {least} or more.",
            key="vtt",
        )
    layers = [paper_layer(theme, chart.width, chart.height), *chart.layers(0, 0)]
    content = render_png(Scene(chart.width, chart.height, layers), theme.fonts, scale)
    return TabletopImage(content, size, _settings(chart, size, pixels))


def _warn_of_trouble(chart: Chart, size: tuple[int, int], scale: float) -> None:
    if max(size) > _SAFE_SIDE:
        most = int(_SAFE_SIDE * chart.cell / max(chart.width, chart.height))
        warn(
            f"The image is {size[0]} × {size[1]} pixels, and some players' devices can't show one "
            f"over {_SAFE_SIDE}. Use {option('vtt', most)} or less, or crop it with "
            f"{option('near')}.",
            key="vtt",
        )
    if "names" not in chart.without and STAR_NAME_SIZE * scale < _LEAST_LETTERING:
        least = int(_LEAST_LETTERING / STAR_NAME_SIZE * chart.cell) + 1
        warn(f"The names are too small to read. Use {option('vtt', least)} or more.", key="vtt")


def _settings(chart: Chart, size: tuple[int, int], pixels: int) -> dict[str, str]:
    view = chart.view
    hexes = isinstance(view.grid, HexGrid)
    across, down = (side / chart.cell for side in (chart.width, chart.height))
    roll20_size = f"{round(across * _ROLL20_CELL)} × {round(down * _ROLL20_CELL)}"
    roll20_grid = "Hex (H)" if hexes else "Square, measurement Euclidean"
    foundry_grid = "Hexagonal Columns - Even" if hexes else "Square, diagonals Exact"
    engine = "; these hex sizes are for the Jumpgate engine" if hexes else ""
    scale = f"1 {view.unit_symbol}"
    return {
        "Roll20": (
            f"page {round(across, 2):g} × {round(down, 2):g} cells, "
            f"grid {roll20_grid}, scale {scale}; "
            f"set the image to {roll20_size} px, in the top left corner{engine}"
        ),
        "Foundry": (
            f"scene {size[0]} × {size[1]} px, padding 0, "
            f"grid {foundry_grid}, "
            f"grid size {pixels} px, distance {scale}"
        ),
    }
