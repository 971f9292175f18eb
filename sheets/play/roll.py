"""Encounters and rumours on demand. The log remembers each, so that the next is another."""

from collections.abc import Mapping, Sequence

from sheets.generator.encounters import LOG_PREFIX, Encounters
from sheets.generator.whereabouts import Whereabouts
from sheets.model.mentions import with_names, world_names
from sheets.model.play import LogEntry
from sheets.model.records import Route, Rumour, Sector, System
from sheets.play.legs import stop_at
from sheets.play.party_trip import stopped_trip
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError, note

_RUMOUR_PREFIX = "Rumour: "
_ATTEMPTS = 30  # at an encounter that is not in the log


def roll_encounter(rules: Rules, sector: Sector, at: Cell, holders: Mapping[Cell, str]) -> str:
    """Its words, with mentions."""
    if sector.pace.jump and sector.party.under_way:
        raise SheetsError("The ship is in jump, and meets nobody until it comes out.")
    port = stop_at(sector, at)
    if isinstance(port, System) and port.encounters:
        # Outside its own system, a world's id means nothing.
        rows = [with_names(row, world_names(port), missing=None) for row in port.encounters]
        return rows[_deal(sector, LOG_PREFIX, rows)]
    encounters = Encounters(rules, sector)
    where = _whereabouts(rules, sector, at, holders.get(at, ""))
    rows = []
    had = {entry.text for entry in sector.log}
    for attempt in range(_ATTEMPTS):
        if text := encounters.roll(where, len(sector.log), attempt):
            if LOG_PREFIX + text not in had:
                _remember(sector, LOG_PREFIX + text)
                return text
            rows.append(text)
    if not rows:
        raise SheetsError("No row of the encounter tables suits where the party is.")
    return rows[_deal(sector, LOG_PREFIX, rows)]


def roll_rumour(sector: Sector, table: Sequence[Rumour]) -> int:
    """Gives its index."""
    return _deal(sector, _RUMOUR_PREFIX, [rumour.text for rumour in table])


def _whereabouts(rules: Rules, sector: Sector, at: Cell, holder: str) -> Whereabouts:
    where = Whereabouts(sector.header.day, at, holder)
    trip = stopped_trip(rules, sector) if sector.party.under_way else None
    if not (trip and trip.stage):
        return where
    leg = trip.stage.leg
    return where._replace(on_route=isinstance(leg.by, Route), bound_for=leg.bound_for)


def _deal(sector: Sector, prefix: str, rows: Sequence[str]) -> int:
    """The index of a row that the log lacks or, failing that, of the one had longest ago."""
    last_had = {entry.text: number for number, entry in enumerate(sector.log)}
    dice = Dice(sector.header.seed, prefix, sector.header.day, len(sector.log))
    order = dice.shuffled(range(len(rows)))
    index = min(order, key=lambda each: last_had.get(prefix + rows[each], -1))
    if prefix + rows[index] in last_had:
        note("The table is used up, so this one has come up before.")
    _remember(sector, prefix + rows[index])
    return index


def _remember(sector: Sector, text: str) -> None:
    sector.log.append(LogEntry(day=sector.header.day, known="hidden", text=text))
