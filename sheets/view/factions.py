"""The powers, and what each holds and claims."""

from collections.abc import Mapping

from sheets.model.records import Sector
from sheets.support.words import one_line, printable
from sheets.view.heraldry import looks_of
from sheets.view.keys import Keys
from sheets.view.types import FactionView, StanceView, SystemView


def faction_views(
    sector: Sector, systems: Mapping[str, SystemView], keys: Keys
) -> dict[str, FactionView]:
    """By id. Each system is told who holds it and who claims it."""
    looks = looks_of(sector.factions)
    factions = {}
    for faction in sector.factions:
        colour, shield, emblem = looks[faction.id]
        factions[faction.id] = FactionView(
            id=faction.id,
            key=keys.numbered("faction"),
            name=one_line(faction.name),
            known=faction.known,
            revealed=faction.revealed,
            colour=colour,
            shield=shield,
            emblem=emblem,
            kind=one_line(faction.kind),
            code=one_line(faction.code),
            borders=[border.cells for border in faction.borders],
            name_at=faction.name_at,
            scattered=faction.scattered,
            capital=systems.get(faction.capital),
            description=printable(faction.description),
            aim=one_line(faction.aim),
            means=one_line(faction.means),
            notes=printable(faction.notes),
            secret=printable(faction.secret),
        )
    for faction in sector.factions:
        factions[faction.id].stances = [
            StanceView(
                towards=factions[each.towards], attitude=each.attitude, text=one_line(each.text)
            )
            for each in faction.stances
            if each.towards in factions
        ]
    _add_holdings(sector, systems, factions)
    return factions


def _add_holdings(
    sector: Sector, systems: Mapping[str, SystemView], factions: Mapping[str, FactionView]
) -> None:
    for system in sorted(sector.systems, key=lambda system: system.at):
        shown = systems[system.id]
        shown.faction = factions.get(system.faction)
        if shown.faction:
            shown.faction.systems.append(shown)
            shown.is_capital = shown.faction.capital is shown
        for claimant in dict.fromkeys(claim.faction for claim in system.claims):
            if claimant in factions and claimant != system.faction:
                shown.claims.append(factions[claimant])
                factions[claimant].claims.append(shown)
