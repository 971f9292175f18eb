"""Finding plots whose roles this map can fill."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from sheets.generator.lore.traits import phenomenon_traits, true_traits
from sheets.generator.setting.context import Context, suits
from sheets.generator.setting.factions import power_of
from sheets.generator.setting.stances import claimants, may_be_opposed
from sheets.model.mentions import mention
from sheets.model.records import Phenomenon, System
from sheets.model.setting import Faction
from sheets.rules.setting import Plot
from sheets.space.index import PointIndex

_THREAD_COUNTS = (3, 3, 4)
_FEWEST_THREADS = 2
_HAZARD_RANGE = 8  # cells from a plot's home to the edge of its hazard
_HAZARDS_CONSIDERED = 12
# How many cells further off a role would rather be cast.
_PORT_REUSED = 14
_POWER_REUSED = 5
_IN_A_HAZARD = 8
_WILD_HELD = 12
_CLOSED = 30
_HIDDEN = 99


class Casting(NamedTuple):
    plot: Plot
    systems: dict[str, System]  # by role
    power: Faction
    rival: Faction
    hazard: Phenomenon | None

    @property
    def facts(self) -> dict[str, str]:
        return {f"@{role}": mention(each) for role, each in self._ids.items()}

    def id_of(self, role: str | None) -> str:
        return self._ids[role] if role else ""

    @property
    def _ids(self) -> dict[str, str]:
        ids = {role: system.id for role, system in self.systems.items()}
        ids |= {"power": self.power.id, "rival": self.rival.id}
        return ids | ({"hazard": self.hazard.id} if self.hazard else {})


def _roles_at_stake(plot: Plot) -> set[str]:
    return {effect.system for effect in plot.effects if effect.system}


class Caster:
    """Casts one region's plots, and spreads them over its ports and powers."""

    def __init__(
        self, context: Context, region: list[System], phenomena: PointIndex[Phenomenon]
    ) -> None:
        self._context = context
        self._phenomena = phenomena
        self._facts = {system.id: context.facts(system) for system in region}
        shuffled = list(context.dice.shuffled(region))
        self._ports = [each for each in shuffled if context.is_port(each)]
        self._wilds = [each for each in shuffled if not context.is_port(each)]
        self._parts: Counter[str] = Counter()  # that each system and faction has played
        self._with_jobs: set[str] = set()
        self._at_stake: set[str] = set()  # the systems that some step passes to other hands

    def castings(self) -> list[Casting]:
        count = self._context.dice.pick(_THREAD_COUNTS)
        castings: list[Casting] = []
        while len(castings) < count and (casting := self._next(castings)):
            castings.append(casting)
            systems = casting.systems
            self._parts.update(each.id for each in systems.values())
            self._parts.update((casting.power.id, casting.rival.id))
            self._with_jobs.update((systems["home"].id, systems["away"].id))
            self._at_stake.update(systems[role].id for role in _roles_at_stake(casting.plot))
        return castings

    def _next(self, cast: list[Casting]) -> Casting | None:
        context, topics = self._context, {each.plot.topic for each in cast}
        plots = context.rules.plots
        names = [
            name
            for name in context.dice.shuffled(list(plots))
            if plots[name].topic not in topics and suits(plots[name].where, context.tone)
        ]

        def order(name: str) -> tuple[int, ...]:
            # The first is built on something that the dice made, and the second sets the tone.
            plot = plots[name]
            is_rootless = not any((plot.home, plot.away, plot.between, plot.wild, plot.hazard))
            is_sober = suits(plot.where, {**context.tone, "sober": ""})
            is_unfit = {0: is_rootless, 1: is_sober}.get(len(cast), False)
            return context.uses[name], name not in context.house, is_unfit

        names.sort(key=order)
        # A port has room for one thread's job, unless there would be too few threads.
        for may_share in (False, True) if len(cast) < _FEWEST_THREADS else (False,):
            for name in names:
                if casting := next(self._ways_to_cast(plots[name], may_share), None):
                    context.uses.update(filter(None, (name, plots[name].motif)))
                    return casting
        return None

    def _ways_to_cast(self, plot: Plot, may_share: bool) -> Iterator[Casting]:
        factions = self._context.factions
        homes = self._held_ports(plot.home, plot.power, may_share)
        for home in self._fit_for(plot, "home", homes):
            hazard = self._hazard(plot, home)
            wilds = [w for w in self._wilds if may_share or not (self._parts[w.id] or w.faction)]
            if hazard:
                wilds = [w for w in wilds if not self._context.surroundings.lies_inside(w, hazard)]
            wild = self._best(self._fit_for(plot, "wild", wilds), plot.wild, [home])
            if not wild or (plot.hazard and not hazard):
                continue
            power = factions[home.faction]
            aways = self._fit_for(plot, "away", self._held_ports(plot.away, plot.rival, may_share))
            for away in sorted(aways, key=lambda each: self._cost(each, [home])):
                rival = factions[away.faction]
                thirds = self._fit_for(plot, "between", self._ports)
                if "contested" in plot.between:  # by these two, that is
                    thirds = [each for each in thirds if claimants(each) == {power.id, rival.id}]
                between = self._best(thirds, plot.between, [home, away, wild])
                if between and may_be_opposed(power, rival):
                    systems = {"home": home, "away": away, "between": between, "wild": wild}
                    yield Casting(plot, systems, power, rival, hazard)

    def _fit_for(self, plot: Plot, role: str, systems: list[System]) -> list[System]:
        """Only one thread may hand over a system, and a capital only if its plot asks for one."""
        if role not in _roles_at_stake(plot):
            return systems
        spared = set(self._at_stake)
        if "capital" not in getattr(plot, role):
            spared.update(faction.capital for faction in self._context.sector.factions)
        return [each for each in systems if each.id not in spared]

    def _held_ports(self, conditions: str, of_holder: str, may_share: bool) -> list[System]:
        context = self._context
        if not (conditions or may_share):
            conditions = "{unless closed}"

        def holder_suits(port: System) -> bool:
            traits = power_of(context, context.factions[port.faction]).traits
            return suits(of_holder, context.tone | dict.fromkeys(traits, ""))

        ports = [
            port
            for port in self._ports
            if port.faction
            and (may_share or port.id not in self._with_jobs)
            and suits(conditions, self._facts[port.id])
            and holder_suits(port)
        ]
        return sorted(ports, key=lambda port: self._cost(port, []))

    def _best(self, systems: list[System], conditions: str, near: list[System]) -> System | None:
        taken = {each.id for each in near}
        suitable = [
            each
            for each in systems
            if each.id not in taken and suits(conditions, self._facts[each.id])
        ]
        return min(suitable, key=lambda each: self._cost(each, near), default=None)

    def _cost(self, system: System, near: list[System]) -> float:
        cells = sum(self._context.distance(system, each) for each in near)
        cells += _PORT_REUSED * self._parts[system.id] + _POWER_REUSED * self._parts[system.faction]
        cells += _IN_A_HAZARD * ("in-hazard" in self._facts[system.id])
        # A plot needs people to come and go.
        cells += _CLOSED * ("closed" in self._facts[system.id])
        cells += _WILD_HELD * bool(system.faction and not self._context.is_port(system))
        return cells + _HIDDEN * (system.known == "hidden")

    def _is_a_short_cut(self, link: Phenomenon, home: System) -> bool:
        distance = self._context.grid.exact_distance
        return any(
            distance(home.at, near) + distance(far, port.at) < distance(home.at, port.at)
            for near, far in (permutations((link.at, link.ends)) if link.ends else ())
            for port in self._ports
        )

    def _hazard(self, plot: Plot, home: System) -> Phenomenon | None:
        if not plot.hazard:
            return None
        context, grid = self._context, self._context.grid
        ways = list(map(grid.flight_along, context.courses[home.id]))
        for each in self._phenomena.nearest(grid.centre(home.at), _HAZARDS_CONSIDERED):
            radius = each.radius or 0
            is_near = grid.exact_distance(home.at, each.at) - radius <= _HAZARD_RANGE
            # Players may read a plot's name for an area, so that must be on their chart.
            if not is_near or (each.known == "hidden" and not each.ends):
                continue
            if context.surroundings.lies_inside(home, each):
                continue  # no ship could be sent into it, or round it
            crossed = any(grid.covers(each.at, radius, cell) for way in ways for cell in way)
            facts = phenomenon_traits(context.rules, each)
            facts |= true_traits(on_route=crossed, short_cut=self._is_a_short_cut(each, home))
            if suits(plot.hazard, context.tone | facts):
                return each
        return None
