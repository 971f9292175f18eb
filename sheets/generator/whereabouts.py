"""What is true of the place where a ship is, and the real things that an encounter can name."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple, TypeVar

from sheets.generator.lore.nearby import NEAR, PhenomenonIndex, as_mentions, coldest_stance
from sheets.generator.lore.traits import (
    CLOSED_KINDS,
    contents_traits,
    is_contested,
    is_harmful,
    phenomenon_traits,
    sector_traits,
    system_traits,
    true_traits,
)
from sheets.model.records import Phenomenon, Sector, System
from sheets.model.setting import FRIENDLY, Faction, Job, Person, Side, Thread
from sheets.rules.facts import chief_world, has_station
from sheets.rules.load import powers_in
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.space.index import PointIndex, square_around
from sheets.support.dice import Dice
from sheets.support.words import folded, one_line

T = TypeVar("T")

_BESIDE = 1  # cells from the edge of an area, or from a mouth
_DAYS_OUT = 3  # the farthest that a port's boats go
_EARSHOT = 6  # cells within which a ship hears of a clue, a job or a quarrel


class Whereabouts(NamedTuple):
    day: int
    at: Cell
    holder: str = ""  # the id of the faction whose territory the cell is in
    on_route: bool = False
    crossed_border: bool = False  # the ship entered that territory today
    bound_for: str = ""  # the id of the system that the leg ends at


class Lookout:
    """Indexes the sector once, so that each look around costs the same in a sector of any size."""

    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._rules = rules
        self._grid = sector.grid
        self._pace = sector.pace
        # To a ship that jumps, the next cell is as far off as any other.
        self._beside = 0 if self._pace.jump else _BESIDE
        self._always = sector_traits(sector.header) | true_traits(jumps=self._pace.jump)
        self._systems = {system.id: system for system in sector.systems}
        self._stars = {system.at: system for system in sector.systems}
        self._factions = {faction.id: faction for faction in sector.factions}
        self._phenomena = PhenomenonIndex(rules, sector)

        self._locals: dict[str, list[Person]] = defaultdict(list)  # by system
        self._insiders: dict[str, list[Person]] = defaultdict(list)  # by thread
        for person in sector.people:
            if person.thread:
                self._insiders[person.thread].append(person)
            else:
                self._locals[person.system].append(person)

        systems = sector.systems
        self._ports = self._index((each.id, each) for each in systems if self._is_open_port(each))
        self._held = self._index((each.id, each) for each in systems if each.faction)
        self._contested = self._index((each.id, each) for each in systems if is_contested(each))
        self._clues = self._index(
            (clue.system, (thread, clue))
            for thread in filter(_is_running, sector.threads)
            for clue in thread.clues
        )
        self._jobs = self._index(
            (_where_it_matters(job), job) for job in sector.jobs if not job.outcome
        )

    def facts(self, where: Whereabouts, dice: Dice, resting: Container[str] = ()) -> dict[str, str]:
        """Where several people, goods or clues would do, the dice choose.

        `resting` has the ids, in lower case, of threads and jobs that are to be left out.
        """
        star = self._star(where.at)
        around = (
            self._port(where, dice)
            | self._destination(where, dice)
            | self._powers(where)
            | self._dispute(where.at, dice)
            | self._phenomenon(where.at, dice)
            | self._thread(where.at, dice, resting)
            | self._job(where.at, dice, resting)
        )
        # The ship's own system plays no other part: nobody there wants a lift to it.
        elsewhere = {fact: text for fact, text in around.items() if text != star.get("@here")}
        return self._always | true_traits(lane=where.on_route) | star | elsewhere

    def _star(self, at: Cell) -> dict[str, str]:
        system = self._stars.get(at)
        if not system:
            return {}
        rules = self._rules
        traits = system_traits(rules, system) | contents_traits(rules, system)
        # An Oort cloud is a kind of belt too. Here it must mean the phenomenon.
        facts = {trait: "" for trait in traits if trait not in rules.phenomena}
        holder = self._factions.get(system.faction)
        facts |= true_traits(
            wild=not (self._is_port(system) or system.bases or system.habitats),
            closed=self._is_closed(system),
            capital=holder and holder.capital == system.id,
            contested=is_contested(system),
            red_zone=system.travel_zone == "red",
            amber_zone=system.travel_zone == "amber",
        )
        return facts | as_mentions({"@here": system.id})

    def _port(self, where: Whereabouts, dice: Dice) -> dict[str, str]:
        nearest = self._ports.nearest(self._grid.centre(where.at), 1)
        if not nearest:
            return {}
        port = nearest[0]
        contact = _any(dice, self._locals.get(port.id, []))
        return (
            as_mentions({"@port": port.id, "@contact": contact.id if contact else ""})
            | _good(dice, port, "sells", "@export")
            | _good(dice, port, "buys", "@import")
            | true_traits(
                at_port=port.at == where.at,
                near_port=self._meets_boats_of(port, where.at),
                arriving=port.id == where.bound_for,
            )
        )

    def _meets_boats_of(self, port: System, at: Cell) -> bool:
        distance = self._grid.distance(at, port.at)
        if self._pace.jump:
            return distance == 0
        return distance <= NEAR and self._pace.days_for(distance) <= _DAYS_OUT

    def _destination(self, where: Whereabouts, dice: Dice) -> dict[str, str]:
        system = self._systems.get(where.bound_for)
        if not system or system.at == where.at:
            return {}
        facts = as_mentions({"@bound": system.id})
        if self._is_open_port(system):
            facts |= true_traits(bound_for_port=True) | _good(dice, system, "buys", "@wanted")
        return facts

    def _powers(self, where: Whereabouts) -> dict[str, str]:
        holder = self._factions.get(where.holder)
        facts = true_traits(free=not holder, held=holder, border=holder and where.crossed_border)
        power = holder or self._nearest_power(where.at)
        if not power:
            return facts
        ids = {"@holder": holder.id if holder else "", "@power": power.id}
        ids["@capital"] = power.capital
        stance = coldest_stance(power)
        if stance and stance.attitude not in (*FRIENDLY, "neutral"):
            ids["@rival"] = stance.towards
            neighbours = {system.faction for system in self._in_earshot(self._held, where.at)}
            facts |= true_traits(
                near_rival=stance.towards in neighbours, hostile=stance.attitude == "hostile"
            )
        return facts | as_mentions(ids) | (self._traits_of(holder) if holder else {})

    def _nearest_power(self, at: Cell) -> Faction | None:
        nearest = self._held.nearest(self._grid.centre(at), 1)
        return self._factions.get(nearest[0].faction) if nearest else None

    def _traits_of(self, faction: Faction) -> dict[str, str]:
        for power in powers_in(self._rules).values():
            if folded(power.label) == folded(faction.kind):
                return dict.fromkeys(power.traits, "")
        return {}

    def _dispute(self, at: Cell, dice: Dice) -> dict[str, str]:
        nearby = self._in_earshot(self._contested, at)
        if not nearby:
            return {}
        system = min(nearby, key=lambda each: self._grid.exact_distance(at, each.at))
        first, second, *_ = (claim.faction for claim in dice.shuffled(system.claims))
        return as_mentions({"@disputed": system.id, "@claimant": first, "@challenger": second})

    def _phenomenon(self, at: Cell, dice: Dice) -> dict[str, str]:
        """The one that matters most: a mouth, or else an area around the ship, or one beside it."""
        if gate := self._phenomena.gate_near(at, self._beside):
            is_far = self._grid.distance(at, gate.at) > self._beside
            return self._facts_of(gate) | true_traits(mouth=True, far_mouth=is_far)
        areas = self._phenomena.areas_near(at, self._beside)
        around = [area for area, is_inside in areas if is_inside]
        harmful = [area for area in around if is_harmful(self._rules, area)]
        beside = [area for area, _ in areas if area.known != "hidden"]
        facts = self._uncharted(at)
        if area := _any(dice, harmful or around or beside):
            facts |= self._facts_of(area) | true_traits(inside=around, beside=not around)
        return facts

    def _uncharted(self, at: Cell) -> dict[str, str]:
        """One that is close by, and that the players have yet to find."""
        outside = [area for area, is_inside in self._phenomena.areas_near(at) if not is_inside]
        for each in (self._phenomena.gate_near(at), *outside):
            if each and each.known == "hidden":
                return as_mentions({"@uncharted": each.id})
        return {}

    def _facts_of(self, phenomenon: Phenomenon) -> dict[str, str]:
        traits = phenomenon_traits(self._rules, phenomenon)
        return traits | as_mentions({"phenomenon": phenomenon.id})

    def _thread(self, at: Cell, dice: Dice, resting: Container[str]) -> dict[str, str]:
        nearby = self._in_earshot(self._clues, at)
        leads = [(thread, clue) for thread, clue in nearby if thread.id.casefold() not in resting]
        lead = _any(dice, leads)
        if not lead:
            return {}
        thread, clue = lead
        ids = {"@thread": thread.id, "@clue": clue.system}
        next_step = thread.steps[thread.clock] if thread.steps else ""
        texts = {"@clue-text": clue.text, "@next-step": next_step}
        if insider := _any(dice, self._insiders.get(thread.id, [])):
            ids |= {"@insider": insider.id, "@insider-at": insider.system}
            texts["@insider-secret"] = insider.secret
        return as_mentions(ids) | _as_quotes(texts)

    def _job(self, at: Cell, dice: Dice, resting: Container[str]) -> dict[str, str]:
        jobs = self._in_earshot(self._jobs, at)
        nearby = [job for job in jobs if job.id.casefold() not in resting]
        offered = [job for job in nearby if job.known != "hidden"]
        job = _any(dice, offered or nearby)
        if not job:
            return {}
        ids = {"@job": job.id, "@patron": job.patron, "@job-at": job.system, "@job-to": job.to}
        texts = {"@job-offer": job.offer, "@job-truth": job.truth, "@job-trouble": job.trouble}
        return as_mentions(ids) | _as_quotes(texts) | true_traits(offered=offered)

    def _is_port(self, system: System) -> bool:
        return has_station(system) or chief_world(self._rules, system) is not None

    def _is_closed(self, system: System) -> bool:
        world = chief_world(self._rules, system)
        return world is not None and world.kind in CLOSED_KINDS

    def _is_open_port(self, system: System) -> bool:
        is_barred = system.known == "hidden" or system.travel_zone == "red"
        return self._is_port(system) and not (is_barred or self._is_closed(system))

    def _index(self, by_system: Iterable[tuple[str, T]]) -> PointIndex[T]:
        return PointIndex(
            (self._grid.centre(self._systems[system_id].at), item)
            for system_id, item in by_system
            if system_id in self._systems
        )

    def _in_earshot(self, index: PointIndex[T], at: Cell) -> list[T]:
        return index.inside(square_around(self._grid.centre(at), _EARSHOT))


def _any(dice: Dice, choices: list[T]) -> T | None:
    return dice.pick(choices) if choices else None


def _as_quotes(texts: dict[str, str]) -> dict[str, str]:
    """A blank text is no fact, so that no row can rely on it."""
    return {fact: one_line(text) for fact, text in texts.items() if text.strip()}


def _good(dice: Dice, port: System, side: Side, fact: str) -> dict[str, str]:
    good = _any(dice, [each for each in port.goods if each.side == side])
    return {fact: good.name} if good else {}


def _is_running(thread: Thread) -> bool:
    return not thread.stopped and (not thread.steps or thread.clock < len(thread.steps))


def _where_it_matters(job: Job) -> str:
    """Where it is offered until the crew have heard of it, and after that where it leads."""
    return job.system if job.known == "hidden" else job.to or job.system
