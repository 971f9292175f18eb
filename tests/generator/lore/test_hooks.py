"""Hooks and rumours point to real places, and tell the truth about them."""

import copy
import re

from hypothesis import given
from hypothesis import strategies as st

from sheets.model.mentions import mentioned
from sheets.model.records import Rumour
from sheets.play.reroll import reroll
from sheets.view.sector import view_of
from tests.generator.lore.samples import house, sectors
from tests.sectors import rolled


def has(*kinds):
    return lambda system: any(orbit.kind in kinds for orbit in system.orbits)


# Words from the rumours, and what they claim, typed apart from the generator.
CLAIMS = {
    "giant planet": has("cold-gas-giant", "hot-gas-giant", "ice-giant", "mega-planet"),
    "comets": has("oort-cloud", "kuiper-belt"),
    "antimatter": has("antimatter-asteroid"),
    "ready to burst|blow itself": has("unstable-world"),
    "empty cities|every last soul": has("ruins", "abandoned-world"),
    "is sea|world of ocean": has("water-world", "island-world"),
    "a jewel|a crystal": has("crystal-planetoid", "giant-crystal"),
    "it grew|is alive": has("living-world", "world-tree"),
    "a machine|with tools": has("mega-structure", "derelict-ark", "clockwork-world"),
    "rings of|ringed": lambda system: any(orbit.rings for orbit in system.orbits),
    "eight moons": lambda system: any(orbit.moons > 7 for orbit in system.orbits),
    "buildings|a base": lambda system: any(orbit.outpost for orbit in system.orbits),
    "pebble|Nothing at all|nothing there": lambda system: not (system.orbits or system.habitats),
    "settled world|cousins|people on it": lambda system: any(o.people for o in system.orbits),
    "wicked temper|apt to flare": lambda system: system.stability < 70,
}


def checked_marks(sector):
    systems = {system.id: system for system in sector.systems}
    for rumour in sector.rumours:
        for words, claim in CLAIMS.items():
            if re.search(words, rumour.text):
                system = systems[mentioned(rumour.text)[0]]
                if system.stability or "flare" not in words:
                    assert rumour.true == claim(system), rumour.text
                    yield words


def test_rumours_are_marked_by_the_facts():
    assert {words for sector in sectors() for words in checked_marks(sector)} == CLAIMS.keys()
    for sector in sectors():
        assert len(sector.rumours) == 20
        assert 8 <= sum(rumour.true for rumour in sector.rumours) <= 15


def test_rumours_of_gates_and_hazards_agree_with_the_map():
    seen = set()
    for sector in sectors()[:12]:
        for rumour in view_of(sector, "referee").rumours:
            (place,) = rumour.places
            if re.search("hole in space|space is torn", rumour.text):
                assert rumour.true == any(hazard.phenomenon.ends for hazard in place.hazards)
                seen.add("gate")
            elif re.search("biscuit|broken hulls", rumour.text):
                assert rumour.true == bool(place.damage)
                seen.add("harmful")
            elif re.search("scratch the paint|never harmed", rumour.text):
                assert rumour.true != bool(place.damage)
                seen.add("harmless")
    assert len(seen) == 3


def test_a_reroll_corrects_the_marks_of_rumours_but_not_the_referees_own():
    sector = rolled()
    sector.rumours.append(Rumour(text="[[s01]] has a giant secret.", true=True))
    before = copy.deepcopy(sector.rumours)
    reroll(sector, sector.systems)
    assert len(list(checked_marks(sector))) > 10
    assert sector.rumours != before
    assert [each.text for each in sector.rumours] == [each.text for each in before]
    assert sector.rumours[-1].true


@given(
    seed=st.integers(0, 999),
    rules=st.sampled_from(["frontier", "pulp"]),
    grid=st.sampled_from(["square", "hex"]),
    systems=st.integers(1, 12),
    phenomena=st.integers(0, 4),
)
def test_even_a_tiny_sector_has_hooks_and_rumours_about_real_places(seed, **options):
    sector = rolled(seed, size=(9, 9), **options)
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


def test_the_places_in_a_hook_play_their_real_parts():
    roles = ("neighbour", "market", "route", "shroud", "storm", "nebula", "gate")
    snags = [f"{role}={{{role}}}" for role in roles]
    jobs = {f"hook_{table}": ["Go."] for table in ("world", "settled", "outpost")}
    sector = rolled("parts", systems=150, phenomena=20, house=house(snag=snags, **jobs))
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


def test_hooks_and_rumours_follow_every_rename():
    sector = rolled(rules="pulp")
    orbits = [orbit for system in sector.systems for orbit in system.orbits]
    old_names = []
    for number, place in enumerate((*sector.systems, *sector.phenomena, *orbits)):
        old_names.append(place.name.removeprefix("The "))
        place.name = f"Renamed{number}"
    view = view_of(sector, "referee")
    texts = [place.hook for place in (*view.systems, *view.phenomena) if place.hook]
    texts += [rumour.text for rumour in view.rumours]
    assert all("Renamed" in text for text in texts)
    assert not re.search(rf"\b({'|'.join(old_names)})\b", " ".join(texts))


def test_a_hook_keeps_its_world_when_the_orbits_are_rearranged():
    sector = rolled(rules="pulp")
    before = [system.hook for system in view_of(sector, "referee").systems]
    for system in sector.systems:
        system.orbits.reverse()
    assert [system.hook for system in view_of(sector, "referee").systems] == before
