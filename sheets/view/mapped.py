"""As much of a sector as its map shows. While this stays the same, so does the map."""

from msgspec.structs import replace

from sheets.model.play import LogEntry
from sheets.model.records import Header, Orbit, Phenomenon, PrintOptions, Sector, System
from sheets.model.setting import Faction, Good

_SOME_TRADE = Good(name="trade", side="buys", price=0)


def mapped(sector: Sector) -> Sector:
    """Ids are kept. People and jobs stay only if a label might mention them."""
    has_mentions = any("[[" in label.text for label in sector.labels)
    return Sector(
        format=0,
        header=_header(sector.header),
        printing=PrintOptions(colours=sector.printing.colours),
        party=sector.party,
        systems=list(map(_system, sector.systems)),
        phenomena=list(map(_phenomenon, sector.phenomena)),
        routes=[replace(route, notes="", secret="") for route in sector.routes],
        labels=sector.labels,
        subsectors=sector.subsectors,
        factions=list(map(_faction, sector.factions)),
        threads=[type(t)(id=t.id, name=t.name) for t in sector.threads if has_mentions],
        regions=[type(r)(id=r.id, name=r.name) for r in sector.regions if has_mentions],
        people=[
            type(p)(id=p.id, name=p.name, known=p.known) for p in sector.people if has_mentions
        ],
        jobs=[type(j)(id=j.id, name=j.name, known=j.known) for j in sector.jobs if has_mentions],
        log=[_leg(entry) for entry in sector.log if entry.course],
        house=sector.house,
    )


def _header(header: Header) -> Header:
    return replace(header, notes="", secret="", situation="", first_night="", cover="")


def _system(system: System) -> System:
    return System(
        id=system.id,
        name=system.name,
        at=system.at,
        known=system.known,
        revealed=system.revealed,
        arrangement=system.arrangement,
        condition=system.condition,
        faction=system.faction,
        travel_zone=system.travel_zone,
        bases=system.bases,
        starport=system.starport,
        gas_giant=system.gas_giant,
        stars=system.stars,
        orbits=list(map(_orbit, system.orbits)),
        claims=system.claims,
        # Any of these makes it a port, whatever it says.
        goods=[_SOME_TRADE] if system.arrival or system.services or system.goods else [],
    )


def _orbit(orbit: Orbit) -> Orbit:
    return Orbit(
        zone=orbit.zone,
        kind=orbit.kind,
        known=orbit.known,
        revealed=orbit.revealed,
        population=orbit.population,
        uwp=orbit.uwp,
    )


def _phenomenon(phenomenon: Phenomenon) -> Phenomenon:
    return replace(phenomenon, description="", anomaly="", notes="", secret="", hook="")


def _faction(faction: Faction) -> Faction:
    return replace(faction, description="", aim="", means="", notes="", secret="", stances=[])


def _leg(entry: LogEntry) -> LogEntry:
    return replace(entry, text="")
