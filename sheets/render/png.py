"""A scene as pixels, by way of its PDF."""

from sheets.layout.fonts import Fonts
from sheets.layout.scene import Group, Scene
from sheets.render.pdf import render_pdf
from sheets.render.pdf_pages import first_page
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.terms import option


def pixel_size(scene: Scene, pixels_per_point: float) -> tuple[int, int]:
    width, height = (round(side * pixels_per_point) for side in (scene.width, scene.height))
    if width * height > limits.IMAGE_PIXELS:
        raise SheetsError(
            f"An image of {width:,} × {height:,} pixels is over the limit of "
            f"{limits.IMAGE_PIXELS:,} pixels. Ask for fewer pixels, or crop it with "
            f"{option('near')}."
        )
    return max(1, width), max(1, height)


def render_png(scene: Scene, fonts: Fonts, pixels_per_point: float) -> bytes:
    width, height = pixel_size(scene, pixels_per_point)
    # A page of whole points, drawn at one pixel to the point, can't be rounded or drift.
    page = Scene(width, height, [Group(scene.nodes, scale=pixels_per_point)])
    return first_page(render_pdf([page], fonts, title=scene.title))
