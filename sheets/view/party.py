"""Where the party is, and the log."""

from sheets.model.records import Sector
from sheets.model.tree import part_id
from sheets.space.grid import Cell
from sheets.support.words import mid_sentence, printable
from sheets.view.types import LogView, PartyView, SectorView


def party_view(view: SectorView, at: Cell | None) -> PartyView | None:
    if at is None:
        return None
    coordinate = view.grid.label(at)
    system = next((each for each in view.systems if each.at == at), None)
    mouths = [each for each in view.phenomena if each.ends and at in (each.at, each.ends)]
    areas = [
        each
        for each in view.phenomena
        if each.radius is not None and view.grid.covers(each.at, each.radius, at)
    ]
    if place := system or next(iter(mouths), None):
        whereabouts = f"at {mid_sentence(place.name)} ({coordinate})"
    else:
        whereabouts = f"in {mid_sentence(areas[0].name) if areas else 'open space'} at {coordinate}"
    return PartyView(at=at, coordinate=coordinate, system=system, whereabouts=whereabouts)


def party_sentence(view: SectorView) -> str:
    party = f" The party is {view.party.whereabouts}." if view.party else ""
    return f"It is day {view.day:,}.{party}"


def log_views(sector: Sector) -> list[LogView]:
    entries = [
        LogView(
            id=part_id("", "log", number),
            day=entry.day,
            text=printable(entry.text),
            held_back=entry.known == "hidden",
            news=entry.news,
            course=entry.course,
        )
        for number, entry in enumerate(sector.log, 1)
    ]
    return sorted(entries, key=lambda entry: entry.day)
