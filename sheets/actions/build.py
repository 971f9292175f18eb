"""Printing the books and their maps, or just tonight's pages."""

from collections.abc import Sequence
from pathlib import Path

from sheets.actions.request import Distance, Request, Response, reach
from sheets.documents.build import sector_files, tonight_files
from sheets.documents.output import OutputFile
from sheets.model.printing import PrintChoices
from sheets.model.records import Sector, System
from sheets.play.find import find_system
from sheets.support.errors import warn
from sheets.support.terms import option


class Build(Request[None], frozen=True):
    sector: Sector
    printing: PrintChoices = PrintChoices()
    only: Sequence[str] = ()
    near: str | None = None
    within: Distance | None = None
    older: Sequence[str] = ()  # the paths of books that were made before the sector last changed

    def run(self) -> Response[None]:
        sector, chosen = self.sector, self._chosen()
        printing = self.printing.over(sector.printing)
        if chosen:
            if self.printing.bound:
                warn(f"Tonight's pages are too few to bind, so {option('bound')} is left out.")
            files = tonight_files(sector, chosen, printing, with_map=self.near is not None)
        else:
            files = sector_files(sector, printing)
            self._warn_of_stale_handouts(files)
        return Response(None, files)

    def _chosen(self) -> list[System]:
        sector, within = self.sector, reach(self.near, self.within)
        chosen = [find_system(sector, name) for name in self.only]
        if self.near is not None:
            centre, grid = find_system(sector, self.near).at, sector.grid
            chosen += [each for each in sector.systems if grid.distance(centre, each.at) <= within]
        return chosen

    def _warn_of_stale_handouts(self, fresh: list[OutputFile]) -> None:
        for path in map(Path, self.older):
            if path.parent.name == "players" and not any(path.match(each.name) for each in fresh):
                warn(
                    f"{path} is older than the sector file, and may show what you have since "
                    "hidden.",
                    file=path,
                )
