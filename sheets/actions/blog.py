"""Making a post, a web page and their pictures."""

from pathlib import Path

from msgspec.structs import replace

from sheets.actions.request import Date, Request, Response
from sheets.documents.blog.build import BlogContents, blog_files
from sheets.model.printing import PrintChoices
from sheets.model.records import Audience, Sector
from sheets.support.errors import warn
from sheets.support.terms import advice, option
from sheets.view.search import search_index
from sheets.view.sector import view_of
from sheets.view.since import Recent, recent_in
from sheets.view.types import SectorView


class Blog(Request[BlogContents], frozen=True):
    sector: Sector
    audience: Audience = "players"
    printing: PrintChoices = PrintChoices()
    templates: str | None = None  # the path of a folder of the user's own
    since: Date | None = None  # the first day of a game night, for a post about just that

    def run(self) -> Response[BlogContents]:
        for_screens = replace(self.printing.over(self.sector.printing), press=False)
        templates = Path(self.templates) if self.templates else None
        view = view_of(self.sector, self.audience, for_screens.colours)
        recent = None if self.since is None else _recent(view, self.since)
        index = search_index(self.sector, self.audience)
        contents, files = blog_files(view, index, recent, for_screens, templates)
        if self.audience == "referee":
            how = advice(f"without {option('audience')}", "for the players")
            warn(
                f"This blog holds every secret. Make it again {how} before players see it.",
                key="audience",
            )
        return Response(contents, files)


def _recent(view: SectorView, since: int) -> Recent:
    recent = recent_in(view, since)
    if recent.is_empty:
        warn(
            f"Nothing is new since day {since:,}, so the post has only the map. Today is day "
            f"{view.day:,}: give {option('since')} the day on which the game night began.",
            key="since",
        )
    return recent
