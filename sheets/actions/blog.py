"""Making a post, a web page and their pictures."""

from pathlib import Path

from msgspec.structs import replace

from sheets.actions.request import Request, Response
from sheets.documents.blog.build import BlogContents, blog_files
from sheets.model.printing import PrintChoices
from sheets.model.records import Audience, Sector
from sheets.support.errors import warn
from sheets.support.terms import option


class Blog(Request[BlogContents], frozen=True):
    sector: Sector
    audience: Audience = "players"
    printing: PrintChoices = PrintChoices()
    templates: str | None = None  # the path of a folder of the user's own

    def run(self) -> Response[BlogContents]:
        for_screens = replace(self.printing.over(self.sector.printing), press=False)
        templates = Path(self.templates) if self.templates else None
        contents, files = blog_files(self.sector, self.audience, for_screens, templates)
        if self.audience == "referee":
            warn(
                f"This blog holds every secret. Make it again without {option('audience')} before "
                "players see it.",
                key="audience",
            )
        return Response(contents, files)
