"""What every step of a setting shares: the sector, the dice, new ids, and the facts of the map."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from sheets.generator.lore.nearby import Surroundings
from sheets.generator.lore.traits import (
    CLOSED_KINDS,
    contents_traits,
    is_contested,
    is_harmful,
    sector_traits,
    system_traits,
    true_traits,
    world_traits,
)
from sheets.generator.lore.writer import Writer
from sheets.generator.network import bridges, neighbours_by_route
from sheets.model.keys import keys_of
from sheets.model.mentions import mention, names_in, taken_ids
from sheets.model.records import Feature, Orbit, Sector, System
from sheets.model.setting import FRIENDLY, Faction, Job, Person
from sheets.rules.facts import chief_world, has_station
from sheets.rules.load import setting_rules, standard_setting
from sheets.rules.phrases import Facts, parsed
from sheets.rules.schema import Rules
from sheets.rules.sections import entries_of
from sheets.space.grid import Cell
from sheets.space.index import PointIndex
from sheets.support import limits
from sheets.support.dice import Dice
from sheets.support.words import one_line, plain_name

_CROSSROADS = 3
_NEIGHBOURS = 3  # among which an open port is preferred
_PORTS_CONSIDERED = 12
_NAMING_ATTEMPTS = 20
_LONGEST_NAME = limits.NAME_LENGTH - len(" 99999")


def suits(conditions: str, facts: Facts) -> bool:
    return parsed(conditions).suits(facts)


def _own_entries(rules: Rules) -> set[str]:
    """The names of the house's themes, plots and powers, less any that it only repeats."""
    return {
        name
        for section in ("theme", "plot", "power")
        for name, entry in entries_of(rules, section).items()
        if entry != entries_of(standard_setting(), section).get(name)
    }


def _open_chief(rules: Rules, system: System) -> Orbit | None:
    world = chief_world(rules, system)
    return None if world and world.known in ("hidden", "charted") else world


class Context:
    """Stars, orbits and populations must be settled before it is made, since it remembers them."""

    def __init__(self, rules: Rules, sector: Sector, dice: Dice) -> None:
        self.house = _own_entries(rules)
        self.rules = setting_rules(rules)
        self.sector = sector
        self.grid = sector.grid
        self.dice = dice
        self.writer = Writer(self.rules, dice)
        self.tone = sector_traits(sector.header)
        self.systems = {system.id: system for system in sector.systems}
        self.factions = {faction.id: faction for faction in sector.factions}
        self.people: dict[str, list[Person]] = defaultdict(list)
        self.jobs: dict[str, list[Job]] = defaultdict(list)
        for person in sector.people:
            self.people[person.system].append(person)
        for job in sector.jobs:
            self.jobs[job.system].append(job)
        self.routes = neighbours_by_route(sector.routes)
        self.courses: dict[str, list[list[Cell]]] = defaultdict(list)  # of the routes from each
        for route in sector.routes:
            course = [self.systems[route.start].at, *route.via, self.systems[route.end].at]
            self.courses[route.start].append(course)
            self.courses[route.end].append(course[::-1])
        # Without a settled world, it is a port if it has been rolled or typed as one.
        self._stations = {each.id for each in sector.systems if has_station(each)}
        self.richest: set[str] = set()
        self.uses: Counter[str] = Counter()  # of themes, plots and powers, by name

        self._names = {plain_name(name) for name in names_in(sector).values()}
        self._ids = taken_ids(sector)
        self._numbers: Counter[str] = Counter()
        self._chiefs = {each.id: _open_chief(rules, each) for each in sector.systems}
        self._nearest_ports: dict[str, list[System]] = {}
        self._natures: dict[str, dict[str, str]] = {}

    def new_id(self, heading: str) -> str:
        pattern = keys_of(Sector)[heading].id_pattern
        while True:
            self._numbers[heading] += 1
            if (candidate := pattern.format(self._numbers[heading])) not in self._ids:
                return candidate

    def unique_name(self, propose: Callable[[], str]) -> str:
        """The first that nothing has yet or, failing that, one with a number."""
        for _ in range(_NAMING_ATTEMPTS):
            name = one_line(propose())[:_LONGEST_NAME]
            if name and self._claim(name):
                return name
        name = name or "Nameless"
        while True:
            self._numbers[name] += 1
            if self._claim(numbered := f"{name} {self._numbers[name] + 1}"):
                return numbered

    def _claim(self, name: str) -> bool:
        is_free = plain_name(name) not in self._names
        self._names.add(plain_name(name))
        return is_free

    def chief(self, system: System) -> Orbit | None:
        """Not one that is held back, since the players can read what is written of its port."""
        return self._chiefs[system.id]

    def population(self, system: System) -> int:
        return sum(orbit.population or 0 for orbit in system.orbits)

    def is_port(self, system: System) -> bool:
        return system.id in self._stations or self.chief(system) is not None

    def is_closed(self, system: System) -> bool:
        world = self.chief(system)
        return world is not None and world.kind in CLOSED_KINDS

    def distance(self, one: System, other: System) -> float:
        return self.grid.exact_distance(one.at, other.at)

    def nearest_ports(self, system: System, count: int = _PORTS_CONSIDERED) -> list[System]:
        if system.id not in self._nearest_ports:
            found = self._ports.nearest(self.grid.centre(system.at), _PORTS_CONSIDERED + 1)
            self._nearest_ports[system.id] = [each for each in found if each is not system]
        return self._nearest_ports[system.id][:count]

    def nearest_wilds(self, system: System, count: int) -> list[System]:
        return self._wilds.nearest(self.grid.centre(system.at), count)

    def facts(self, system: System) -> dict[str, str]:
        """All that a line may assume of a system, and the names that it may use."""
        facts = dict(self._nature(system))
        if self.is_port(system):
            facts |= self._port_traits(system) | self._partners(system)
        return facts

    def _nature(self, system: System) -> dict[str, str]:
        """The facts that no step of a setting changes, unless it makes the system a port."""
        if system.id not in self._natures:
            rules = self.rules
            nature = self.tone | system_traits(rules, system) | contents_traits(rules, system)
            nearby = self._phenomena(system) if self.is_port(system) else {}
            self._natures[system.id] = nature | nearby | {"@here": mention(system.id)}
        return self._natures[system.id]

    def _port_traits(self, port: System) -> dict[str, str]:
        world, holder = self.chief(port), self.factions.get(port.faction)
        routes = len(self.routes.get(port.id, ()))
        traits = {world.kind: ""} | world_traits(self.rules, world) if world else {"station": ""}
        traits |= true_traits(
            sparse="sparse" in traits or not world,
            held=holder,
            capital=holder and holder.capital == port.id,
            free=not holder,
            contested=is_contested(port),
            crossroads=routes >= _CROSSROADS,
            dead_end=routes == 1,
            bridge=port.id in self._bridges,
            richest=port.id in self.richest,
        )
        is_busy = traits.keys() & {"teeming", "capital", "crossroads"}
        traits |= true_traits(strict="closed" in traits, busy=is_busy)
        for name in port.themes:
            theme = self.rules.themes.get(name)
            traits |= dict.fromkeys(theme.traits if theme else (), "")
        return traits

    def _phenomena(self, port: System) -> dict[str, str]:
        """Only those that everyone knows of, since players read some of these lines."""
        facts: dict[str, str] = {}
        for area, is_inside in self.surroundings.areas_near(port):
            if area.known != "hidden":
                harmful = is_harmful(self.rules, area)
                facts.setdefault("@hazard" if harmful else "@nebula", mention(area.id))
                facts |= true_traits(in_hazard=harmful and is_inside)
        return facts

    def _partners(self, port: System) -> dict[str, str]:
        ids = {"@holder": port.faction, "@rival": self._rival_of(port)}
        if nearest := self.nearest_ports(port, _NEIGHBOURS):
            ids["@port"] = min(nearest, key=self.is_closed).id
        facts = {fact: mention(each) for fact, each in ids.items() if each}
        for good in reversed(port.goods):
            facts["@export" if good.side == "sells" else "@import"] = good.name
        return facts

    def _rival_of(self, port: System) -> str:
        """The nearest power that doesn't hold it, and is no friend of the one that does."""
        stances = self.factions[port.faction].stances if port.faction else []
        friends = {port.faction, *(each.towards for each in stances if each.attitude in FRIENDLY)}
        claimants = [claim.faction for claim in port.claims]
        holders = [each.faction for each in self.nearest_ports(port)]
        others = (*claimants, *holders, *(faction.id for faction in self.sector.factions[:2]))
        return next((each for each in others if each and each not in friends), "")

    def add_faction(self, faction: Faction) -> None:
        self.sector.factions.append(faction)
        self.factions[faction.id] = faction

    def add_station(self, system: System) -> None:
        self._stations.add(system.id)
        if not any(feature.kind == "station" for feature in system.features):
            name = self.unique_name(lambda: self.writer.phrase("station-name", self.tone))
            system.features = [*system.features, Feature(name=name, kind="station")]
        self._natures.pop(system.id, None)

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings(self.rules, self.sector)

    @cached_property
    def _bridges(self) -> set[str]:
        return bridges(self.routes)

    @cached_property
    def _ports(self) -> PointIndex[System]:
        return self._index(filter(self.is_port, self.sector.systems))

    @cached_property
    def _wilds(self) -> PointIndex[System]:
        return self._index(each for each in self.sector.systems if not self.is_port(each))

    def _index(self, systems: Iterable[System]) -> PointIndex[System]:
        return PointIndex((self.grid.centre(each.at), each) for each in systems)
