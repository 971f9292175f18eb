"""The colophon, and the ruled pages that make up the number in a folded book."""

from sheets.layout.book.flow import NEVER, Block
from sheets.layout.book.parts import Chapter, prose, titled
from sheets.layout.book.setter import Setter
from sheets.support.prose import say

_RULING = 20.0


def colophon(setter: Setter) -> list[Block]:
    view = setter.view
    body = prose(setter, say("book", "credits"))
    if view.for_referee:
        body += prose(setter, say("book", "provenance", view=view), break_cost=NEVER)
    return titled(setter, "Colophon", "colophon", "", body)


def ruled_page(setter: Setter) -> Chapter:
    height = setter.paper.text_area(1).height
    lines = range(1, int(height / _RULING) + 1)
    rules = Block(height, lambda: [setter.hairline(line * _RULING) for line in lines])
    rules.section = "Notes"
    return Chapter([rules])
