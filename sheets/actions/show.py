"""Looking at a sector, or one thing in it: in words, as data, or as its dice."""

from typing import Any, NamedTuple

from sheets.actions.request import Request, Response
from sheets.generator.replay import Replay, replay
from sheets.model.records import Audience, Sector, System
from sheets.play.find import find_system
from sheets.rules.load import rules_of
from sheets.store.read import SectorFile, sector_in
from sheets.store.serialise import plain_data, table_of
from sheets.view.redact import known_to, subject_known_to
from sheets.view.sector import view_of
from sheets.view.types import Named, SectorView


class Shown(NamedTuple):
    view: SectorView
    subject: Named | None


class Show(Request[Shown], frozen=True):
    sector: Sector
    audience: Audience = "referee"
    system: str | None = None  # or a person, job, faction or thread

    def run(self) -> Response[Shown]:
        view = view_of(self.sector, self.audience, self.sector.printing.colours, own_pages=False)
        if self.system is None:
            return Response(Shown(view, None))
        found = subject_known_to(self.audience, self.sector, self.system)
        return Response(Shown(view, next(each for each in view.everything if each.id == found.id)))


class Export(Request[dict[str, Any]], frozen=True):
    """Gives the keys of the sector file, with any paths in them as they were typed."""

    file: SectorFile
    audience: Audience = "referee"
    system: str | None = None

    def run(self) -> Response[dict[str, Any]]:
        sector = sector_in(self.file)
        if self.system is None:
            return Response(plain_data(known_to(self.audience, sector)))
        return Response(table_of(subject_known_to(self.audience, sector, self.system)))


class Replayed(NamedTuple):
    system: System
    dice: Replay | None  # None if it was never rolled


class ShowDice(Request[Replayed], frozen=True):
    sector: Sector
    system: str

    def run(self) -> Response[Replayed]:
        system = find_system(self.sector, self.system)
        return Response(Replayed(system, replay(rules_of(self.sector), self.sector.header, system)))
