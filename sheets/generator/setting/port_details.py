"""What a crew finds at a port: the arrival, the law and services, places to go, and encounters."""

from collections.abc import Iterator
from itertools import cycle, islice

from sheets.generator.lore.traits import worst_damage
from sheets.generator.setting.context import Context
from sheets.generator.setting.factions import power_of
from sheets.generator.setting.port_cast import PortCast
from sheets.model.mentions import mention
from sheets.model.records import System, TravelZone
from sheets.model.setting import Location
from sheets.rules.phrases import Facts, parsed
from sheets.rules.setting import wordings

LOCATIONS, ENCOUNTERS = 3, 6
_THREAD_ENCOUNTERS = 2
_RED_ZONE_DAMAGE = 50  # the most that a day inside can do to a hull


def describe_port(context: Context, cast: PortCast, from_threads: list[str]) -> None:
    """Fill in whatever it lacks."""
    port, writer, facts = cast.port, context.writer, context.facts(cast.port)
    themes, world = list(cast.themes.values()), context.chief(cast.port)
    # A world profile has a law level and a starport of its own.
    has_profile = world and world.uwp
    if not port.arrival:
        port.travel_zone = port.travel_zone or _travel_zone(context, port, facts)
        port.arrival = _joined(
            writer.phrase("arrival-hazard", facts) if "in-hazard" in facts else "",
            *(writer.sentence(theme.sights, facts) for theme in themes[:1]),
            *(writer.sentence(theme.greetings, facts) for theme in themes[-1:]),
        ) or writer.phrase("arrival-anywhere", facts)
    if not port.situation:
        port.situation = _joined(*(writer.sentence(theme.premise, facts) for theme in themes))
    if not port.law:
        weapons = "" if has_profile else writer.phrase("port-weapons", facts)
        laws = [law for theme in themes for law in wordings(theme.laws)]
        port.law = _joined(weapons, writer.sentence(tuple(laws), facts))
    if not has_profile:
        fuel = next((theme.fuel for theme in themes if theme.fuel), "")
        port.services = port.services or writer.phrase("port-services", facts)
        port.fuel = port.fuel or writer.sentence(fuel, facts) or writer.phrase("port-fuel", facts)
    _add_locations(context, cast)
    if not port.encounters:
        found = _encounters(context, cast, facts, from_threads)
        port.encounters = list(context.dice.shuffled(list(islice(found, ENCOUNTERS))))


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _travel_zone(context: Context, port: System, facts: Facts) -> TravelZone | None:
    areas = context.surroundings.areas_near(port)
    around = [area for area, is_inside in areas if is_inside and area.known != "hidden"]
    damage = max((worst_damage(context.rules, area) for area in around), default=0)
    if damage >= _RED_ZONE_DAMAGE:
        return "red"
    return "amber" if damage or facts.keys() & {"dangerous", "restricted-world"} else None


def _add_locations(context: Context, cast: PortCast) -> None:
    port, writer = cast.port, context.writer
    for name in islice(cycle(cast.themes), 2 * LOCATIONS):
        if len(port.locations) >= LOCATIONS:
            return
        facts, taken = cast.facts(name), {each.name for each in port.locations}
        spare = [
            each
            for each in cast.themes[name].locations
            if each.name not in taken and any(parsed(w).suits(facts) for w in wordings(each.notes))
        ]
        if chosen := writer.least_used(spare):
            notes, secret = (writer.sentence(text, facts) for text in (chosen.notes, chosen.secret))
            port.locations.append(Location(name=chosen.name, notes=notes, secret=secret))


def _encounters(
    context: Context, cast: PortCast, facts: Facts, of_threads: list[str]
) -> Iterator[str]:
    """Signs of the wider sector come first, and the port's own life makes up the number."""
    port, writer, dice = cast.port, context.writer, context.dice
    wider = of_threads[:_THREAD_ENCOUNTERS]
    claimants = [claim.faction for claim in port.claims]
    if power := port.faction or (claimants and dice.pick(claimants)):
        sides = {"@power": mention(power)}
        if rivals := [each for each in claimants if each != power]:
            sides["@rival"] = mention(rivals[0])
        lines = power_of(context, context.factions[power]).encounters
        wider.append(writer.sentence(lines, {**facts, **sides}))
    if "@hazard" in facts and len(wider) < 2:
        wider.append(writer.phrase("encounter-hazard", facts))
    seen = {""}
    for text in _with_the_ports_own(context, cast, facts, wider):
        if text not in seen:
            seen.add(text)
            yield text


def _with_the_ports_own(
    context: Context, cast: PortCast, facts: Facts, wider: list[str]
) -> Iterator[str]:
    yield from wider
    for name in islice(cycle(cast.themes), 3 * ENCOUNTERS):
        yield context.writer.sentence(cast.themes[name].encounters, cast.facts(name))
    for _ in range(2 * ENCOUNTERS):
        yield context.writer.phrase("encounter-anywhere", facts)
