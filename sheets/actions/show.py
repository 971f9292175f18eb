"""Looking at a sector, or one thing in it: in words, as data, or as its dice."""

from typing import Any, NamedTuple

from sheets.actions.request import Request, Response
from sheets.generator.replay import Replay, replay
from sheets.model.records import Audience, Sector, System
from sheets.play.find import find_anything, find_system, record_of
from sheets.rules.load import rules_of
from sheets.store.serialise import plain_data, table_of
from sheets.view.redact import found_by, known_to
from sheets.view.sector import view_of
from sheets.view.subjects import Subject, subject_named
from sheets.view.types import SectorView


class Shown(NamedTuple):
    view: SectorView
    subject: Subject | None


class Show(Request[Shown], frozen=True):
    sector: Sector
    audience: Audience = "referee"
    system: str | None = None  # or anything else that has a name

    def run(self) -> Response[Shown]:
        view = view_of(self.sector, self.audience, self.sector.printing.colours, own_pages=False)
        if self.system is None:
            return Response(Shown(view, None))
        return Response(Shown(view, subject_named(view, self.sector, self.system)))


class Export(Request[dict[str, Any]], frozen=True):
    """Gives the keys of the sector file."""

    sector: Sector
    audience: Audience = "referee"
    system: str | None = None

    def run(self) -> Response[dict[str, Any]]:
        if self.system is None:
            return Response(plain_data(known_to(self.audience, self.sector)))
        found = found_by(self.audience, self.sector, self.system, find_anything)
        return Response(table_of(record_of(found)))


class Replayed(NamedTuple):
    system: System
    dice: Replay | None  # None if it was never rolled


class ShowDice(Request[Replayed], frozen=True):
    sector: Sector
    system: str

    def run(self) -> Response[Replayed]:
        system = find_system(self.sector, self.system)
        return Response(Replayed(system, replay(rules_of(self.sector), self.sector.header, system)))
