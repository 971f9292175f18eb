"""The real places, people and powers around a system or phenomenon, for hooks to point to."""

from collections import defaultdict
from functools import cached_property
from typing import get_args

from sheets.generator.lore.traits import is_harmful, is_poor_contact, worst_damage
from sheets.generator.network import neighbours_by_route
from sheets.model.mentions import mention
from sheets.model.records import Phenomenon, Sector, System
from sheets.model.setting import Attitude, Faction, Stance
from sheets.rules.facts import is_settled
from sheets.rules.load import setting_rules
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.space.index import BoxIndex, PointIndex, square_around

NEAR = 3  # cells from the edge of an area, or from the mouth of a wormhole
_BUCKET = 16
_ATTITUDES = get_args(Attitude)  # warmest first


class PhenomenonIndex:
    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._rules = rules
        self._grid = grid = sector.grid
        self._boxes: BoxIndex[Phenomenon] = BoxIndex(_BUCKET)
        widest = max(grid.width, grid.height)
        for phenomenon in sector.phenomena:
            reach = min(phenomenon.radius or 0, widest) + NEAR + 1
            for cell in self._centres(phenomenon):
                self._boxes.add(square_around(grid.centre(cell), reach), phenomenon)

    def gate_near(self, cell: Cell, reach: int = NEAR) -> Phenomenon | None:
        """A wormhole or vortex with a mouth close by."""
        for each in self._around(cell):
            mouths = self._centres(each) if each.ends else []
            if any(self._grid.distance(at, cell) <= reach for at in mouths):
                return each
        return None

    def areas_near(self, cell: Cell, reach: int = NEAR) -> list[tuple[Phenomenon, bool]]:
        """Each with whether the cell lies inside it. Those come first, and the worst of them."""
        grid = self._grid
        areas = [
            (each, grid.covers(each.at, each.radius, cell))
            for each in self._around(cell)
            if each.radius is not None and grid.covers(each.at, each.radius + reach, cell)
        ]
        areas.sort(key=lambda pair: (not pair[1], -worst_damage(self._rules, pair[0]), pair[0].at))
        return areas

    def _around(self, cell: Cell) -> list[Phenomenon]:
        return self._boxes.touching(square_around(self._grid.centre(cell), 0))

    def _centres(self, phenomenon: Phenomenon) -> list[Cell]:
        """The middle of an area, or those mouths of a wormhole that are on the map."""
        return [
            cell for cell in (phenomenon.at, phenomenon.ends) if cell and self._grid.holds(cell)
        ]


class Surroundings:
    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._rules = rules
        self._grid = grid = sector.grid
        located = [(grid.centre(system.at), system) for system in sector.systems]
        self._systems = PointIndex(located)
        self._markets = PointIndex(pair for pair in located if is_settled(rules, pair[1]))
        self._held = PointIndex(pair for pair in located if pair[1].faction)

        self._routes = neighbours_by_route(sector.routes)

        self._people = sector.people
        self._factions = {faction.id: faction for faction in sector.factions}
        self._phenomena = PhenomenonIndex(rules, sector)

    def of_system(self, system: System) -> dict[str, str]:
        places = {"system": system.id} | self._systems_near(system.at, system)
        if routes := self._routes.get(system.id):
            places["route"] = routes[system.rerolls % len(routes)]
        if gate := self.gate_near(system):
            places["gate"] = gate.id
        for area, is_inside in self.areas_near(system):
            if is_inside:
                places.setdefault("shroud", area.id)
            else:
                places.setdefault("storm" if is_harmful(self._rules, area) else "nebula", area.id)
        return as_mentions(places)

    def of_phenomenon(self, phenomenon: Phenomenon) -> dict[str, str]:
        places = {"phenomenon": phenomenon.id} | self._systems_near(phenomenon.at, None)
        nearest = self._systems.nearest(self._grid.centre(phenomenon.at), 1)
        if nearest and self.lies_inside(nearest[0], phenomenon):
            places["system"] = nearest[0].id
        return as_mentions(places)

    def gate_near(self, system: System, reach: int = NEAR) -> Phenomenon | None:
        return self._phenomena.gate_near(system.at, reach)

    def areas_near(self, system: System) -> list[tuple[Phenomenon, bool]]:
        return self._phenomena.areas_near(system.at)

    def lies_inside(self, system: System, phenomenon: Phenomenon) -> bool:
        radius = phenomenon.radius
        return radius is not None and self._grid.covers(phenomenon.at, radius, system.at)

    @cached_property
    def _contacts(self) -> dict[str, list[str]]:
        """By system, the people who are free to want an errand run."""
        if not self._people:  # which spares a sector with no setting from loading its themes
            return {}
        rules, contacts = setting_rules(self._rules), defaultdict(list)
        for person in self._people:
            if not is_poor_contact(rules, person):
                contacts[person.system].append(person.id)
        return contacts

    def _systems_near(self, cell: Cell, itself: System | None) -> dict[str, str]:
        places = {}
        for role, index in (("neighbour", self._systems), ("market", self._markets)):
            others = [
                each for each in index.nearest(self._grid.centre(cell), 2) if each is not itself
            ]
            if others:
                places[role] = others[0].id
        if people := self._contacts.get(places.get("market", "")):
            places["@contact"] = people[sum(cell) % len(people)]
        return places | self._powers_near(cell)

    def _powers_near(self, cell: Cell) -> dict[str, str]:
        """The holder of the nearest system that has one, and the power that it likes least."""
        held = self._held.nearest(self._grid.centre(cell), 1)
        if not held:
            return {}
        power = self._factions[held[0].faction]
        worst = coldest_stance(power)
        return {"@power": power.id, "@rival": worst.towards if worst else ""}


def coldest_stance(faction: Faction) -> Stance | None:
    return max(faction.stances, key=lambda each: _ATTITUDES.index(each.attitude), default=None)


def as_mentions(places: dict[str, str]) -> dict[str, str]:
    return {role: mention(place_id) for role, place_id in places.items() if place_id}
