"""Between a sector and its file."""

from pathlib import Path

from sheets.actions.request import Request, Response
from sheets.documents.output import OutputFile
from sheets.model.printing import with_full_paths
from sheets.model.records import Sector
from sheets.store.document import document_text
from sheets.store.read import FILE_NAME, SectorFile, checked, sector_in


class Load(Request[Sector], frozen=True):
    """Reads and checks a file. A theme file and a font are then found from any folder."""

    file: SectorFile

    def run(self) -> Response[Sector]:
        sector = sector_in(self.file)
        sector.printing = with_full_paths(sector.printing, Path(self.file.path).parent)
        return Response(sector)


class Check(Request[Sector], frozen=True):
    """Other requests take a sector on trust, so one that a program has changed comes here first."""

    sector: Sector

    def run(self) -> Response[Sector]:
        return Response(checked(self.sector))


class Save(Request[None], frozen=True):
    """Makes a new sector file."""

    sector: Sector

    def run(self) -> Response[None]:
        content = document_text(self.sector).encode()
        purpose = "the campaign: edit it, and keep it safe"
        return Response(None, [OutputFile(FILE_NAME, content, purpose)])
