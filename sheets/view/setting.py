"""The setting's records as views that point at one another."""

from sheets.model.records import Rumour, Sector
from sheets.model.setting import Clue, Event, Job, Person, Thread
from sheets.model.tree import part_id
from sheets.play.clocks import next_step
from sheets.space.index import PointIndex
from sheets.support.words import one_line, printable
from sheets.view.factions import faction_views
from sheets.view.keys import Keys
from sheets.view.types import (
    ClueView,
    EffectView,
    EventView,
    JobView,
    PersonView,
    RegionView,
    RumourView,
    SectorView,
    ThreadView,
)


def add_setting(view: SectorView, sector: Sector, keys: Keys) -> None:
    setting = _Setting(view, sector, keys)
    view.factions = list(setting.factions.values())
    view.threads = list(setting.threads.values())
    view.people = list(setting.people.values())
    view.jobs = list(setting.jobs.values())
    view.regions = _regions(sector, setting)


class _Setting:
    """The views by id. Each that is made joins the lists of its system and its thread."""

    def __init__(self, view: SectorView, sector: Sector, keys: Keys) -> None:
        self._keys = keys
        self._today = view.day
        self.systems = {system.id: system for system in view.systems}
        self.factions = faction_views(sector, self.systems, keys)
        self.threads = {each.id: self._thread(each) for each in sector.threads}
        self.people = {each.id: self._person(each) for each in sector.people}
        self.jobs = {each.id: self._job(each) for each in sector.jobs}

    def _thread(self, thread: Thread) -> ThreadView:
        view = ThreadView(
            id=thread.id,
            key=self._keys.numbered("thread"),
            name=one_line(thread.name),
            truth=printable(thread.truth),
            situation=printable(thread.situation),
            stakes=printable(thread.stakes),
            clock=min(thread.clock, len(thread.steps)),
            pace=thread.pace,
            stopped=thread.stopped,
            next_step=next_step(thread, self._today),
            steps=[one_line(step) for step in thread.steps],
            effects=[
                EffectView(
                    step=each.step,
                    news=one_line(each.news),
                    system=self.systems.get(each.system),
                    faction=self.factions.get(each.faction),
                )
                for each in thread.effects
            ],
        )
        for clue in filter(_is_written, thread.clues):
            system = self.systems.get(clue.system)
            view.clues.append(ClueView(thread=view, system=system, text=one_line(clue.text)))
            if system:
                system.clues.append(view.clues[-1])
        return view

    def _person(self, person: Person) -> PersonView:
        view = PersonView(
            id=person.id,
            key=self._keys.numbered("person"),
            name=one_line(person.name),
            known=person.known,
            revealed=person.revealed,
            role=one_line(person.role),
            system=self.systems.get(person.system),
            faction=self.factions.get(person.faction),
            thread=self.threads.get(person.thread),
            manner=one_line(person.manner),
            want=one_line(person.want),
            tie=one_line(person.tie),
            notes=printable(person.notes),
            secret=printable(person.secret),
        )
        if view.system:
            view.system.people.append(view)
        if view.thread:
            view.thread.people.append(view)
        return view

    def _job(self, job: Job) -> JobView:
        view = JobView(
            id=job.id,
            key=self._keys.numbered("job"),
            name=one_line(job.name),
            known=job.known,
            revealed=job.revealed,
            outcome=job.outcome,
            system=self.systems.get(job.system),
            patron=self.people.get(job.patron),
            to=self.systems.get(job.to),
            thread=self.threads.get(job.thread),
            pay=job.pay,
            offer=printable(job.offer),
            truth=printable(job.truth),
            trouble=printable(job.trouble),
            if_done=printable(job.if_done),
            if_ignored=printable(job.if_ignored),
            notes=printable(job.notes),
            secret=printable(job.secret),
        )
        if view.system:
            view.system.jobs.append(view)
        if view.thread:
            view.thread.jobs.append(view)
        if view.to and view.to is not view.system:
            view.to.jobs_leading_here.append(view)
        return view


def _regions(sector: Sector, setting: _Setting) -> list[RegionView]:
    """The first has no name, and holds whatever is in none of the others."""
    rest = RegionView()
    regions = {
        each.id: RegionView(name=one_line(each.name), situation=printable(each.situation))
        for each in sector.regions
    }
    region_ids = _region_ids(sector)
    for system in setting.systems.values():
        regions.get(region_ids.get(system.id, ""), rest).systems.append(system)
    for faction in sector.factions:
        regions.get(faction.region, rest).factions.append(setting.factions[faction.id])
    for thread in sector.threads:
        regions.get(thread.region, rest).threads.append(setting.threads[thread.id])
    for number, event in sorted(enumerate(sector.events, 1), key=lambda pair: -pair[1].years_ago):
        if not _is_written(event):
            continue
        regions.get(event.region, rest).events.append(
            EventView(
                id=part_id("", "event", number),
                years_ago=event.years_ago,
                text=one_line(event.text),
                held_back=event.known == "hidden",
                revealed=event.revealed,
                thread=setting.threads.get(event.thread),
            )
        )
    for number, rumour in enumerate(sector.rumours, 1):
        if not _is_written(rumour):
            continue
        regions.get(rumour.region, rest).rumours.append(
            RumourView(
                id=part_id("", "rumour", number),
                text=one_line(rumour.text),
                true=rumour.true,
                truth=one_line(rumour.truth),
                to=setting.systems.get(rumour.to),
                job=setting.jobs.get(rumour.job),
                thread=setting.threads.get(rumour.thread),
            )
        )
    return [rest, *regions.values()]


def _is_written(record: Rumour | Clue | Event) -> bool:
    """One that has just been added in the app has no words yet."""
    return bool(one_line(record.text))


def _region_ids(sector: Sector) -> dict[str, str]:
    """By each system's id: the region of its holder, or else of the nearest system that has one."""
    homes = {faction.id: faction.region for faction in sector.factions if faction.region}
    centre = sector.grid.centre
    held = [
        (centre(each.at), homes[each.faction]) for each in sector.systems if each.faction in homes
    ]
    if not held:
        return {}
    index = PointIndex(held)
    return {each.id: index.nearest(centre(each.at), 1)[0] for each in sector.systems}
