"""A paperback's cover in one piece: back, spine and front."""

from sheets.layout.book.drawing.covers.night import NightCovers
from sheets.layout.book.drawing.covers.pilot import PilotCovers
from sheets.layout.book.style.stylesheet.covers import Spine
from sheets.layout.scene import Box, Group, Node, Scene


def wraparound(covers: NightCovers | PilotCovers, spine: float) -> Scene:
    """One ground runs across all three, so that a fold may miss its line unseen."""
    page = covers.page.box
    front = Group(covers.front(reach=page.width + spine), page.width + spine)
    nodes = [front, *covers.back_words(), *_spine_words(covers, spine)]
    return Scene(2 * page.width + spine, page.height, nodes)


def _spine_words(covers: NightCovers | PilotCovers, spine: float) -> list[Node]:
    """From the top down. A thin spine has no room for them."""
    page, content, font = covers.page, covers.content, Spine.WORDS
    size = min(font.size * page.unit, (spine - 2 * Spine.CLEARANCE) / font.leading)
    if size < font.least:
        return []
    height = size * font.leading
    room = Box(page.area.top, 0, page.box.height * Spine.LENGTH, height)
    text = f"{content.title} · {content.subtitle}"
    words = page.words(text, font._replace(size=size / page.unit), room)
    return [Group([words.tag], page.box.width + (spine + words.bottom) / 2, angle=90)]
