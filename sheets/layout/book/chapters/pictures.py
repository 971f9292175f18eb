"""Users' pictures, as figures."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Figure
from sheets.layout.book.style.stylesheet.own_pages import IMAGE_HEIGHT_SHARE, IMAGE_PIXEL
from sheets.layout.scene import Bitmap, Box, Node
from sheets.support.pictures import Picture


def picture_figure(context: Context, picture: Picture, alt: str, style: str = "image") -> Figure:
    """Whole, in the middle of its box. Unless the style has a height, it shrinks to fit a page."""
    tallest = context.styles.paper.text_area(1).height * IMAGE_HEIGHT_SHARE

    def height_at(width: float) -> float:
        return min(tallest, picture.height * min(IMAGE_PIXEL, width / picture.width))

    def draw(box: Box) -> list[Node]:
        scale = min(box.width / picture.width, box.height / picture.height)
        across, down = picture.width * scale / 2, picture.height * scale / 2
        x, y = box.centre
        area = Box(x - across, y - down, x + across, y + down)
        return [Bitmap(area, picture.data, picture.media_type, backdrop=context.theme.paper)]

    return Figure(draw, alt, style, height_at)
