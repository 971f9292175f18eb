"""The few choices that the app offers for a new sector."""

from typing import Literal

import msgspec

from sheets.actions.new import RollChoices
from sheets.model.records import GridShape, RuleSet, Spread

_CANDIDATES = 6
# The map's size, and its systems.
_SIZES = {"small": ((24, 26), 24), "usual": ((36, 40), 55), "large": ((56, 60), 128)}
_SYSTEMS_TO_A_PORT = 8


class NewChoices(msgspec.Struct, frozen=True):
    name: str | None = None
    size: Literal["small", "usual", "large"] = "usual"
    rules: RuleSet = "frontier"
    grid: GridShape = "square"
    spread: Spread = "even"
    factions: int | None = None
    seed: str = ""  # of the user's own
    deal: str = ""  # one that was invented, and is in the address so that Back finds the same six

    @property
    def seeds(self) -> list[str]:
        first = self.seed.strip() or self.deal
        return [first, *(f"{first}-{n}" for n in range(2, _CANDIDATES + 1))] if first else []

    def roll(self, seed: str) -> RollChoices:
        size, systems = _SIZES[self.size]
        return RollChoices(
            seed=seed,
            name=self.name,
            rules=self.rules,
            size=size,
            grid=self.grid,
            systems=systems,
            min_settled=systems // _SYSTEMS_TO_A_PORT,
            factions=self.factions,
            spread=self.spread,
        )
