"""Between a sector and its file."""

from pathlib import Path

from sheets.actions.request import Request, Response
from sheets.documents.output import OutputFile
from sheets.model.printing import with_full_paths
from sheets.model.records import Chapter, Sector
from sheets.model.typed_mentions import TypedMentions
from sheets.store.read import FILE_NAME, SectorFile, checked, sector_in
from sheets.store.serialise import sector_text
from sheets.support.errors import warn
from sheets.view.own_pages import check_own_pages


class Load(Request[Sector], frozen=True):
    """Reads and checks a file. A theme file and a font are then found from any folder."""

    file: SectorFile

    def run(self) -> Response[Sector]:
        sector = sector_in(self.file)
        sector.printing = with_full_paths(sector.printing, Path(self.file.path).parent)
        return Response(sector)


class CheckFile(Request[Sector], frozen=True):
    """Reads a file, and its chapters and pictures. It also warns of mentions that lead nowhere."""

    file: SectorFile

    def run(self) -> Response[Sector]:
        sector = sector_in(self.file, every_warning=True)
        check_own_pages(sector)
        for each, complaint in TypedMentions(sector).lost_in_sector():
            # A chapter's text has just been checked, line by line.
            if not (isinstance(each.branch.record, Chapter) and each.key.name == "text"):
                text = f"{self.file.path}: {complaint}"
                warn(text, id=each.branch.id, key=each.key.name, file=self.file.path)
        return Response(sector)


class CheckSector(Request[Sector], frozen=True):
    """Other requests take a sector on trust, so one that a program has changed comes here first."""

    sector: Sector

    def run(self) -> Response[Sector]:
        return Response(checked(self.sector))


class Save(Request[None], frozen=True):
    """Makes a new sector file."""

    sector: Sector

    def run(self) -> Response[None]:
        content = sector_text(self.sector).encode()
        purpose = "the campaign: edit it, and keep it safe"
        return Response(None, [OutputFile(FILE_NAME, content, purpose)])
