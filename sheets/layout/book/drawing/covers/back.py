"""What is on a back cover: a blurb, the powers beside the stars, and a few worlds."""

from collections.abc import Iterator, Sequence

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.content import IMPRINT, CoverContent
from sheets.layout.book.drawing.covers.page import CoverPage
from sheets.layout.book.drawing.covers.world import moonless, ring_reach
from sheets.layout.book.drawing.pictures import cropped
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.book.style.stylesheet.covers import Back
from sheets.layout.chart.geometry import box_around
from sheets.layout.chart.projection import fitting
from sheets.layout.emblems import emblem_nodes
from sheets.layout.scene import Box, Group, Node, Paint, Path, Tag
from sheets.view.cover_facts import CoverWorld
from sheets.view.types import FactionView


def back_matter(page: CoverPage, content: CoverContent, room: Box) -> Iterator[Node]:
    """It keeps above the place for a barcode."""
    gap, facts = style.GAP * page.unit, content.facts
    top = room.top
    for text, font, height in (
        (content.title, style.KICKER, style.GAP),
        (content.headline, style.HEADLINE, Back.HEADLINE_ROOM),
        *((paragraph, style.BLURB, Back.BLURB_ROOM) for paragraph in content.blurb),
    ):
        tag, bottom = page.words(text, font, page.strip(room, top, height))
        top = bottom + Back.BETWEEN_PARAGRAPHS * page.unit
        yield tag
    bottom = min(room.bottom - gap, page.box.bottom - Back.BARCODE_HEIGHT)
    rest = room._replace(top=top + gap, bottom=bottom)
    worlds = facts.worlds[: Back.PORTRAITS]
    gallery_height = Back.PORTRAIT_ROOM * page.unit if worlds else 0
    if len(facts.systems) >= Back.FEWEST_STARS:
        gallery = rest._replace(top=rest.bottom - gallery_height)
        yield from _chart(page, content, rest._replace(bottom=gallery.top - gap))
    else:
        gallery = rest._replace(top=rest.centre[1] - gallery_height / 2)
    yield from _portraits(page, worlds, gallery)


def imprint(page: CoverPage, left: float, middle: float, colour: str = "page.ink") -> Tag:
    width, height = Back.IMPRINT_WIDTH * page.unit, Back.IMPRINT_HEIGHT * page.unit
    room = Box(left, middle - height / 2, left + width, middle + height / 2)
    return page.words(IMPRINT, style.IMPRINT._replace(colour=colour), room).tag


def _chart(page: CoverPage, content: CoverContent, room: Box) -> Iterator[Node]:
    if factions := content.facts.factions:
        split = room.left + Back.POWERS_WIDTH * page.unit
        yield from _powers(page, factions, room._replace(right=split))
        room = room._replace(left=split + style.GAP * page.unit)
    yield _constellation(page, content, room)


def _powers(page: CoverPage, factions: Sequence[FactionView], room: Box) -> Iterator[Node]:
    pitch, side = Back.EMBLEM_PITCH * page.unit, Back.EMBLEM * page.unit
    factions = factions[: int(room.height / pitch)]
    top = room.centre[1] - pitch * len(factions) / 2
    for faction in factions:
        emblem = Box(room.left, top, room.left + side, top + side)
        yield Tag("Artifact", emblem_nodes(faction, emblem, page.theme))
        beside = Box(room.left + pitch, top, room.right, top + pitch)
        name = page.words(faction.name, style.NAME, beside)
        yield Group([name.tag], y=(emblem.bottom - name.bottom) / 2)
        top += pitch


def _constellation(page: CoverPage, content: CoverContent, room: Box) -> Tag:
    theme, grid, facts = page.theme, content.grid, content.facts
    window = grid.around_all((system.at for system in facts.systems), 1)
    projection = fitting(grid, window, room.width, room.height)
    routes = (shapes.line(*map(projection.centre, route.course)) for route in facts.routes)
    nodes: list[Node] = [Path(shapes.joined(routes), Paint(None, theme["page.accent"], Back.ROUTE))]
    for known, width in Back.STARS:
        cells = [system.at for system in facts.systems if system.known == known]
        stars = shapes.joined(shapes.dot(projection.centre(cell)) for cell in cells)
        nodes.append(Path(stars, Paint(None, theme.ink, width * min(page.unit, projection.cell))))
    for faction in facts.factions:
        if faction.capital:
            centre, side = projection.centre(faction.capital.at), Back.CAPITAL * page.unit
            nodes += emblem_nodes(faction, box_around(centre, side, side), theme)
    (x, y), (across, down) = room.centre, projection.frame.centre
    alt = "The charted stars, and the routes between them."
    return Tag("Figure", [Group(nodes, x - across, y - down)], alt=alt, box=room)


def _portraits(page: CoverPage, worlds: Sequence[CoverWorld], room: Box) -> Iterator[Node]:
    radius, gap = Back.PORTRAIT_RADIUS * page.unit, style.GAP * page.unit
    width = room.width / max(1, len(worlds))
    for number, world in enumerate(worlds):
        system, body = world
        left = room.left + width * number
        column = room._replace(left=left + gap / 2, right=left + width - gap / 2)
        centre = column.centre[0], room.top + radius
        frame = box_around(centre, 2 * radius, 2 * radius)
        if body.picture:
            picture = [cropped(body.picture, frame, page.theme)]
        else:
            picture = moonless(world, page.theme, centre, radius * ring_reach(body))
        yield Tag("Figure", picture, alt=f"A picture of {body.name}.", box=frame)
        top = frame.bottom + gap / 2
        for text, font, height in (
            (body.name, style.NAME, Back.NAME_ROOM),
            (f"{body.label} of {system.name}", style.CAPTION, Back.CAPTION_ROOM),
        ):
            tag, top = page.words(text, font, page.strip(column, top, height), "centre")
            yield tag
