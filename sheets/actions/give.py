"""Giving systems to a faction, or to nobody."""

from collections.abc import Sequence

from sheets.actions.change import ChangeRequest
from sheets.play.find import described, find_named, find_system
from sheets.play.give import give
from sheets.store.draft import Draft
from sheets.support.errors import RequestError
from sheets.support.words import abridged, mid_sentence, one_line


class Give(ChangeRequest[None], frozen=True):
    systems: Sequence[str]
    faction: str = ""  # blank for nobody

    def apply(self, draft: Draft) -> tuple[str, None]:
        sector = draft.sector
        if not self.systems:
            raise RequestError("Choose at least one system to give.")
        by_id = {system.id: system for system in sector.systems}
        systems = [
            by_id.get(each) or find_system(sector, each) for each in dict.fromkeys(self.systems)
        ]
        faction_id, holder = "", "nobody"
        if self.faction:
            faction = find_named(sector, self.faction, "faction", sector.factions)
            faction_id, holder = faction.id, mid_sentence(one_line(faction.name))
        give(sector, systems, faction_id)
        titles = abridged([described(sector, system) for system in systems], 3)
        return f"give {titles} to {holder}", None
