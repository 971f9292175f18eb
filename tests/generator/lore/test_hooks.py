"""Hooks and rumours point to real places, and tell the truth about them."""

import copy
import re
from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.generator.lore.nearby import Surroundings
from sheets.generator.lore.rumours import write_rumours
from sheets.generator.lore.writer import Writer
from sheets.model.mentions import mentioned
from sheets.model.records import Rumour
from sheets.model.tree import entities
from sheets.play.reroll import reroll
from sheets.rules.load import standard_rules
from sheets.support.dice import Dice
from sheets.view.sector import view_of
from tests.generator.lore.samples import (
    house,
    named,
    prose_in,
    sectors,
    views,
    with_settings,
    without_settings,
)
from tests.sectors import rolled


def has(*kinds):
    return lambda system: any(orbit.kind in kinds for orbit in system.orbits)


# What each `rumour-…` table claims of a system, typed apart from the generator.
CLAIMS = {
    "giant": has("cold-gas-giant", "hot-gas-giant", "ice-giant", "mega-planet"),
    "comets": has("oort-cloud", "kuiper-belt"),
    "antimatter": has("antimatter-asteroid"),
    "unstable-world": has("unstable-world"),
    "dead-world": has("ruins", "abandoned-world"),
    "ocean": has("water-world", "island-world"),
    "crystal": has("crystal-planetoid", "giant-crystal"),
    "monster": has("living-world", "world-tree"),
    "artefact": has("mega-structure", "derelict-ark", "clockwork-world"),
    "rings": lambda system: any(orbit.rings for orbit in system.orbits),
    "moons": lambda system: any(orbit.moons > 7 for orbit in system.orbits),
    "outpost": lambda system: any(orbit.outpost for orbit in system.orbits),
    "barren": lambda system: not (system.orbits or system.habitats or system.features),
    "settled": lambda system: any(orbit.people for orbit in system.orbits),
    "flares": lambda system: system.stability < 70,
}
# And those that only the map can settle.
MAP_CLAIMS = {
    "gate": lambda place: any(hazard.phenomenon.ends for hazard in place.hazards),
    "harmful": lambda place: bool(place.damage),
    "harmless": lambda place: not place.damage,
}


@cache
def wordings(topic):
    rows = standard_rules().tables[f"rumour-{topic}"].rows
    pieces = (re.split(r"\{.*?\}", re.sub(r"\{(if|unless) .*?\}", "", row)) for row in rows)
    return re.compile("|".join(".+".join(map(re.escape, each)) for each in pieces))


def topic_of(rumour):
    """The table that it came from. A job's or a thread's came from none."""
    topics = [topic for topic in CLAIMS | MAP_CLAIMS if wordings(topic).fullmatch(rumour.text)]
    assert len(topics) <= 1, rumour.text
    return topics[0] if topics else None


def checked_marks(sector):
    systems = {system.id: system for system in sector.systems}
    for rumour in sector.rumours:
        if (topic := topic_of(rumour)) in CLAIMS:
            system = systems[mentioned(rumour.text)[0]]
            if system.stability or topic != "flares":
                assert rumour.true == CLAIMS[topic](system), rumour.text
                yield topic


def test_rumours_are_marked_by_the_facts():
    assert {topic for each in without_settings() for topic in checked_marks(each)} == CLAIMS.keys()
    assert len({topic for each in with_settings() for topic in checked_marks(each)}) >= 10
    for sector in sectors():
        assert len(sector.rumours) == 20
        assert 8 <= sum(rumour.true for rumour in sector.rumours) <= 15
        assert all(topic_of(each) or each.job or each.thread for each in sector.rumours)


def test_a_false_rumour_of_the_wilds_promises_something_worth_a_trip():
    false = [each for sector in with_settings() for each in sector.rumours if not each.true]
    topics = Counter(filter(None, map(topic_of, false)))
    assert topics.total() >= 10
    assert topics.keys().isdisjoint({"barren", "comets", "flares", "giant", "moons", "rings"})


def test_no_two_rumours_make_the_same_claim():
    for sector in sectors():
        claims = [(topic_of(each), *mentioned(each.text)) for each in sector.rumours]
        assert max(Counter(each for each in claims if each[0]).values(), default=1) == 1


def test_rumours_of_gates_and_hazards_agree_with_the_map():
    seen = set()
    for sector, view in zip(sectors(), views(), strict=True):
        places = {place.id: place for place in (*view.systems, *view.phenomena)}
        for rumour in sector.rumours:
            if (topic := topic_of(rumour)) in MAP_CLAIMS:
                (place_id,) = mentioned(rumour.text)
                assert rumour.true == MAP_CLAIMS[topic](places[place_id])
                seen.add(topic)
    assert seen == MAP_CLAIMS.keys()


@pytest.mark.parametrize(("kind", "is_talked_of"), [("oort-cloud", False), ("dark-nebula", True)])
def test_no_rumour_turns_on_the_comets_of_a_system_amid_drifting_ice(kind, is_talked_of):
    rules, sector = standard_rules(), rolled(setting=False, phenomena=1)
    (cloud,) = sector.phenomena
    cloud.kind, cloud.radius, cloud.ends = kind, 99, None
    writer = Writer(rules, Dice("ice"))
    rumours = write_rumours(writer, sector, Surroundings(rules, sector), sector.systems)
    assert bool({"comets", "barren"} & set(map(topic_of, rumours))) == is_talked_of


def test_a_reroll_corrects_the_marks_of_rumours_but_not_the_referees_own():
    sector = rolled(setting=False)
    sector.rumours.append(Rumour(text="[[s01]] has a giant secret.", true=True))
    before = copy.deepcopy(sector.rumours)
    reroll(sector, sector.systems)
    assert len(list(checked_marks(sector))) > 10
    assert sector.rumours != before
    assert [each.text for each in sector.rumours] == [each.text for each in before]
    assert sector.rumours[-1].true


def test_under_a_setting_just_the_false_rumours_say_what_is_so_even_after_a_reroll():
    turned = set()
    for sector in copy.deepcopy(with_settings()[:3]):
        assert all(each.true != bool(each.truth) for each in sector.rumours)
        of_the_wilds = [(each, each.true) for each in sector.rumours if topic_of(each)]
        talked_of = {each.to for each, _ in of_the_wilds}
        reroll(sector, [system for system in sector.systems if system.id in talked_of])
        assert list(checked_marks(sector))
        assert [each for each in sector.rumours if each.true == bool(each.truth)] == []
        turned |= {each.true for each, was in of_the_wilds if each.true != was}
    assert False in turned


@given(
    seed=st.integers(0, 999),
    rules=st.sampled_from(["frontier", "pulp"]),
    grid=st.sampled_from(["square", "hex"]),
    systems=st.integers(1, 12),
    phenomena=st.integers(0, 4),
)
def test_even_a_tiny_sector_has_hooks_and_rumours_about_real_places(seed, **options):
    sector = rolled(seed, size=(9, 9), setting=False, **options)
    places = [*sector.systems, *sector.phenomena]
    ids = {place.id for place in places}
    assert all(bool(each.hook) == bool(each.orbits or each.habitats) for each in sector.systems)
    assert all(each.id in mentioned(each.hook) for each in sector.phenomena)
    for system in sector.systems:
        own = {orbit.id for orbit in system.orbits if orbit.id}
        assert own <= set(mentioned(system.hook)) <= ids | own
        assert not system.hook or own or system.id in mentioned(system.hook)
    assert len({rumour.text for rumour in sector.rumours}) == 20
    assert all(set() < set(mentioned(rumour.text)) <= ids for rumour in sector.rumours)


@pytest.mark.parametrize("setting", [False, True])
def test_the_places_in_a_hook_play_their_real_parts(setting):
    roles = ("neighbour", "market", "route", "shroud", "storm", "nebula", "gate")
    snags = [f"{role}={{{role}}}" for role in roles]
    jobs = {f"hook_{table}": ["Go."] for table in ("world", "settled", "outpost")}
    tables = house(snag=snags, **jobs)
    sector = rolled("parts", systems=150, phenomena=20, setting=setting, house=tables)
    seen = set()
    for system in view_of(sector, "referee").systems:
        for role, name in re.findall(r"(\w+)=(.+)", system.hook):
            seen.add(role)
            near = {each.system.name: each for each in system.neighbours}
            hazards = {each.phenomenon.name: each for each in system.hazards}
            if role == "neighbour":
                assert near[name].distance == system.neighbours[0].distance
            elif role == "route":
                assert near[name].by_route
            elif role == "market":
                assert next(s for s in sector.systems if s.name == name).known == "surveyed"
            elif role == "gate":
                assert hazards[name].phenomenon.ends
            else:
                assert (hazards[name].distance == 0) == (role == "shroud")
                assert role == "shroud" or bool(hazards[name].phenomenon.damage) == (
                    role == "storm"
                )
    assert seen == set(roles)


@pytest.mark.parametrize("setting", [False, True])
def test_every_text_follows_every_rename(setting):
    sector = rolled(rules="pulp", setting=setting)
    orbits = [orbit for system in sector.systems for orbit in system.orbits]
    old_names = []
    for number, each in enumerate((*entities(sector), *orbits)):
        if each not in (*sector.jobs, *sector.threads):  # whose names are plain words
            old_names.append(re.escape(each.name.removeprefix("The ")))
        each.name = f"Renamed{number}"
    texts = list(prose_in(named(sector)))
    view = view_of(sector, "referee")
    in_plots = {clue.system for thread in sector.threads for clue in thread.clues}  # say "here"
    places = [place for place in (*view.systems, *view.phenomena) if place.id not in in_plots]
    pointers = [place.hook for place in places if place.hook]
    pointers += [text for key, text in texts if key in ("rumour.text", "orbit.hook", "person.tie")]
    assert [text for text in pointers if "Renamed" not in text] == []
    everything = " ".join(pointers + [text for _, text in texts])
    assert re.findall(rf"\b({'|'.join(old_names)})\b", everything) == []


@pytest.mark.parametrize("setting", [False, True])
def test_a_hook_keeps_its_world_when_the_orbits_are_rearranged(setting):
    sector = rolled(rules="pulp", setting=setting)
    before = sorted(prose_in(named(sector)))
    for system in sector.systems:
        system.orbits.reverse()
    assert sorted(prose_in(named(sector))) == before
