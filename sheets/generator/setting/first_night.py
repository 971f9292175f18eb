"""Where play begins: the job that the first night leads to, and the party's place."""

from sheets.generator.setting.context import Context
from sheets.model.mentions import mention, mentioned
from sheets.model.records import System


def with_its_job(context: Context, first_night: str) -> str:
    """Names the job of the first patron that it mentions, so that the referee can offer it."""
    for each in mentioned(first_night):
        for job in context.sector.jobs:
            if job.patron == each:
                return f"{first_night} The job is “{mention(job.id)}”."
    return first_night


def starting_system(context: Context) -> System:
    """The first that the first night names, or else the chief port.

    Not a hidden one while there is another, since the players' map shows where the party is.
    """
    named = map(context.systems.get, mentioned(context.sector.header.first_night))
    ports = filter(context.is_port, context.sector.systems)
    by_size = sorted(ports, key=context.population, reverse=True)
    choices = [*filter(None, named), *by_size, *context.sector.systems]
    return min(choices, key=lambda system: system.known == "hidden")
