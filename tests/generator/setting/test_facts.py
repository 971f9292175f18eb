"""Over hundreds of seeds, nothing that is written contradicts what the dice made.

The facts are worked out here from the file, apart from the code that deals the lines.
"""

import re
from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from sheets.generator.setting.context import Context
from sheets.generator.setting.fill import Setting
from sheets.model.mentions import mentioned
from sheets.rules.load import rules_of, standard_setting
from sheets.rules.phrases import parsed
from sheets.store.serialise import plain_data
from sheets.support.dice import Dice
from tests.generator.setting.samples import CLOSED, at, chief_of, ports_of
from tests.sectors import rolled

ROOFED = {"underground-world", "hollow-world", "mesoplanet"}
THEMES = standard_setting().themes


def every_port(sectors):
    return [(sector, port) for sector in sectors for port in ports_of(sector)]


def truths_of(sector, port):
    world = chief_of(sector, port)
    kind, people = (world.kind, world.population) if world else ("station", 300)
    is_open = bool(world) and kind not in CLOSED
    routes = sum(port.id in (route.start, route.end) for route in sector.routes)
    kinds = {name: name == kind for name, each in rules_of(sector).bodies.items() if each.settled}
    return kinds | {
        "sober": (sector.header.tone or sector.header.rules) != "pulp",
        "station": not world,
        "open": is_open,
        "closed": kind in CLOSED,
        "sparse": people < 50_000,
        "teeming": people >= 20_000_000,
        "land": is_open and kind not in {*ROOFED, "water-world"},
        "days": is_open and kind not in {*ROOFED, "one-face-world"},
        "breathable": bool(world) and "(" not in world.atmosphere,
        "held": bool(port.faction),
        "capital": any(each.capital == port.id for each in sector.factions),
        "contested": len(port.claims) > 1,
        "crossroads": routes >= 3,
        "dead-end": routes == 1,
    }


def test_each_theme_suits_its_port(sectors):
    weighed = Counter()
    for sector, port in every_port(sectors):
        truths = truths_of(sector, port)
        for name in port.themes:
            for any_of, wanted in parsed(THEMES[name].where).conditions:
                if any_of <= truths.keys():
                    assert any(truths[each] for each in any_of) == wanted, (name, any_of)
                    weighed.update(any_of)
    assert {"sober", "sparse", "teeming", "breathable", "station", "contested"} <= weighed.keys()


def test_a_ports_two_themes_agree(sectors):
    for sector, port in every_port(sectors):
        first, second = (THEMES[name] for name in port.themes)
        assert first.topic != second.topic
        traits = {*first.traits, *second.traits}
        traits |= {"strict"} if truths_of(sector, port)["closed"] else set()
        for opposites in ({"rich", "poor"}, {"busy", "quiet"}, {"strict", "lax"}):
            assert not opposites <= traits
        world = chief_of(sector, port)
        for theme in (first, second):
            assert not theme.rule or theme.rule == (world.government if world else port.government)
            assert not theme.people or theme.people == world.people


def test_a_closed_world_has_a_theme_that_says_why(sectors):
    closed = [(s, port) for s, port in every_port(sectors) if truths_of(s, port)["closed"]]
    assert closed
    for sector, port in closed:
        assert chief_of(sector, port).kind in THEMES[port.themes[0]].where


def test_no_theme_comes_twice_in_a_sector_of_the_usual_size():
    for rules in ("frontier", "pulp"):
        sector = rolled("usual", rules=rules, systems=55)
        assert max(Counter(name for each in sector.systems for name in each.themes).values()) == 1


def test_no_port_in_a_sector_of_the_usual_size_retells_one_of_its_threads(sectors):
    motifs = {plot.label: plot.motif for plot in standard_setting().plots.values()}
    for sector in sectors:
        told = {motifs[thread.name] for thread in sector.threads} - {""}
        themes = (THEMES[name] for port in ports_of(sector) for name in port.themes)
        assert told.isdisjoint(each.motif for each in themes)


def test_no_thread_is_added_on_a_closed_world_unless_its_plot_has_conditions(sectors):
    plots = {plot.label: plot for plot in standard_setting().plots.values()}
    checked = 0
    for sector in sectors:
        systems = {system.id: system for system in sector.systems}
        for thread in sector.threads[2:]:
            plot = plots[thread.name]
            for job in (job for job in sector.jobs if job.thread == thread.id):
                world = chief_of(sector, systems[job.system])
                assert plot.home or plot.away or not (world and world.kind in CLOSED)
                checked += 1
    assert checked > len(sectors) / 4


def test_a_job_names_only_people_who_are_there_or_where_it_leads(sectors):
    for sector in sectors:
        homes = {person.id: person.system for person in sector.people}
        for job in filter(lambda each: not each.thread, sector.jobs):
            texts = (job.offer, job.truth, job.trouble, job.if_done, job.if_ignored)
            named = {homes[each] for each in mentioned(" ".join(texts)) if each in homes}
            assert named <= {job.system, job.to}
            assert job.to != job.system


def test_a_port_in_a_storm_says_so(sectors):
    stormy = 0
    for sector, port in every_port(sectors):
        rules, grid = rules_of(sector), sector.grid
        around = {
            each.id: rules.phenomena[each.kind].damage
            for each in sector.phenomena
            if each.radius and each.known != "hidden" and grid.covers(each.at, each.radius, port.at)
        }
        if harmful := {each for each, damage in around.items() if damage}:
            stormy += 1
            assert harmful & set(mentioned(port.arrival))
            assert port.travel_zone == ("red" if {"3d20", "3d30"} & {*around.values()} else "amber")
    assert stormy > 20


def test_nothing_at_a_port_takes_its_holders_friend_for_a_rival(sectors):
    friendships = 0
    for sector, port in every_port(sectors):
        stances = [each for f in sector.factions if f.id == port.faction for each in f.stances]
        friends = {each.towards for each in stances if each.attitude in ("allied", "friendly")}
        friendships += len(friends)
        threads = {clue.system for thread in sector.threads for clue in thread.clues}
        if port.id not in threads:
            assert friends.isdisjoint(mentioned(" ".join(port.encounters)))
    assert friendships > len(sectors) / 10


def test_no_ghost_or_prisoner_is_given_an_errand_by_a_hook(sectors):
    roles = {each.role for theme in THEMES.values() for each in theme.characters if each.unusual}
    named = Counter()
    for sector in sectors:
        orbits = [orbit for system in sector.systems for orbit in system.orbits]
        ids = set(mentioned(" ".join(each.hook for each in (*sector.places, *orbits))))
        named.update((each.role in roles, each.id in ids) for each in sector.people)
    assert min(named[True, False], named[False, True]) > len(sectors) / 10
    assert named[True, True] == 0


def with_plot(name):
    """Sectors that had only this plot to cast, each with its thread."""
    plots = {name: standard_setting().plots[name]}
    for seed in range(40):
        sector = rolled(seed, setting=False, phenomena=8)
        for place in sector.places:
            place.hook = ""
        context = Context(rules_of(sector), sector, Dice(name))
        context.rules = replace(context.rules, plots=plots)
        Setting(context).add(None)
        yield from ((sector, thread) for thread in sector.threads)


@pytest.mark.slow
def test_a_secret_wormhole_is_a_short_cut_and_has_the_hook_of_its_plot():
    found = list(with_plot("narrow-door"))
    assert found
    for sector, thread in found:
        (wormhole,) = (each for each in sector.phenomena if each.id in mentioned(thread.truth))
        cast = {person.id for person in sector.people if person.thread == thread.id}
        assert cast & set(mentioned(wormhole.hook))
        far = sector.grid.exact_distance
        assert any(
            far(one.at, wormhole.at) + far(wormhole.ends, other.at) < far(one.at, other.at)
            for one, other in permutations(ports_of(sector), 2)
        )


@pytest.mark.slow
def test_a_ship_lost_in_a_hazard_is_hidden_outside_it():
    found = list(with_plot("lost-convoy"))
    assert found
    for sector, thread in found:
        (area,) = (each for each in sector.phenomena if each.id in mentioned(thread.truth))
        (wild,) = (each for each in sector.systems if each.hook)
        assert not sector.grid.covers(area.at, area.radius, wild.at)


@pytest.mark.slow
def test_a_wild_harvest_grows_in_air_that_people_can_breathe():
    found = list(with_plot("mast-year"))
    assert found
    for sector, thread in found:
        clues = {clue.system for clue in thread.clues}
        (wild,) = (each for each in sector.systems if each.id in clues and not each.arrival)
        airs = [orbit.atmosphere for orbit in wild.orbits if orbit.kind == "wilderness"]
        assert not all(re.search("mask|suit", air) for air in airs)


def test_what_players_read_at_the_start_names_nothing_hidden(sectors):
    for sector in sectors:
        things = (*sector.places, *sector.people, *sector.jobs, *sector.factions)
        hidden = {each.id for each in things if each.known == "hidden"}
        texts = [event.text for event in sector.events if event.known != "hidden"]
        texts += [faction.description for faction in sector.factions]
        for port in ports_of(sector):
            texts += [port.arrival, port.law, port.services, port.fuel]
            texts += [each.notes for each in port.locations]
            texts += [each.manner for each in at(sector.people, port)]
        assert hidden.isdisjoint(mentioned(" ".join(texts)))


def test_a_world_that_a_market_serves_claims_no_trade_of_its_own(sectors):
    assert not any(orbit.trade for _, port in every_port(sectors) for orbit in port.orbits)


@pytest.mark.parametrize(
    ("words", "is_allowed"),
    [
        (r"hidden (base|hangar)|secret|pirate|smuggl", lambda orbit: False),
        (r"comet’s orbit|star-grazing", lambda orbit: orbit.zone != "habitable"),
        (r"nobody has crossed|uncrossed", lambda orbit: (orbit.gravity or 1) > 0.4),
    ],
)
def test_what_players_read_of_a_world_is_true_and_no_secret(sectors, words, is_allowed):
    for sector in sectors:
        for orbit in (orbit for system in sector.systems for orbit in system.orbits):
            text = " ".join((orbit.survey, orbit.outpost, orbit.motion, orbit.ecology, orbit.port))
            assert is_allowed(orbit) or not re.search(words, text, re.IGNORECASE), text


def test_the_setting_changes_no_star_orbit_or_phenomenon():
    dice_keys = {"kind", "class", "zone", "distance", "size", "moons", "rings", "at", "radius"}

    def dice_of(table):
        if isinstance(table, list):
            return [dice_of(each) for each in table]
        headings = ("system", "star", "orbit", "phenomenon")
        inner = {key: dice_of(table.get(key, [])) for key in headings}
        return inner | {key: table[key] for key in dice_keys & table.keys()}

    for rules in ("frontier", "pulp"):
        bare = rolled("same", rules=rules, systems=30, setting=False)
        full = rolled("same", rules=rules, systems=30, factions=4, tone="pulp")
        assert dice_of(plain_data(full)) == dice_of(plain_data(bare))
