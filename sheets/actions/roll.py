"""Rolling an encounter or a rumour at the table."""

from sheets.actions.change import ChangeRequest
from sheets.actions.holders import holders_of
from sheets.model.mentions import names_in, with_names
from sheets.model.records import Sector
from sheets.model.tree import part_id
from sheets.play.find import described
from sheets.play.legs import stop_at
from sheets.play.party_trip import not_on_the_map
from sheets.play.roll import roll_encounter, roll_rumour
from sheets.rules.load import rules_of
from sheets.store.draft import Draft
from sheets.support.errors import SheetsError
from sheets.support.terms import command
from sheets.support.words import one_line
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact, facts_of
from sheets.view.entries.situation import behind_rumour
from sheets.view.sector import view_of
from sheets.view.types import RumourView, SectorView


class RollEncounter(ChangeRequest[list[Part]], frozen=True):
    def apply(self, draft: Draft) -> tuple[str, list[Part]]:
        sector, at = draft.sector, draft.sector.party.at
        if at is None:
            raise not_on_the_map()
        text = roll_encounter(rules_of(sector), sector, at, holders_of(sector))
        where = described(sector, stop_at(sector, at))
        fact = Fact("", [one_line(with_names(text, names_in(sector)))], secret=True)
        return f"roll an encounter at {where}", [Part(f"Encounter at {where}", [fact])]


class RollRumour(ChangeRequest[list[Part]], frozen=True):
    """Only the words to read aloud are not marked secret."""

    def apply(self, draft: Draft) -> tuple[str, list[Part]]:
        sector = draft.sector
        if not any(one_line(each.text) for each in sector.rumours):
            raise SheetsError(
                f"This sector has no rumours. Add one, or roll some with {command('fill')}."
            )
        view = view_of(sector, "referee", own_pages=False)
        records = {part_id("", "rumour", n): each for n, each in enumerate(sector.rumours, 1)}
        table = _table_at_hand(sector, view)
        rumour = table[roll_rumour(sector, [records[each.id] for each in table])]
        facts = [
            *facts_of(view, {"": rumour.text}),
            Fact("", ["It is true." if rumour.true else "It is false."], secret=True),
            *(fact._replace(secret=True) for fact in behind_rumour(view, rumour)),
        ]
        return "roll a rumour", [Part("Rumour", facts)]


def _table_at_hand(sector: Sector, view: SectorView) -> list[RumourView]:
    """That of the party's region, with the rumours of no region. Failing that, every table."""
    regions, at = view.regions, sector.party.at
    if at and view.systems:
        (nearest,) = view.system_index.nearest(view.grid.centre(at), 1)
        local = [each for each in regions if nearest in each.systems or not each.name]
        regions = local if any(each.rumours for each in local) else regions
    return [rumour for region in regions for rumour in region.rumours]
