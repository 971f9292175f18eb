"""Pictures in their boxes, alone or together."""

from collections.abc import Callable, Iterable

from sheets.layout import shapes
from sheets.layout.book.drawing.pictures import cropped, fitted
from sheets.layout.scene import Box, Group, Node, Paint, Path, Scene, Tag
from sheets.layout.theme import Theme
from sheets.support.pictures import Picture

Art = Callable[[Box], list[Node]]

_FIRST_SHARE = 0.56  # of a pair, where one is above the other
_STACKED_FROM = 0.82  # a height, as a share of the width
_MOST_CROP = 1.3  # how unlike its box's shape a user's picture may be, and still fill it


def panel(theme: Theme, box: Box, nodes: Iterable[Node], alt: str) -> list[Node]:
    outline = shapes.rectangle(box)
    rim = Path(outline, Paint(None, theme.ink, 0.5))
    return [Tag("Figure", [Group(list(nodes), clip=outline), rim], alt=alt, box=box)]


def own_picture(theme: Theme, picture: Picture, box: Box) -> Node:
    """It is kept whole where cropping might cost it a face."""
    ratio = (picture.width / picture.height) / (box.width / box.height)
    place = cropped if 1 / _MOST_CROP <= ratio <= _MOST_CROP else fitted
    return place(picture, box, theme)


def paired(first: Art, second: Art) -> Art:
    """Side by side or, in a tall box, one above the other."""

    def draw(box: Box) -> list[Node]:
        if box.height >= _STACKED_FROM * box.width:
            y = box.top + _FIRST_SHARE * box.height
            return [*first(box._replace(bottom=y)), *second(box._replace(top=y))]
        x = box.centre[0]
        return [*first(box._replace(right=x)), *second(box._replace(left=x))]

    return draw


def over_diagram(art: Art, diagram: Scene, margin: float, least: float) -> Art:
    """The diagram is left out if it would leave the picture less than the `least` height."""

    def draw(box: Box) -> list[Node]:
        top = box.bottom - diagram.height
        if box.height < least + margin + diagram.height:
            return art(box)
        alt = f"{diagram.title}. {diagram.description}"
        drawing = Group(diagram.nodes, box.left + margin, top)
        figure = Tag("Figure", [drawing], alt=alt, box=box._replace(top=top))
        return [*art(box._replace(bottom=top - margin)), figure]

    return draw
