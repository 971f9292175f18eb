"""Rolling a new system or phenomenon in a chosen cell. Each gives its id."""

from sheets.actions.change import ChangeRequest
from sheets.actions.holders import holders_of
from sheets.generator.additions import add_phenomenon, add_system
from sheets.model.mentions import names_in
from sheets.model.records import Sector
from sheets.model.values import WrongValueError, one_of
from sheets.play.find import described, off_the_map
from sheets.rules.load import rules_of
from sheets.space.grid import Cell
from sheets.store.draft import Draft
from sheets.support.errors import SheetsError, note
from sheets.support.words import listed, mid_sentence, one_line


class AddSystem(ChangeRequest[str], frozen=True):
    at: Cell
    settled: bool = False  # without this, it is as the dice fall

    def apply(self, draft: Draft) -> tuple[str, str]:
        sector = draft.sector
        _check_cell(sector, self.at)
        if other := next((each for each in sector.systems if each.at == self.at), None):
            empty = f"an empty {sector.grid.cell_name}"
            raise SheetsError(f"{described(sector, other)} is there already. Choose {empty}.")
        holder, routes = holders_of(sector).get(self.at, ""), len(sector.routes)
        system = add_system(rules_of(sector), sector, self.at, holder, self.settled)
        names = {each: one_line(name) for each, name in names_in(sector).items()}
        if holder:
            note(
                f"It is held by {mid_sentence(names[holder])}, in whose space it lies.",
                id=system.id,
            )
        if joined := [names[route.start] for route in sector.routes[routes:]]:
            note(f"It is joined by route to {listed(joined)}.", id=system.id)
        return f"add {described(sector, system)}", system.id


class AddPhenomenon(ChangeRequest[str], frozen=True):
    at: Cell
    kind: str = ""  # rolled, if it is blank

    def apply(self, draft: Draft) -> tuple[str, str]:
        sector, rules = draft.sector, rules_of(draft.sector)
        _check_cell(sector, self.at)
        kind = one_line(self.kind)
        try:
            kind = kind and one_of(rules.phenomena, kind, "a kind of phenomenon")
        except WrongValueError as error:
            raise SheetsError(f"`{kind}` {error}") from error
        phenomenon = add_phenomenon(rules, sector, self.at, kind)
        if phenomenon.known == "hidden":
            note("Like all of its kind, it starts hidden from the players.", id=phenomenon.id)
        if phenomenon.ends and not sector.grid.holds(phenomenon.ends):
            note("Its far mouth is off the map.", id=phenomenon.id)
        return f"add {described(sector, phenomenon)}", phenomenon.id


def _check_cell(sector: Sector, cell: Cell) -> None:
    if not sector.grid.holds(cell):
        raise off_the_map(sector.grid, f"That {sector.grid.cell_name}")
