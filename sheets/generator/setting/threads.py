"""A cast plot, written into the sector: its thread, people, jobs, clues and rumours."""

from typing import NamedTuple

from sheets.generator.setting import jobs, people
from sheets.generator.setting.context import Context
from sheets.generator.setting.plots import Casting
from sheets.model.mentions import mention
from sheets.model.records import Rumour
from sheets.model.setting import Clue, Effect, Event, Thread


class Story(NamedTuple):
    """What a thread has to add to the parts of a setting that it shares with others."""

    casting: Casting
    opening: str
    aside: str
    first_night: str
    event: Event
    rumours: list[Rumour]
    encounters: list[tuple[str, str]]  # a port's id, and the text


def add_thread(context: Context, casting: Casting, region_id: str) -> Story:
    plot, systems, sentence = casting.plot, casting.systems, context.writer.sentence
    thread = Thread(id=context.new_id("thread"), name=plot.label, region=region_id, pace=plot.pace)
    context.sector.threads.append(thread)
    facts = _add_people_and_jobs(context, casting, thread)
    thread.situation = sentence(plot.opening, facts)
    thread.truth = sentence(plot.truth, facts)
    thread.stakes = sentence(plot.stakes, facts)
    thread.steps = [sentence(step, facts) for step in plot.steps]
    thread.effects = [
        Effect(
            step=each.step,
            news=sentence(each.news, facts),
            system=casting.id_of(each.system),
            faction=casting.id_of(each.faction),
        )
        for each in plot.effects
    ]
    thread.clues = [
        Clue(system=systems[clue.at].id, text=sentence(clue.text, facts)) for clue in plot.clues
    ]
    wild, hook = systems["wild"], sentence(plot.hook, facts)
    if wild.hook:
        thread.clues.append(Clue(system=wild.id, text=hook))
    wild.hook = wild.hook or hook
    if hazard := casting.hazard:
        hazard.hook = hazard.hook or sentence(plot.hazard_hook, facts)

    rumours = [
        Rumour(
            text=sentence(each.text, facts),
            true=not each.truth,
            truth=sentence(each.truth, facts),
            to=systems[each.to].id,
            thread=thread.id,
        )
        for each in plot.rumours
    ]
    return Story(
        casting,
        opening=sentence(plot.opening, facts),
        aside=sentence(plot.aside, facts),
        first_night=sentence(plot.first_night, facts),
        event=Event(years_ago=plot.years_ago, text=sentence(plot.event, facts), thread=thread.id),
        rumours=rumours,
        encounters=[(systems[each.at].id, sentence(each.text, facts)) for each in plot.encounters],
    )


def _add_people_and_jobs(context: Context, casting: Casting, thread: Thread) -> dict[str, str]:
    """Gives the facts of the plot, its people among them."""
    plot, systems = casting.plot, casting.systems
    cast = {each.id: people.cast(context, each, systems[each.at]) for each in plot.characters}
    facts = context.tone | casting.facts
    facts |= {f"@{part}": mention(person.id) for part, person in cast.items()}
    for character in plot.characters:
        person = cast[character.id]
        person.thread, person.faction = thread.id, casting.id_of(character.side)
        people.describe(context, person, character, facts)
    for errand in plot.jobs:
        patron = cast[errand.patron]
        port = context.systems[patron.system]
        job = jobs.offer(context, errand, port, patron, systems[errand.to])
        job.thread = thread.id
        jobs.describe(context, job, errand, facts)
    return facts
