"""The powers: their kinds, names, emblems, aims and secrets."""

from collections import Counter
from collections.abc import Set
from typing import get_args

from sheets.generator.setting.context import Context, suits
from sheets.generator.setting.holdings import choose_seats, share_out
from sheets.model.mentions import mention
from sheets.model.records import System
from sheets.model.setting import Faction, FactionColour, Shield
from sheets.rules.setting import Power, wordings
from sheets.support import limits
from sheets.support.words import folded

_USUAL_COUNTS = (2, 3, 3, 3, 3, 4, 4, 4, 5)
_PORTS_TO_A_FACTION = 2
_PORTS_IN_SIGHT = 4
_UNKNOWN_KIND = "power"  # the entry for a faction whose kind was typed, or is left unsaid


def add_factions(context: Context, region: list[System], region_id: str, count: int | None) -> None:
    ports = sum(map(context.is_port, region))
    if count is None:
        count = min(context.dice.pick(_USUAL_COUNTS), ports // _PORTS_TO_A_FACTION)
    wanted = max(limits.FEWEST_FACTIONS, count) - len(factions_in(context, region, region_id))
    seats = choose_seats(context, region, wanted)
    for number in range(wanted):
        faction = Faction(id=context.new_id("faction"), name="", region=region_id)
        context.add_faction(faction)
        for seat in seats[number : number + 1]:
            seat.faction = faction.id
            # Nobody rules from a station or a closed world, so such a power has only a foothold.
            is_fit = context.facts(seat).keys().isdisjoint({"station", "closed"})
            faction.capital = seat.id if is_fit and context.is_port(seat) else ""
    if seats:
        share_out(context, region, seats)


def factions_in(context: Context, region: list[System], region_id: str) -> list[Faction]:
    """With those that hold nothing, if the region is the whole sector or is theirs."""
    if len(region) == len(context.sector.systems):
        return context.sector.factions
    holders = {system.faction for system in region}
    return [
        each
        for each in context.sector.factions
        if each.id in holders or (region_id and each.region == region_id)
    ]


def power_of(context: Context, faction: Faction) -> Power:
    powers = context.rules.powers
    kind = folded(faction.kind)
    return next((p for p in powers.values() if folded(p.label) == kind), powers[_UNKNOWN_KIND])


def complete_faction(
    context: Context,
    faction: Faction,
    peers: list[Faction],
    region: list[System],
    needed: Set[str] = frozenset(),
) -> None:
    """Give it whatever it lacks. One with no name is new, and gets a kind with these traits."""
    holdings = [system for system in region if system.faction == faction.id]
    if not faction.name:
        _found(context, faction, _deal_power(context, faction, peers, needed), holdings)
    else:
        choose_capital(context, faction, holdings)
    _choose_looks(context, faction, peers, holdings)
    _describe(context, faction)


def choose_capital(context: Context, faction: Faction, holdings: list[System]) -> None:
    """One that has an aim has been rolled or written in full, and is meant to have none."""
    wants_a_capital = not (faction.capital or faction.aim or faction.scattered)
    if wants_a_capital and any(map(context.chief, holdings)):
        faction.capital = max(holdings, key=context.population).id


def _found(context: Context, faction: Faction, power: Power, held: list[System]) -> None:
    faction.kind = power.label
    faction.name = context.unique_name(lambda: _name(context, power, faction))
    facts = _facts(context, faction)
    faction.description = context.writer.sentence(power.descriptions, facts)
    if not faction.capital:
        faction.description += f" {context.writer.phrase('power-off-the-map', facts)}"
    ports = [system for system in held if context.is_port(system)]
    capital = context.systems.get(faction.capital)
    if capital:
        govern(context, capital)
    # A base at its seat, and another at the port that lies furthest from there.
    seat = capital or next(iter(ports or held), None)
    frontier = max(ports, key=lambda port: context.distance(port, seat or port), default=None)
    for system in filter(None, (seat, frontier)):
        system.bases = system.bases or [context.writer.wording(power.bases, facts)]


def govern(context: Context, port: System) -> None:
    """A capital that has no government yet gets that of its faction's kind."""
    faction, world = context.factions.get(port.faction), context.chief(port)
    if faction and faction.capital == port.id and world and not (world.government or world.uwp):
        rule = power_of(context, faction).rule
        world.government = context.writer.wording(rule, _facts(context, faction))


def _deal_power(
    context: Context, faction: Faction, peers: list[Faction], needed: Set[str]
) -> Power:
    capital = context.systems.get(faction.capital)
    facts = context.facts(capital) if capital else context.tone
    powers = context.rules.powers
    kinds = {folded(each.kind) for each in peers}
    traits = Counter(trait for each in peers for trait in power_of(context, each).traits)

    def staleness(name: str) -> tuple[int, ...]:
        power = powers[name]
        is_taken, is_alike = folded(power.label) in kinds, all(traits[t] for t in power.traits)
        lacks = len(needed - set(power.traits))
        return is_taken, context.uses[name], lacks, name not in context.house, is_alike

    names = [name for name in powers if name != _UNKNOWN_KIND and suits(powers[name].where, facts)]
    name = min(context.dice.shuffled(names), key=staleness, default=_UNKNOWN_KIND)
    context.uses[name] += 1
    return powers[name]


def _name(context: Context, power: Power, faction: Faction) -> str:
    writer, capital = context.writer, context.systems.get(faction.capital)
    facts = context.tone | {writer.phrase("name-style", {}).lower(): ""}
    is_one_word = capital and capital.name.isalpha()
    facts["@seat"] = capital.name if capital and is_one_word else writer.phrase("coined", facts)
    return writer.wording(power.names, facts)


def _choose_looks(
    context: Context, faction: Faction, peers: list[Faction], held: list[System]
) -> None:
    dice = context.dice
    # A neighbour in the next region counts for less than a faction of its own.
    nearby = (port for system in held for port in context.nearest_ports(system, _PORTS_IN_SIGHT))
    neighbours = {context.factions[port.faction].colour for port in nearby if port.faction}
    colours = Counter([*neighbours, *(each.colour for each in 2 * peers)])
    everywhere = Counter(each.colour for each in context.sector.factions)
    shields = Counter(each.shield for each in peers)
    emblems = Counter(each.emblem for each in peers)
    # The first colours are the easiest to tell apart, so they are dealt in order.
    rarest = sorted(get_args(FactionColour), key=everywhere.__getitem__)
    faction.colour = faction.colour or min(rarest, key=colours.__getitem__)
    faction.shield = faction.shield or min(dice.shuffled(get_args(Shield)), key=shields.__getitem__)
    suitable = dice.shuffled(power_of(context, faction).emblems)
    faction.emblem = faction.emblem or min(suitable, key=emblems.__getitem__)


def _describe(context: Context, faction: Faction) -> None:
    power, facts = power_of(context, faction), _facts(context, faction)
    faction.kind = faction.kind or power.label
    faction.aim = faction.aim or context.writer.sentence(power.aims, facts)
    faction.means = faction.means or context.writer.sentence(power.means, facts)
    faction.secret = faction.secret or context.writer.sentence(power.secrets, facts)


def _facts(context: Context, faction: Faction) -> dict[str, str]:
    facts = context.tone | {"@power": mention(faction.id)}
    return facts | ({"@here": mention(faction.capital)} if faction.capital else {})


def unseat(context: Context, faction: Faction) -> None:
    """Take away what its kind gave to its systems, before it is given another."""
    power = power_of(context, faction)
    context.uses.update(name for name, each in context.rules.powers.items() if each is power)
    for system in context.sector.systems:
        if system.faction == faction.id:
            system.bases = [each for each in system.bases if each not in wordings(power.bases)]
            world = context.chief(system)
            if world and system.id == faction.capital and world.government in wordings(power.rule):
                world.government = ""
