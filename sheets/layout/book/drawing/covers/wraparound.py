"""A paperback's cover in one piece: back, spine and front."""

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.night import NightCovers
from sheets.layout.book.drawing.covers.pilot import PilotCovers
from sheets.layout.scene import Group, Node, Scene, Tag


def wraparound(covers: NightCovers | PilotCovers, spine: float) -> Scene:
    """The back's ground runs on across the spine, so that a fold may miss its line unseen."""
    board = covers.board
    width, height = board.page.width, board.page.height
    nodes: list[Node] = [
        Tag("Artifact", covers.ground(board.bleed._replace(right=board.bleed.right + spine))),
        Group(covers.front(), width + spine, clip=shapes.rectangle(board.bleed._replace(left=0))),
        *covers.back_words(),
    ]
    return Scene(2 * width + spine, height, nodes)
