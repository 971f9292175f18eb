"""Where the party is, and the log."""

from sheets.model.play import Party
from sheets.model.records import Sector
from sheets.model.tree import part_id
from sheets.support.words import mid_sentence, printable
from sheets.view.entries.phrases import ref_inside
from sheets.view.types import LogView, PartyView, Phrase, SectorView


def party_view(view: SectorView, party: Party) -> PartyView | None:
    if party.at is None:
        return None
    at, coordinate = party.at, view.grid.label(party.at)
    systems = [each for each in view.systems if each.at == at]
    system = max(systems, key=lambda each: each.revealed or 0, default=None)
    mouths = [each for each in view.phenomena if each.ends and at in (each.at, each.ends)]
    areas = [
        each
        for each in view.phenomena
        if each.radius is not None and view.grid.covers(each.at, each.radius, at)
    ]
    place = system or next(iter(mouths), None)
    where = f"{mid_sentence(place.name)} ({coordinate})" if place else coordinate
    if party.under_way and view.pace.jump:
        whereabouts = f"in jump from {where}"
    elif place:
        whereabouts = f"leaving {where}" if party.under_way else f"at {where}"
    elif areas:
        whereabouts = f"in {mid_sentence(areas[0].name)} at {where}"
    else:
        whereabouts = f"{'under way' if party.under_way else 'in open space'} at {where}"
    in_port = None if party.under_way else system
    return PartyView(at=at, coordinate=coordinate, system=in_port, whereabouts=whereabouts)


def has_begun(view: SectorView) -> bool:
    """Secret entries don't count, since a referee may write those while preparing."""
    return view.day > 0 or any(not entry.held_back for entry in view.log)


def today_phrase(view: SectorView, who: str = "The party") -> Phrase:
    """Such as `It is day 9. The ship is at Tessaly (0405).`"""
    party, day = view.party, f"It is day {view.day:,}."
    if not party:
        return [day]
    if party.system:
        return [f"{day} {who} is at ", ref_inside(party.system), f" ({party.coordinate})."]
    return [f"{day} {who} is {party.whereabouts}."]


def log_views(sector: Sector) -> list[LogView]:
    entries = [
        LogView(
            id=part_id("", "log", number),
            day=entry.day,
            text=printable(entry.text),
            held_back=entry.known == "hidden",
            revealed=entry.revealed,
            news=entry.news,
            course=entry.course,
        )
        for number, entry in enumerate(sector.log, 1)
    ]
    return sorted(entries, key=lambda entry: entry.day)
