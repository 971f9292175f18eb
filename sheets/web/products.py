"""What can be printed or downloaded, and the request that makes each."""

from typing import Annotated, Any, Literal

import msgspec

from sheets.actions.blog import Blog
from sheets.actions.build import Build, BuildBook
from sheets.actions.card import MakeCards
from sheets.actions.map import DrawMap
from sheets.actions.request import Date, Distance, Request
from sheets.model.printing import THEMES, PrintChoices
from sheets.model.records import Audience, Detail, PaperName, Sector
from sheets.play.nights import last_night_began
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.web.campaigns import is_inside
from sheets.web.snapshot import Snapshot

Product = Literal[
    "booklet", "handout", "leaflet", "tonight", "news", "cards", "map", "poster", "tabletop", "blog"
]
Edition = Literal["loose", "fold", "bound", "press"]


class Order(msgspec.Struct, frozen=True):
    """What the form on the Books tab holds. What is None is as the campaign remembers it."""

    product: Product = "booklet"
    paper: PaperName | None = None
    theme: Literal["print", "mono", "night"] | None = None
    detail: Detail | None = None
    edition: Edition = "loose"
    reader: Audience = "players"
    of: list[str] = []  # the systems of tonight's pages, or the subjects of cards
    near: str | None = None
    within: Distance = 6
    since: Date | None = None
    pixels: Annotated[int, msgspec.Meta(ge=1, le=limits.CELL_PIXELS)] = 70
    format: Literal["pdf", "png", "svg"] = "pdf"

    def request(self, snapshot: Snapshot) -> Request[Any]:
        sector, printing = snapshot.sector, self._printing(snapshot)
        of, within = list(dict.fromkeys(self.of)), self.within if self.near else None
        match self.product:
            case "booklet" | "handout" | "leaflet":
                return BuildBook(sector, self.product, printing)
            case "tonight" if of or self.near:
                return Build(sector, printing, of, self.near, within)
            case "tonight":
                raise SheetsError("Choose some systems, or a place to print the space around.")
            case "news":
                return Build(sector, printing, since=self.news_since(sector))
            case "cards" if of:
                return MakeCards(sector, of, f"cards.{self.format}", self.reader, printing)
            case "cards":
                raise SheetsError("Choose something to make a card of.")
            case "blog":
                return Blog(sector, self.reader, printing, since=self.since)
        return self._map(sector, printing, within)

    def news_since(self, sector: Sector) -> int:
        return last_night_began(sector) if self.since is None else self.since

    def _map(self, sector: Sector, printing: PrintChoices, within: int | None) -> DrawMap:
        ending = {"poster": "pdf", "tabletop": "png"}.get(self.product, self.format)
        return DrawMap(
            sector,
            f"{self.product}.{ending}",
            self.reader,
            printing if ending == "pdf" else msgspec.structs.replace(printing, paper=None),
            self.near,
            within,
            vtt=self.pixels if self.product == "tabletop" else None,
            poster=self.product == "poster",
        )

    def left_out(self, snapshot: Snapshot) -> list[str]:
        """A campaign may come from a stranger, and so can have no file read outside its folder."""
        remembered = snapshot.sector.printing
        theme = self.theme or remembered.theme
        paths = {"theme": "" if theme in THEMES else theme, "font": remembered.font}
        return [key for key, path in paths.items() if path and not is_inside(snapshot.folder, path)]

    def _printing(self, snapshot: Snapshot) -> PrintChoices:
        left_out = self.left_out(snapshot)
        return PrintChoices(
            paper=self.paper,
            theme=THEMES[0] if "theme" in left_out else self.theme,
            font="" if "font" in left_out else None,
            detail=self.detail,
            fold=self.edition == "fold",
            bound=self.edition == "bound",
            press=self.edition == "press",
        )
