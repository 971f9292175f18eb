"""The order in which a setting is made. Each step adds only what the sector lacks."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial

from sheets.generator.setting import people
from sheets.generator.setting.context import Context
from sheets.generator.setting.factions import (
    add_factions,
    complete_faction,
    factions_in,
)
from sheets.generator.setting.first_night import starting_system, with_its_job
from sheets.generator.setting.history import add_history
from sheets.generator.setting.plots import Caster
from sheets.generator.setting.ports import fill_ports
from sheets.generator.setting.regions import split_into_regions
from sheets.generator.setting.rumours import added_to_a_table, new_table
from sheets.generator.setting.stances import add_stances
from sheets.generator.setting.stations import add_stations
from sheets.generator.setting.threads import Story, add_thread
from sheets.model.mentions import mention
from sheets.model.records import Phenomenon, Rumour, System
from sheets.model.setting import Region
from sheets.space.index import PointIndex
from sheets.support import limits
from sheets.support.progress import tracked


@dataclass
class _Part:
    """A region, while it is being written."""

    systems: list[System]
    id: str = ""
    phenomena: list[Phenomenon] = field(default_factory=list)
    stories: list[Story] = field(default_factory=list)
    leads: list[Rumour] = field(default_factory=list)


class Setting:
    """In two steps, since rumours lead to hooks, and hooks name the setting's people."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._parts = [_Part(each) for each in split_into_regions(context.sector.systems)]

    def add(self, factions: int | None) -> None:
        context, sector = self._context, self._context.sector
        lacks_factions = len(sector.factions) < limits.FEWEST_FACTIONS
        lacks_threads, lacks_history = not sector.threads, not sector.events
        self._name_regions(may_add=lacks_factions or lacks_threads or lacks_history)
        self._place_phenomena()
        for part in self._parts:
            add_stations(context, part.systems)
            ports = filter(context.is_port, part.systems)
            context.richest.add(max(ports, key=context.population).id)
        for part in self._parts if lacks_factions else ():
            add_factions(context, part.systems, part.id, factions)
        self._add_stories(lacks_threads, lacks_history)
        for faction in sector.factions:  # any that no region has
            if not faction.aim:
                complete_faction(context, faction, [], [])
        self._add_ports()
        self._add_openings()
        if sector.systems and not sector.party.at:
            sector.party.at = starting_system(context).at

    def add_rumours(self) -> None:
        context, rumours = self._context, self._context.sector.rumours
        table_for = added_to_a_table if rumours else new_table
        for part in self._parts:
            added = table_for(context, part.systems, part.leads)
            for rumour in added[: limits.RUMOURS - len(rumours)]:
                rumour.region = part.id
                rumours.append(rumour)

    def _name_regions(self, may_add: bool) -> None:
        context, regions = self._context, self._context.sector.regions
        if len(self._parts) > 1 and may_add and not regions:
            for part in self._parts:
                facts = {"@seat": max(part.systems, key=context.population).name}
                name = context.unique_name(partial(context.writer.phrase, "region-title", facts))
                regions.append(Region(id=context.new_id("region"), name=name))
        if len(regions) == len(self._parts):
            for part, region in zip(self._parts, regions, strict=True):
                part.id = region.id

    def _place_phenomena(self) -> None:
        grid = self._context.grid
        parts = PointIndex((grid.centre(s.at), part) for part in self._parts for s in part.systems)
        for phenomenon in self._context.sector.phenomena:
            for part in parts.nearest(grid.centre(phenomenon.at), 1):
                part.phenomena.append(phenomenon)

    def _add_stories(self, lacks_threads: bool, lacks_history: bool) -> None:
        context, sector = self._context, self._context.sector
        phenomena = PointIndex((sector.grid.centre(each.at), each) for each in sector.phenomena)
        for part in tracked(self._parts, "Casting plots"):
            powers = factions_in(context, part.systems, part.id)
            for faction in powers:
                complete_faction(context, faction, powers, part.systems)
            castings = Caster(context, part.systems, phenomena).castings() if lacks_threads else []
            part.stories = [add_thread(context, each, part.id) for each in castings]
            opposed = [frozenset((each.power.id, each.rival.id)) for each in castings]
            add_stances(context, powers, part.systems, opposed)
            if lacks_history:
                add_history(context, part.systems, part.id, powers, part.stories, part.phenomena)

    def _add_ports(self) -> None:
        context = self._context
        encounters = defaultdict(list)
        for part in self._parts:
            for story in part.stories:
                part.leads += story.rumours
                for port_id, text in story.encounters:
                    encounters[port_id].append(text)
        ports = [each for each in context.sector.systems if context.is_port(each)]
        part_of = {system.id: part for part in self._parts for system in part.systems}
        for rumour in fill_ports(context, ports, encounters):
            part_of[rumour.to].leads.append(rumour)
        for person in context.sector.people:
            if not (person.manner and person.want and person.secret and person.tie):
                people.complete(context, person)

    def _add_openings(self) -> None:
        context, header = self._context, self._context.sector.header
        regions = {region.id: region for region in context.sector.regions}
        for part in self._parts:
            opening, first_night = self._opening(part)
            header.situation = header.situation or opening
            header.first_night = header.first_night or with_its_job(context, first_night)
            if part.id:
                regions[part.id].situation = regions[part.id].situation or opening

    def _opening(self, part: _Part) -> tuple[str, str]:
        if part.stories:
            lead, *others = part.stories
            return " ".join([lead.opening, *(each.aside for each in others)]), lead.first_night
        context = self._context
        port = max(filter(context.is_port, part.systems), key=context.population)
        powers = factions_in(context, part.systems, part.id)
        facts = context.facts(port)
        for fact, power in zip(("@power", "@rival"), powers, strict=False):
            facts[fact] = mention(power.id)
        if patron := next((job.patron for job in context.jobs[port.id]), ""):
            facts["@contact"] = mention(patron)
        return context.writer.phrase("opening", facts), context.writer.phrase("first-night", facts)
