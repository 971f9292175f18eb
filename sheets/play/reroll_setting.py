"""Rolling a person, a job, a faction or a port again. Each keeps its id, so references hold."""

import copy
from collections.abc import Sequence

from sheets.generator.lore.fill import Lore
from sheets.generator.lore.recognise import Recogniser
from sheets.generator.sector import clear_rolled
from sheets.generator.setting import people
from sheets.generator.setting.context import Context
from sheets.generator.setting.factions import choose_capital, complete_faction, power_of, unseat
from sheets.generator.setting.port_cast import PortCast
from sheets.generator.setting.ports import fill_ports
from sheets.generator.setting.themes import count_as_used, spare_themes, themes_of
from sheets.model.keys import keys_marked
from sheets.model.marks import Rolled
from sheets.model.mentions import mention, mentioned, mentions_in, names_in, world_names
from sheets.model.records import Rumour, Sector, System
from sheets.model.setting import Faction, Job, Person
from sheets.play.typed import note_typed_texts
from sheets.rules.schema import Rules
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError, note
from sheets.support.words import abridged, listed, one_line

MENTIONS_LISTED = 6


def reroll_entity(rules: Rules, sector: Sector, entity: Faction | Person | Job) -> None:
    old = copy.copy(entity)
    context = Context(rules, sector, Dice(sector.header.seed, entity.id, entity.rerolls + 1))
    names = names_in(sector)
    if isinstance(entity, Faction):
        _reroll_faction(context, entity)
    elif isinstance(entity, Person):
        _reroll_person(context, entity)
    else:
        _reroll_job(context, entity)
    _note_typed(Recogniser(rules), old, entity, names, entity.id)
    others = [each for each in mentions_in(sector) if each.branch.record is not entity]
    if titles := [each.title for each in others if each.id == entity.id]:
        where = abridged(titles, MENTIONS_LISTED)
        note(f"The new name now stands in {where}: see that the words still fit.", id=entity.id)


def reroll_ports(rules: Rules, sector: Sector, pairs: Sequence[tuple[System, System]]) -> set[str]:
    """Lore and a night's play for rerolled systems. Gives the ids of replaced people and jobs."""
    systems = sorted((new for _, new in pairs), key=lambda system: system.at)
    names = names_in(sector)
    lore = Lore(rules, sector, systems)
    lore.describe(for_setting=True)
    context = Context(rules, sector, lore.dice.for_step("setting"))
    for old, new in pairs:
        _keep_its_part(context, old, new)
    ports = list(filter(context.is_port, systems))
    replaced = [(copy.copy(each), each) for port in ports for each in _replaceable(context, port)]
    for _, each in replaced:
        clear_rolled(each)
    old_goods = {new.id: old.goods for old, new in pairs if context.is_port(new)}
    rumours = fill_ports(context, ports, old_goods=old_goods)
    lore.add_hooks()

    recogniser = Recogniser(rules)
    gone = set()
    for was, now in replaced:
        if now.name:
            gone.add(now.id)
            _note_typed(recogniser, was, now, names, now.system)
        else:  # the new themes had nothing to put in its place
            for key in keys_marked(type(now), Rolled):
                setattr(now, key.attribute, getattr(was, key.attribute))
    _replace_rumours(sector, rumours)
    for port in ports:
        here: list[Person | Job] = [*context.people[port.id], *context.jobs[port.id]]
        stayed = (each for each in here if each.id in names and each.id not in gone)
        if kept := [one_line(each.name) for each in stayed]:
            note(f"Kept, as part of a thread or of your game: {listed(kept)}.", id=port.id)
    return gone


def _keep_its_part(context: Context, old: System, new: System) -> None:
    """Others count on it to stay a port, or to go on holding the end of a thread."""
    count_as_used(context, old.themes)
    if old.themes and not context.chief(new):
        context.add_station(new)
        note("Its port stays, as a station, for the sake of those who deal there.", id=new.id)
    has_clue = any(c.system == new.id for thread in context.sector.threads for c in thread.clues)
    if has_clue and world_names(old).keys().isdisjoint(mentioned(old.hook)):
        new.hook = old.hook


def _replaceable(context: Context, port: System) -> list[Person | Job]:
    """Those that came from its old themes, and that neither referee nor players have taken up."""

    def is_untouched(each: Person | Job) -> bool:
        is_taken_up = each.locked or each.notes or (isinstance(each, Person) and each.picture)
        return bool(each.theme) and each.known == "hidden" and not is_taken_up

    jobs = [job for job in context.jobs[port.id] if is_untouched(job) and not job.secret]
    kept = [job for job in context.jobs[port.id] if job not in jobs]
    here = context.people[port.id]
    return [*jobs, *(each for each in here if is_untouched(each) and not _has_part(each, kept))]


def _has_part(person: Person, jobs: Sequence[Job]) -> bool:
    return any(
        job.patron == person.id or mention(person.id) in job.offer + job.truth + job.trouble
        for job in jobs
    )


def _reroll_person(context: Context, person: Person) -> None:
    if not (person.system or person.role):
        _give_a_home(context, person)
    old, port = copy.copy(person), context.systems.get(person.system)
    clear_rolled(person)
    is_free = not (old.thread or _has_part(old, context.jobs[old.system]))
    is_named_here = port and mention(old.id) in " ".join(port.encounters)
    if port and is_free and not is_named_here and old.theme in themes_of(context, port):
        cast = PortCast(context, port, themes_of(context, port))
        cast.cast_another(old.theme, stale=old.role)
        cast.describe()
    elif port and not old.role:
        _give_a_role(context, person, port)
    if not person.name:  # other texts count on this role
        pronoun = people.pronoun_of(context, old.name)
        person.name = people.new_name(context, pronoun, person.system)
        person.role, person.theme = old.role, old.theme
    people.complete(context, person)
    if person.picture:
        note(f"The picture stays: {one_line(person.picture)}.", id=person.id, key="picture")


def _give_a_home(context: Context, each: Person | Job) -> None:
    """The port nearest to the party, where it will soonest be of use. With no party, any."""
    sector = context.sector
    ports = [port for port in sector.systems if port.known != "hidden" and context.is_port(port)]
    homes = ports or sector.systems
    if not homes:
        return
    here = sector.party.at or context.dice.pick(homes).at
    home = min(homes, key=lambda system: sector.grid.exact_distance(here, system.at))
    each.system = home.id
    if isinstance(each, Person):
        context.people[home.id].append(each)
    else:
        context.jobs[home.id].append(each)
    note(f"No system was given, so {one_line(home.name)} was chosen.", id=each.id, key="system")


def _give_a_role(context: Context, person: Person, home: System) -> None:
    """From a theme of their own port or, once those are all cast, from any that suits it."""
    for themes in (themes_of(context, home), spare_themes(context, home)):
        cast = PortCast(context, home, themes)
        for theme in context.dice.shuffled(list(themes)):
            cast.cast_another(theme)
            if person.name:
                cast.describe()
                return


def _reroll_job(context: Context, job: Job) -> None:
    if not job.system:
        _give_a_home(context, job)
    old, port = copy.copy(job), context.systems.get(job.system)
    if port is None:
        raise SheetsError(f"{one_line(job.name)} has nowhere to be offered. Add a system first.")
    clear_rolled(job)
    peopled = {each for each, there in context.people.items() if there}
    residents = len(context.people[port.id])
    for themes in (themes_of(context, port), spare_themes(context, port)):
        cast = PortCast(context, port, themes)
        if not job.name and cast.add_job(peopled, stale=old.name):
            _replace_rumours(context.sector, cast.describe())
    if not job.name:
        raise SheetsError(f"No theme has another job that suits {one_line(port.name)}.")
    if newcomers := context.people[port.id][residents:]:
        note(f"New at its port: {listed([each.name for each in newcomers])}.", id=job.id)
    if old.thread:
        note("It is no longer part of a thread, whose clues stay where they were.", id=job.id)


def _reroll_faction(context: Context, faction: Faction) -> None:
    # A thread that was cast on a navy or a crown must still have one.
    threads = {thread.name for thread in context.sector.threads}
    plots = [plot for plot in context.rules.plots.values() if plot.label in threads]
    asked = " ".join(plot.power + plot.rival for plot in plots)
    needed = {trait for trait in power_of(context, faction).traits if trait in asked}
    holdings = [each for each in context.sector.systems if each.faction == faction.id]
    choose_capital(context, faction, holdings)
    unseat(context, faction)
    clear_rolled(faction)
    peers = [each for each in context.sector.factions if each.region == faction.region]
    complete_faction(context, faction, peers, context.sector.systems, needed)
    capital = next((each for each in context.sector.systems if each.id == faction.capital), None)
    if faction.known == "hidden" and capital and capital.known != "hidden":
        text = f"It is hidden, but the players know {capital.name}, and may see its new base."
        note(text, id=faction.id)


def _replace_rumours(sector: Sector, fresh: list[Rumour]) -> None:
    """A rumour of a job that has gone becomes one of the job that took its id."""
    by_job = {rumour.job: rumour for rumour in fresh}
    for rumour in sector.rumours:
        if new := by_job.get(rumour.job):
            rumour.text, rumour.true, rumour.truth = new.text, new.true, new.truth


def _note_typed(
    recogniser: Recogniser,
    old: Faction | Person | Job,
    new: Faction | Person | Job,
    names: dict[str, str],
    notice_id: str,
) -> None:
    # The old name is always shown, and so needs no quoting.
    keys = [
        key
        for key in keys_marked(type(old), Rolled)
        if key.name != "name" and getattr(old, key.attribute) != getattr(new, key.attribute)
    ]
    note_typed_texts(recogniser, old, keys, old.name, names, notice_id)
