"""As much of a sector as its map shows. While this stays the same, so does the map."""

from typing import Any, TypeVar

from msgspec.structs import replace

from sheets.model.fields import Record
from sheets.model.mentions import mentioned, names_in, resolved
from sheets.model.play import LogEntry
from sheets.model.records import NEWEST_FORMAT, Audience, Orbit, Sector, StarColours, System
from sheets.model.setting import Good
from sheets.rules.facts import GAS_GIANTS
from sheets.rules.load import rules_of
from sheets.support.words import one_line, printable
from sheets.view.redact import known_to_players
from sheets.view.sector import bare_view, mark_waiting
from sheets.view.types import SectorView

R = TypeVar("R", bound=Record)

_SOME_TRADE = Good(name="trade", side="buys", price=0)


def mapped(sector: Sector) -> Sector:
    """Ids are kept. People, jobs and the like stay only if the map's words mention them."""
    legs = [_leg(entry) for entry in sector.log if entry.course]
    texts = [label.text for label in sector.labels] + [leg.text for leg in legs]
    named = {entity_id for text in texts for entity_id in mentioned(text)}
    return Sector(
        format=NEWEST_FORMAT,
        header=_without(sector.header, "notes secret situation first_night title byline cover"),
        printing=_only(sector.printing, "colours"),
        party=_only(sector.party, "at under_way"),
        systems=list(map(_system, sector.systems)),
        phenomena=[
            _without(each, "description anomaly notes secret hook") for each in sector.phenomena
        ],
        routes=[_without(each, "notes secret") for each in sector.routes],
        labels=sector.labels,
        subsectors=sector.subsectors,
        factions=[
            _only(each, "id name known code capital scattered name_at colour shield emblem borders")
            for each in sector.factions
        ],
        regions=[_only(each, "id name") for each in sector.regions if each.id in named],
        threads=[_only(each, "id name") for each in sector.threads if each.id in named],
        people=[_only(each, "id name known") for each in sector.people if each.id in named],
        jobs=[_only(each, "id name known") for each in sector.jobs if each.id in named],
        log=legs,
        house=sector.house,
    )


def map_view(sector: Sector, audience: Audience, colours: StarColours = "table") -> SectorView:
    """A view of a `mapped` sector that is good for its map and legend alone, and quick to make."""
    rules = rules_of(sector)
    if audience == "players":
        return bare_view(rules, known_to_players(sector), audience, colours)
    names = names_in(sector)
    labels = [resolved(label, names) for label in sector.labels]
    view = bare_view(rules, replace(sector, labels=labels), audience, colours)
    mark_waiting(view, sector)
    return view


def _system(system: System) -> System:
    return System(
        id=system.id,
        name=system.name,
        at=system.at,
        known=system.known,
        revealed=system.revealed,
        stability=system.stability,  # with `xray`, it says whether the star flares
        xray=system.xray,
        faction=system.faction,
        travel_zone=system.travel_zone,
        bases=system.bases,
        starport=system.starport,
        gas_giant=system.gas_giant,
        stars=system.stars,
        orbits=[_orbit(each) for each in system.orbits if _may_show(each)],
        claims=system.claims,
        goods=[_SOME_TRADE] if _has_a_station(system) else [],
    )


def _has_a_station(system: System) -> bool:
    """Any of these makes it a port, whatever it says."""
    return bool(printable(system.arrival) or one_line(system.services) or system.goods)


def _may_show(orbit: Orbit) -> bool:
    may_be_peopled = orbit.zone == "habitable" or orbit.population or orbit.uwp
    return bool(may_be_peopled or orbit.kind in GAS_GIANTS)


def _orbit(orbit: Orbit) -> Orbit:
    return Orbit(
        zone=orbit.zone,
        kind=orbit.kind,
        known=orbit.known,
        population=orbit.population,
        uwp=orbit.uwp,
        trade=orbit.trade if orbit.uwp else "",  # its codes mark a capital
    )


def _leg(entry: LogEntry) -> LogEntry:
    """News is kept from the players for as long as it mentions what they don't know."""
    return entry if entry.news else replace(entry, text="")


def _only(record: R, attributes: str) -> R:
    return type(record)(**{name: getattr(record, name) for name in attributes.split()})


def _without(record: R, texts: str) -> R:
    blanks: dict[str, Any] = dict.fromkeys(texts.split(), "")
    return replace(record, **blanks)
