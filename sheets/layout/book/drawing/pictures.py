"""Users' pictures, in the middle of a box."""

from sheets.layout import shapes
from sheets.layout.chart.geometry import box_around
from sheets.layout.scene import Bitmap, Box, Group, Node
from sheets.layout.theme import Theme
from sheets.support.pictures import Picture


def fitted(picture: Picture, box: Box, theme: Theme) -> Node:
    """Whole, and as large as the box allows."""
    scale = min(box.width / picture.width, box.height / picture.height)
    return _scaled(picture, box, theme, scale)


def cropped(picture: Picture, box: Box, theme: Theme) -> Node:
    """Filling the box."""
    scale = max(box.width / picture.width, box.height / picture.height)
    return Group([_scaled(picture, box, theme, scale)], clip=shapes.rectangle(box))


def _scaled(picture: Picture, box: Box, theme: Theme, scale: float) -> Bitmap:
    area = box_around(box.centre, picture.width * scale, picture.height * scale)
    return Bitmap(area, picture.data, picture.media_type, backdrop=theme.paper)
