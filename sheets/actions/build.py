"""Printing the books and their maps, or just tonight's pages, or a news-sheet."""

from collections.abc import Sequence

from sheets.actions.request import Date, Distance, Request, Response, reach
from sheets.documents.build import BookName, book_files, news_files, sector_files, tonight_files
from sheets.documents.output import OutputFile
from sheets.model.printing import PrintChoices
from sheets.model.records import Sector, System
from sheets.play.find import Spot, described, find_place, find_system
from sheets.play.knowledge import knows_mouth
from sheets.play.legs import Stop
from sheets.play.trips import nearest_stop
from sheets.support.errors import RequestError, SheetsError, note, warn
from sheets.support.terms import option


class Build(Request[None], frozen=True):
    sector: Sector
    printing: PrintChoices = PrintChoices()
    only: Sequence[str] = ()
    near: str | None = None
    within: Distance | None = None
    since: Date | None = None

    def run(self) -> Response[None]:
        if self.since is not None:
            return Response(None, self._news(self.since))
        sector, chosen = self.sector, self._chosen()
        printing = self.printing.over(sector.printing)
        if chosen:
            if self.printing.bound:
                warn(f"Tonight's pages are too few to bind, so {option('bound')} is left out.")
            files = tonight_files(sector, chosen, printing, with_map=self.near is not None)
        else:
            files = sector_files(sector, printing)
        return Response(None, files)

    def _news(self, since: int) -> list[OutputFile]:
        if self.only or self.near is not None or self.within is not None:
            raise RequestError(
                f"{option('since')} makes a news-sheet of all that is new, so it can't go with "
                f"{option('only')}, {option('near')} or {option('within')}. Build each by itself."
            )
        for name, is_asked in (("fold", self.printing.fold), ("bound", self.printing.bound)):
            if is_asked:
                warn(f"A news-sheet is printed loose, so {option(name)} is left out.")
        return news_files(self.sector, since, self.printing.over(self.sector.printing))

    def _chosen(self) -> list[System]:
        sector, within = self.sector, reach(self.near, self.within)
        chosen = [find_system(sector, name) for name in self.only]
        if self.near is not None:
            chosen += _systems_near(sector, self.near, within)
        return chosen


class BuildBook(Request[None], frozen=True):
    """One of the books, without the wait for the others."""

    sector: Sector
    book: BookName
    printing: PrintChoices = PrintChoices()

    def run(self) -> Response[None]:
        printing = self.printing.over(self.sector.printing)
        return Response(None, book_files(self.sector, self.book, printing))


def _systems_near(sector: Sector, name: str, within: int) -> list[System]:
    place = find_place(sector, name)
    # The players' pages go by the same centre, so it mustn't be a mouth that they don't know.
    place = nearest_stop(sector, place, place.at)
    if _is_hidden(place):
        note(
            f"{described(sector, place)} is hidden, but any pages for the players are of the "
            "systems around it, which is a hint."
        )

    def distance(system: System) -> int:
        return sector.grid.distance(place.at, system.at)

    if systems := [each for each in sector.systems if distance(each) <= within]:
        return systems
    problem = f"No system is within {within} of {described(sector, place)}."
    if nearest := min(sector.systems, key=distance, default=None):
        remedy = option("within", distance(nearest))
        problem += f" The nearest is {described(sector, nearest)}: try {remedy}."
    raise SheetsError(problem)


def _is_hidden(place: Stop) -> bool:
    if isinstance(place, Spot):
        return bool(place.link and not knows_mouth(place.link, place))
    return place.known == "hidden"
