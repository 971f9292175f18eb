"""Making a sector from the user's own data."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from sheets.actions.new import NewSector, RollChoices, new_sector
from sheets.actions.request import Request, Response
from sheets.importers.read import import_sector
from sheets.importers.report import Report
from sheets.model.printing import PrintChoices, with_full_paths
from sheets.model.typed_mentions import TypedMentions
from sheets.support.errors import warn
from sheets.support.words import counted, listed, one_line

_NOUNS = {
    "phenomenon": ("phenomenon", "phenomena"),
    "feature": ("moon or station", "moons and stations"),
}


class Imported(NamedTuple):
    new: NewSector
    summary: list[str]  # lines on what was read, rolled and skipped


class Import(Request[Imported], frozen=True):
    path: str
    roll: RollChoices = RollChoices()
    printing: PrintChoices = PrintChoices()

    def run(self) -> Response[Imported]:
        path = Path(self.path)
        sector, report = import_sector(path, self.roll.given())
        TypedMentions(sector).resolve()
        for warning in report.summed_warnings():
            warn(f"{path.name}, {warning}", file=path)
        printing = self.printing.over(with_full_paths(sector.printing, path.parent))
        return Response(Imported(new_sector(sector, printing), _summary(path, report)))


def _summary(path: Path, report: Report) -> list[str]:
    return [
        one_line(f"Read {path.name} as {report.format}: {_tally(report.read)}."),
        f"Rolled {_tally(report.rolled)}.",
        f"Skipped {len(report.skipped):,}:" if report.skipped else "Skipped nothing.",
        *(f"  {one_line(skip)}" for skip in report.skipped),
        *map(one_line, report.remarks),
    ]


def _tally(counts: Counter[str]) -> str:
    amounts = [
        counted(count, *_NOUNS.get(what, (what,))) for what, count in counts.items() if count
    ]
    return listed(amounts) or "nothing"
