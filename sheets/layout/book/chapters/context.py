"""What a chapter needs to know of the book that it is in."""

from collections.abc import Collection

from sheets.layout.book.content import Inline, PageRef
from sheets.layout.book.paper import Paper
from sheets.layout.book.style.cascade import Styles
from sheets.layout.theme import Theme
from sheets.view.types import Named, SectorView

_MANY_PORTS = 150  # beyond this, fine portraits would make a book too large to send


class Context:
    def __init__(
        self,
        view: SectorView,
        theme: Theme,
        paper: Paper,
        printed: Collection[Named],
        has_story: bool = True,
        is_whole: bool = True,
    ) -> None:
        """`printed` are all that will have a page to refer to.

        Without `has_story`, sheets leave out situations, clues and jobs. Without `is_whole`,
        these are a few loose pages, which can count on no map or reference.
        """
        self.view = view
        self.has_story = has_story
        self.is_whole = is_whole
        self.theme = theme
        self.styles = Styles(theme, paper)
        self.narrow = paper.narrow
        self.has_many_ports = sum(system.is_port for system in view.systems) > _MANY_PORTS
        self._printed = set(printed)

    def page_of(self, thing: Named, before: str = "p. ", style: str = "muted") -> list[Inline]:
        return [PageRef(before, style, thing.key)] if thing in self._printed else []

    def page_after(self, thing: Named) -> list[Inline]:
        """A quiet reference, to follow a name in running text."""
        return self.page_of(thing, "\u00a0\u00a0p.\u00a0", "page-reference")
