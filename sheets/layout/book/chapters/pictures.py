"""Users' pictures, as figures."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Figure
from sheets.layout.book.drawing.pictures import cropped, fitted
from sheets.layout.book.style.stylesheet.own_pages import IMAGE_HEIGHT_SHARE, IMAGE_PIXEL
from sheets.support.pictures import Picture


def picture_figure(context: Context, picture: Picture, alt: str, style: str) -> Figure:
    """Cropped to fill the width and height of its style."""
    return Figure(lambda box: [cropped(picture, box, context.theme)], alt, style)


def whole_picture_figure(context: Context, picture: Picture, alt: str) -> Figure:
    """It shrinks to fit its column and a page."""
    tallest = context.styles.paper.text_area(1).height * IMAGE_HEIGHT_SHARE

    def height_at(width: float) -> float:
        return min(tallest, picture.height * min(IMAGE_PIXEL, width / picture.width))

    return Figure(lambda box: [fitted(picture, box, context.theme)], alt, "", height_at)
