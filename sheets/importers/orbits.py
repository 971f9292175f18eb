"""The orbits of an imported system: the worlds that were given, and rolled ones around them."""

from collections.abc import Callable
from itertools import groupby, islice

from sheets.generator.bodies import roll_body, roll_extras
from sheets.importers.draft import Entry, World
from sheets.model.records import Orbit, System, Zone
from sheets.rules.facts import GAS_GIANTS, ecosphere_of
from sheets.rules.schema import Rules
from sheets.support import limits
from sheets.support.dice import Dice

_BELTS = ("pebbles", "boulders", "tumbling-mountains", "planetesimals", "planet-remains")
_OUTWARD: tuple[Zone, ...] = ("inner", "habitable", "outer")
_MOST_INNER_WORLDS = 2  # among those that the user named
_FARTHEST = 100
_ATTEMPTS = 50


class OrbitArranger:
    """Puts what an entry gives in place of the orbits that its system has rolled."""

    def __init__(self, dice: Dice, rules: Rules, entry: Entry, system: System) -> None:
        self._dice = dice
        self._rules = rules
        self._entry = entry
        self._system = system
        self._ecosphere = ecosphere_of(rules, system.stars[0])

    def arrange(self, with_distances: bool) -> None:
        given = self._given()
        planets, belts = self._rolled(given)
        inner = [orbit for orbit in planets if orbit.zone == "inner"]
        beyond = [orbit for orbit in planets if orbit.zone != "inner"]
        beyond = sorted(self._dice.shuffled(beyond), key=lambda orbit: orbit.zone != "habitable")
        orbits = inner + given + beyond
        for belt in belts:
            orbits.insert(self._dice.below(len(orbits) + 1), belt)
        for orbit in orbits:
            orbit.distance = None
            if self._entry.worlds:
                orbit.outpost = ""  # where people live is the user's to say
        if with_distances:
            self._space_out(orbits)
        self._system.orbits = orbits
        self._system.condition = self._system.habitats = ""

    def _given(self) -> list[Orbit]:
        worlds = self._entry.worlds
        for world in worlds:
            if world.kinds:
                world.orbit.kind = self._dice.pick(world.kinds)
                world.orbit.zone = self._zone_for(world.orbit)
        home = self._home(worlds)
        for index, world in enumerate(worlds):
            orbit = world.orbit
            if not world.kinds:
                side = 0 if index < home else 1 if index == home else 2
                orbit.zone = _OUTWARD[side] if self._ecosphere else "outer"
                orbit.kind = self._planet_in(orbit.zone)
            size, moons = orbit.size, orbit.moons
            roll_extras(self._dice, self._rules, orbit)
            if size is not None:
                orbit.size = size if self._rules.bodies[orbit.kind].planet else None
            if world.moons_given:
                orbit.moons = moons
            if world.is_moon:
                orbit.moons, orbit.rings = 0, False
        return [world.orbit for world in worlds]

    def _home(self, worlds: list[World]) -> int:
        """The place of the habitable zone in the list. Worlds of no given kind fall around it."""
        for index, world in enumerate(worlds):
            if world.orbit.uwp or (world.kinds and world.orbit.zone == "habitable"):
                return index
        for index, world in enumerate(worlds[: _MOST_INNER_WORLDS + 1]):
            if world.kinds and world.orbit.zone == "outer":
                return index - 1
        return self._dice.below(min(len(worlds), _MOST_INNER_WORLDS + 1) or 1)

    def _zone_for(self, orbit: Orbit) -> Zone:
        kind = self._rules.bodies[orbit.kind]
        if orbit.population or orbit.people:
            return "habitable"
        if orbit.kind == "asteroid-belt" and not orbit.uwp:
            return "debris"
        if not kind.settled:
            for zone in ("debris", "inner", "outer", "exotic"):
                if any(row.result == orbit.kind for row in self._rules.tables[zone].numbered_rows):
                    return zone
        return "habitable" if self._ecosphere else "outer"

    def _rolled(self, given: list[Orbit]) -> tuple[list[Orbit], list[Orbit]]:
        """The rolled planets and belts that contradict nothing, made up to the counts given."""
        entry = self._entry
        rolled = [orbit for orbit in self._system.orbits if self._is_plain(orbit)]
        if given:
            rolled = [orbit for orbit in rolled if orbit.zone != "habitable"]
        given_belts = sum(orbit.zone == "debris" for orbit in given)
        given_giants = sum(orbit.kind in GAS_GIANTS for orbit in given)
        room = limits.ORBITS_IN_A_SYSTEM - len(given)

        belts = [orbit for orbit in rolled if orbit.zone == "debris"]
        if entry.belts is not None:
            belts = [self._new("debris", _BELTS) for _ in range(entry.belts - given_belts)]
        giants = [orbit for orbit in rolled if orbit.kind in GAS_GIANTS]
        others = [orbit for orbit in rolled if orbit.zone != "debris" and orbit not in giants]
        wanted = None if entry.planets is None else entry.planets - len(given) + given_belts
        if entry.gas_giants is not None:
            missing = entry.gas_giants - given_giants
            giants = self._made_up(giants, missing, lambda: self._new("outer", GAS_GIANTS))
        elif wanted is not None:
            giants = giants[: max(0, wanted)]
        if wanted is not None:
            others.sort(key=lambda orbit: orbit.zone != "habitable")
            others = self._made_up(others, wanted - len(giants), self._new_planet)
        if entry.belts is None:
            belts = belts[: max(0, room - len(giants) - len(others))]
        return (giants + others)[: room - len(belts)], belts

    def _is_plain(self, orbit: Orbit) -> bool:
        """Whether it counts as just one planet or one belt, so that counts can hold."""
        kind = self._rules.bodies[orbit.kind]
        if kind.exotic or kind.count or orbit.zone == "exotic":
            return False
        return kind.planet != (orbit.zone == "debris")

    @staticmethod
    def _made_up(orbits: list[Orbit], count: int, another: Callable[[], Orbit]) -> list[Orbit]:
        return orbits[: max(0, count)] + [another() for _ in range(count - len(orbits))]

    def _new_planet(self) -> Orbit:
        zone: Zone = "inner" if self._ecosphere and self._dice.chance(40) else "outer"
        return self._new(zone, (self._planet_in(zone, may_be_giant=False),))

    def _new(self, zone: Zone, kinds: tuple[str, ...]) -> Orbit:
        orbit = Orbit(zone=zone, kind=self._dice.pick(kinds))
        roll_extras(self._dice, self._rules, orbit)
        return orbit

    def _planet_in(self, zone: Zone, may_be_giant: bool = True) -> str:
        may_be_giant = may_be_giant and self._entry.gas_giants is None
        for _ in range(_ATTEMPTS):
            kind = roll_body(self._dice, self._rules, zone).result
            is_pair = kind == "contra-worlds"
            fits = not is_pair and (may_be_giant or kind not in GAS_GIANTS)
            if fits and self._is_plain(Orbit(zone=zone, kind=kind)):
                return kind
        return "rocky-world"

    def _space_out(self, orbits: list[Orbit]) -> None:
        """Give each orbit a distance inside its zone or, if that can't be done, give none."""
        near, far = self._ecosphere or (0, 0)
        spans = {
            "inner": range(1, min(near, _FARTHEST + 1)),
            "habitable": range(max(1, near), min(far, _FARTHEST) + 1),
            "outer": range(far + 1, _FARTHEST + 1),
        }
        # A belt lies in the zone of the next planet out.
        zones: list[Zone] = []
        for orbit in reversed(orbits):
            zones.append(orbit.zone if orbit.zone in spans else zones[-1] if zones else "outer")
        distances = []
        for zone, run in groupby(reversed(zones)):
            distances += sorted(islice(self._dice.shuffled(spans[zone]), len(list(run))))
        if len(distances) == len(orbits) and distances == sorted(set(distances)):
            for orbit, distance in zip(orbits, distances, strict=True):
                orbit.distance = distance
