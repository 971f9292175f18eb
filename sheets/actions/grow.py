"""Making the map larger."""

from collections.abc import Sequence
from typing import Annotated

import msgspec

from sheets.actions.change import ChangeRequest
from sheets.actions.holders import holders_of
from sheets.generator.strip import Strip
from sheets.model.records import Place, Sector
from sheets.play.find import described, mouths_in, span
from sheets.play.grow import MapSide, grow, lines
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from sheets.store.draft import Draft
from sheets.support.errors import RequestError, note
from sheets.support.words import abridged, one_line
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact

_PLACES_LISTED = 12


class Grow(ChangeRequest[list[Part]], frozen=True):
    side: MapSide
    cells: Annotated[int, msgspec.Meta(ge=1)]
    populate: bool = True

    def apply(self, draft: Draft) -> tuple[str, list[Part]]:
        if self.cells < 1:
            raise RequestError("The map must grow by 1 cell or more.")
        sector, rules = draft.sector, rules_of(draft.sector)
        strip = grow(sector, self.side, self.cells)
        grid = sector.grid
        for mouth in mouths_in(sector):
            if mouth.link and strip.holds(mouth.at):
                name = one_line(mouth.link.name)
                note(
                    f"The far mouth of {name} is now on the map, at {mouth.label}.",
                    id=mouth.link.id,
                )
        routes = len(sector.routes)
        if self.populate:
            Strip(sector, strip).populate(rules, holders_of(sector))

        systems = [each for each in sector.systems if strip.holds(each.at)]
        facts = [
            Fact("Size", [f"{grid.width} × {grid.height} {grid.cells_name}"]),
            Fact("New space", [span(grid, strip)]),
            *_listing(sector, "Settled", [each for each in systems if is_settled(rules, each)]),
            *_listing(
                sector, "Unsettled", [each for each in systems if not is_settled(rules, each)]
            ),
            *_listing(sector, "Phenomena", [p for p in sector.phenomena if strip.holds(p.at)]),
        ]
        if len(sector.routes) > routes:
            facts.append(Fact("New routes", [f"{len(sector.routes) - routes:,}"]))
        added = strip.columns if self.side in ("left", "right") else strip.rows
        growth = f"{lines(self.side, len(added))} at the {self.side}"
        return f"grow the map by {growth}", [Part(f"The map has grown by {growth}", facts)]


def _listing(sector: Sector, label: str, places: Sequence[Place]) -> list[Fact]:
    names = [described(sector, place) for place in places]
    return [Fact(label, [abridged(names, _PLACES_LISTED)])] if names else []
