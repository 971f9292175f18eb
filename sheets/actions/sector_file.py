"""Between a sector and its file."""

from pathlib import Path

from sheets.actions.request import Request, Response
from sheets.documents.output import OutputFile
from sheets.model.printing import THEMES, with_full_paths
from sheets.model.records import Chapter, PrintOptions, Sector
from sheets.model.typed_mentions import TypedMentions
from sheets.store.findings import Findings
from sheets.store.read import FILE_NAME, SectorFile, checked, mistakes_error, sector_in
from sheets.store.serialise import sector_text
from sheets.support.errors import SheetsError, warn
from sheets.view.own_pages import check_own_pages


class Load(Request[Sector], frozen=True):
    """Reads and checks a file."""

    file: SectorFile
    full_paths: bool = True  # so that a theme file and a font are found from any folder

    def run(self) -> Response[Sector]:
        sector = sector_in(self.file)
        if self.full_paths:
            sector.printing = with_full_paths(sector.printing, Path(self.file.path).parent)
        return Response(sector)


class CheckFile(Request[Sector], frozen=True):
    """Reads a file, and every file that a build would. It warns of mentions that lead nowhere."""

    file: SectorFile

    def run(self) -> Response[Sector]:
        sector = sector_in(self.file, every_warning=True)
        _check_theme_and_font(self.file, sector)
        check_own_pages(sector)
        for each, complaint in TypedMentions(sector).lost_in_sector():
            # A chapter's text has just been checked, line by line.
            if not (isinstance(each.branch.record, Chapter) and each.key.name == "text"):
                text = f"{self.file.path}: {complaint}"
                warn(text, id=each.branch.id, key=each.key.name, file=self.file.path)
        return Response(sector)


def _check_theme_and_font(file: SectorFile, sector: Sector) -> None:
    printing = with_full_paths(sector.printing, Path(file.path).parent)
    alone = {"theme": PrintOptions(theme=printing.theme), "font": PrintOptions(font=printing.font)}
    findings = Findings({}, clean={"print": {}})
    for key, options in alone.items():
        if options.font or options.theme not in THEMES:
            from sheets.layout.theme import theme_for  # slow to import

            try:
                theme_for(options)
            except SheetsError as error:
                findings.mistake(("print", key), str(error))
    if findings.mistakes:
        raise mistakes_error(findings, file.path, file.text)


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
