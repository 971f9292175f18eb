"""The order in which ports get their night's play."""

from sheets.generator.setting.context import Context
from sheets.generator.setting.market import Markets
from sheets.generator.setting.port_cast import PortCast
from sheets.generator.setting.port_details import describe_port
from sheets.generator.setting.themes import count_as_used, deal_themes, themes_of
from sheets.model.records import Rumour, System
from sheets.model.setting import Good
from sheets.support.progress import tracked


def fill_ports(
    context: Context,
    ports: list[System],
    encounters: dict[str, list[str]] | None = None,
    old_goods: dict[str, list[Good]] | None = None,
) -> list[Rumour]:
    """A night's play for each, and no change to any other. Gives the rumours of its new jobs."""
    count_as_used(context, (name for system in context.sector.systems for name in system.themes))
    for port in tracked(list(context.dice.shuffled(ports)), "Dealing themes"):
        deal_themes(context, port)
    markets = Markets(context, ports)
    for port_id, goods in (old_goods or {}).items():
        markets.keep_supplying(context.systems[port_id], goods)
    markets.fill()

    casts = [PortCast(context, port, themes_of(context, port)) for port in ports]
    peopled = {port.id for port in ports} | {each for each, at in context.people.items() if at}
    for cast in casts:
        here = context.jobs[cast.port.id]
        vacant = sum(not job.name for job in here)  # after a reroll
        for _ in range(vacant if here else 1):
            cast.add_job(peopled)
        cast.add_people()
    rumours = []
    for cast in tracked(casts, "Writing ports"):
        rumours += cast.describe()
        describe_port(context, cast, (encounters or {}).get(cast.port.id, []))
    return rumours
