"""A history that accounts for a region's colonies, ruins and hazards."""

from collections.abc import Iterator, Sequence

from sheets.generator.lore.traits import is_harmful, true_traits
from sheets.generator.setting.context import Context
from sheets.generator.setting.threads import Story
from sheets.model.mentions import mention, mentioned
from sheets.model.records import Phenomenon, Place, System
from sheets.model.setting import Event, Faction
from sheets.rules.phrases import Facts
from sheets.support.words import listed

FEWEST_EVENTS, MOST_EVENTS = 5, 8
_PLACES_NAMED = 5
_SEQUEL = "sequel"  # among an event's facts, a sentence to follow its own
# The years ago in which each may fall. Plots' own events are of the last 60.
_YEARS = {
    "landing": (220, 400),
    "colonies": (125, 200),
    "ruins": (130, 215),
    "wonder": (130, 215),
    "power": (75, 120),
    "hazard": (70, 115),
    "nebula": (70, 115),
    "abandoned": (50, 110),
    "quarrel": (5, 60),
    "survey": (61, 120),
}
_REMAINS = {
    "ruins": {"ruins"},
    "abandoned": {"abandoned-world"},
    "wonder": {"mega-structure", "shattered"},
}


def add_history(
    context: Context,
    region: list[System],
    region_id: str,
    factions: list[Faction],
    stories: list[Story],
    phenomena: list[Phenomenon],
) -> None:
    told = [story.event for story in stories]
    years = {event.years_ago for event in told}

    def event(topic: str, facts: Facts) -> Event:
        first, last = _YEARS[topic]
        year = next(each for each in context.dice.shuffled(range(first, last)) if each not in years)
        years.add(year)
        text = context.writer.phrase(f"history-{topic}", context.tone | dict(facts))
        return Event(years_ago=year, text=f"{text} {facts.get(_SEQUEL, '')}".strip())

    # A fourth thread gives way to what the map needs explained.
    needed = [*_settlement(context, region), *_landmarks(context, region, stories, phenomena)]
    events = [*told[:3], *(event(*each) for each in needed), *told[3:]]
    events += [event(*each) for each in _spare(context, region, factions, stories)]
    events += [event("survey", {}) for _ in range(FEWEST_EVENTS - len(events))]
    places: list[Place | Faction] = [*region, *phenomena, *factions]
    hidden = {each.id for each in places if each.known == "hidden"}
    kept = [each for each in events if each.text][:MOST_EVENTS]
    for each in sorted(kept, key=lambda each: -each.years_ago):
        each.region = region_id
        each.known = "charted" if hidden.isdisjoint(mentioned(each.text)) else "hidden"
        context.sector.events.append(each)


def _settlement(context: Context, region: list[System]) -> Iterator[tuple[str, Facts]]:
    ports = sorted(filter(context.is_port, region), key=context.population, reverse=True)
    # A closed world's theme says how its people came there.
    ports = [port for port in ports if not context.is_closed(port)] or ports[:1]
    first = ports[0]
    facts = {"@first": mention(first.id)} | true_traits(station=not context.chief(first))
    yield "landing", facts
    if colonies := [port for port in ports[1:] if context.chief(port)]:
        yield "colonies", facts | _naming(colonies)


def _landmarks(
    context: Context, region: list[System], stories: list[Story], phenomena: list[Phenomenon]
) -> Iterator[tuple[str, Facts]]:
    for topic in ("ruins", "abandoned"):
        if found := _remains(context, region, topic, stories):
            yield topic, _naming(found)
    charted = [each for each in phenomena if each.known != "hidden" and not each.ends]
    charted.sort(key=lambda each: -(each.radius or 0))
    # An event happens in one place. The other hazards are named in its wake.
    if harmful := [each for each in charted if is_harmful(context.rules, each)]:
        facts = _naming(harmful[:1])
        if others := harmful[1:]:
            facts[_SEQUEL] = context.writer.phrase("history-more-hazards", _naming(others))
        yield "hazard", facts
    elif charted:
        yield "nebula", _naming(charted[:1])


def _remains(
    context: Context, region: list[System], topic: str, stories: list[Story]
) -> list[System]:
    """Less those that a plot was built on, and explains in its own way."""
    kinds = _REMAINS[topic]
    explained = {
        story.casting.systems["wild"].id
        for story in stories
        if any(kind in story.casting.plot.wild for kind in (*kinds, "dead-world"))
    }
    return [
        system
        for system in region
        if system.id not in explained and not kinds.isdisjoint(context.facts(system))
    ]


def _spare(
    context: Context, region: list[System], factions: list[Faction], stories: list[Story]
) -> Iterator[tuple[str, Facts]]:
    """Events for as long as there is room, the most telling first."""
    for system in [each for each in region if len(each.claims) > 1][:1]:
        power, rival = (mention(claim.faction) for claim in system.claims[:2])
        yield "quarrel", {"@here": mention(system.id), "@power": power, "@rival": rival}
    for faction in factions[:2]:
        seat = {"@here": mention(faction.capital)} if faction.capital else {}
        yield "power", {"@power": mention(faction.id)} | seat
    for system in _remains(context, region, "wonder", stories)[:1]:
        yield "wonder", context.facts(system)


def _naming(places: Sequence[Place]) -> dict[str, str]:
    shown = [each for each in places if each.known != "hidden"] or places
    names = [mention(place.id) for place in shown[:_PLACES_NAMED]]
    names += ["elsewhere"] if len(shown) > _PLACES_NAMED and isinstance(shown[0], System) else []
    return {"@places": listed(names)} | true_traits(several=len(names) > 1)
