"""What is on a back cover: a blurb, the powers beside the stars, and a few worlds."""

from collections.abc import Iterator, Sequence

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.board import Board
from sheets.layout.book.drawing.covers.jacket import IMPRINT, Jacket
from sheets.layout.book.drawing.covers.world import moonless
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.book.style.stylesheet.covers import Back
from sheets.layout.chart.geometry import box_around
from sheets.layout.chart.projection import fitting
from sheets.layout.emblems import emblem_nodes
from sheets.layout.scene import Box, Group, Node, Paint, Path, Tag
from sheets.view.showcase import Sight
from sheets.view.types import FactionView


def back_matter(board: Board, jacket: Jacket, room: Box) -> Iterator[Node]:
    """It keeps above the place for a barcode."""
    gap, showcase = style.GAP * board.unit, jacket.showcase
    top = room.top
    for text, font, height in (
        (jacket.title, style.KICKER, style.GAP),
        (jacket.headline, style.HEADLINE, Back.HEADLINE_ROOM),
        *((paragraph, style.BLURB, Back.BLURB_ROOM) for paragraph in jacket.blurb),
    ):
        tag, bottom = board.words(text, font, board.strip(room, top, height))
        top = bottom + Back.BETWEEN_PARAGRAPHS * board.unit
        yield tag
    bottom = min(room.bottom - gap, board.page.bottom - Back.BARCODE_HEIGHT)
    rest = room._replace(top=top + gap, bottom=bottom)
    sights = showcase.sights[: Back.PORTRAITS]
    gallery_height = Back.PORTRAIT_ROOM * board.unit if sights else 0
    if len(showcase.systems) >= Back.FEWEST_STARS:
        gallery = rest._replace(top=rest.bottom - gallery_height)
        yield from _chart(board, jacket, rest._replace(bottom=gallery.top - gap))
    else:
        gallery = rest._replace(top=rest.centre[1] - gallery_height / 2)
    yield from _portraits(board, sights, gallery)


def imprint(board: Board, left: float, middle: float, colour: str = "page.ink") -> Tag:
    width, height = Back.IMPRINT_WIDTH * board.unit, Back.IMPRINT_HEIGHT * board.unit
    room = Box(left, middle - height / 2, left + width, middle + height / 2)
    return board.words(IMPRINT, style.IMPRINT._replace(colour=colour), room).tag


def _chart(board: Board, jacket: Jacket, room: Box) -> Iterator[Node]:
    if factions := jacket.showcase.factions:
        split = room.left + Back.POWERS_WIDTH * board.unit
        yield from _powers(board, factions, room._replace(right=split))
        room = room._replace(left=split + style.GAP * board.unit)
    yield _constellation(board, jacket, room)


def _powers(board: Board, factions: Sequence[FactionView], room: Box) -> Iterator[Node]:
    pitch, side = Back.EMBLEM_PITCH * board.unit, Back.EMBLEM * board.unit
    factions = factions[: int(room.height / pitch)]
    top = room.centre[1] - pitch * len(factions) / 2
    for faction in factions:
        emblem = Box(room.left, top, room.left + side, top + side)
        yield Tag("Artifact", emblem_nodes(faction, emblem, board.theme))
        beside = Box(room.left + pitch, top, room.right, top + pitch)
        name = board.words(faction.name, style.NAME, beside)
        yield Group([name.tag], y=(emblem.bottom - name.bottom) / 2)
        top += pitch


def _constellation(board: Board, jacket: Jacket, room: Box) -> Tag:
    theme, grid, showcase = board.theme, jacket.grid, jacket.showcase
    window = grid.around_all((system.at for system in showcase.systems), 1)
    projection = fitting(grid, window, room.width, room.height)
    routes = (shapes.line(*map(projection.centre, route.course)) for route in showcase.routes)
    nodes: list[Node] = [Path(shapes.joined(routes), Paint(None, theme["page.accent"], Back.ROUTE))]
    for known, width in Back.STARS:
        cells = [system.at for system in showcase.systems if system.known == known]
        stars = shapes.joined(shapes.dot(projection.centre(cell)) for cell in cells)
        nodes.append(Path(stars, Paint(None, theme.ink, width * min(board.unit, projection.cell))))
    for faction in showcase.factions:
        if faction.capital and faction.capital.known != "hidden":
            centre, side = projection.centre(faction.capital.at), Back.CAPITAL * board.unit
            nodes += emblem_nodes(faction, box_around(centre, side, side), theme)
    (x, y), (across, down) = room.centre, projection.frame.centre
    alt = "The charted stars, and the routes between them."
    return Tag("Figure", [Group(nodes, x - across, y - down)], alt=alt, box=room)


def _portraits(board: Board, sights: Sequence[Sight], room: Box) -> Iterator[Node]:
    radius, gap = Back.PORTRAIT_RADIUS * board.unit, style.GAP * board.unit
    width = room.width / max(1, len(sights))
    for number, sight in enumerate(sights):
        system, body = sight
        left = room.left + width * number
        column = room._replace(left=left + gap / 2, right=left + width - gap / 2)
        centre = column.centre[0], room.top + radius
        picture = moonless(sight, board.theme, centre, radius)
        frame = box_around(centre, 2 * radius, 2 * radius)
        yield Tag("Figure", picture, alt=f"{body.name}, seen from orbit.", box=frame)
        top = frame.bottom + gap / 2
        for text, font, height in (
            (body.name, style.NAME, Back.NAME_ROOM),
            (f"{body.label} of {system.name}", style.CAPTION, Back.CAPTION_ROOM),
        ):
            tag, top = board.words(text, font, board.strip(column, top, height), "centre")
            yield tag
