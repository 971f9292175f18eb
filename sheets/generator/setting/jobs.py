"""Jobs, from a theme's or a plot's errands."""

from sheets.generator.setting.context import Context
from sheets.model.records import System
from sheets.model.setting import Job, Person
from sheets.rules.phrases import Facts
from sheets.rules.setting import Errand

_PAY_SPREAD = (0.85, 1.15)
_PAY_FOR_A_DAY = 150
_ROUND_SUM = 100


def offer(context: Context, errand: Errand, port: System, patron: Person, to: System | None) -> Job:
    """All but the words, which wait until everyone whom they may mention has an id."""
    # A reroll leaves a job nameless, so that the next takes over its id.
    job = next((each for each in context.jobs[port.id] if not each.name), None)
    if job is None:
        job = Job(id=context.new_id("job"), name="", system=port.id)
        context.sector.jobs.append(job)
        context.jobs[port.id].append(job)
    job.name, job.patron, job.to = errand.name, patron.id, to.id if to else ""
    pay = errand.pay * context.dice.between(*_PAY_SPREAD)
    pay += _PAY_FOR_A_DAY * context.distance(port, to or port)
    job.pay = _ROUND_SUM * round(pay / _ROUND_SUM)
    return job


def describe(context: Context, job: Job, errand: Errand, facts: Facts) -> None:
    sentence = context.writer.sentence
    job.offer = sentence(errand.offer, facts)
    job.truth = sentence(errand.truth, facts)
    job.trouble = sentence(errand.trouble, facts)
    job.if_done = sentence(errand.done, facts)
    job.if_ignored = sentence(errand.ignored, facts)
