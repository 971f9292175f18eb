import re
from copy import copy

import pytest

from sheets.model.records import Feature, Orbit, Star
from sheets.support.dice import formula
from sheets.support.prose import say_each
from sheets.view.sector import view_of
from sheets.view.summary import SYSTEMS_ON_A_PAGE, add_summaries
from tests.generator.lore.samples import views
from tests.sectors import rolled

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
NO_PLANETS = "no worlds|no planet|not one planet|nowhere to land|whole world|never turned up"
NO_SETTLERS = "no settled world|No world of|no settlers|not one to live on|for the taking"
OPENINGS = {
    "crowded": "count world kind",
    "peopled": "world kind people",
    "worlds": "world kind last_world last_kind",
    **dict.fromkeys(("chief", "sight", "outpost", "lone"), "world kind"),
    "built": "stars site",
    **dict.fromkeys(("stars", "rubble", "barren"), "stars"),
}


def view_with(*orbits, audience="referee", **changes):
    sector = rolled(systems=1, phenomena=0)
    (system,) = sector.systems
    system.name, system.known, system.stability, system.xray = "Wick", "surveyed", 95, ""
    system.stars = [Star(kind="main-sequence", spectral_class="K2")]
    system.orbits, system.features = list(orbits), []
    for key, value in changes.items():
        setattr(system, key, value)
    return view_of(sector, audience).systems[0]


def test_a_summary_is_true_of_its_system():
    for system in (system for view in views() for system in view.systems):
        summary = system.summary
        settled = [body for body in system.bodies if body.settled]
        assert system.name in summary
        if re.search(NO_PLANETS, summary):
            assert not any(body.planet for body in system.bodies)
        if re.search(NO_SETTLERS, summary):
            assert not settled
        if len(settled) == 1:
            assert settled[0].name in summary
        if len(settled) > 1:
            count = len(settled)
            assert count >= len(NUMBERS) or f"{NUMBERS[count]} settled worlds" in summary.lower()
        if stars := re.search(r"(\w+) stars", summary):
            assert stars[1] == NUMBERS[len(system.stars)]
        if "flares" in summary:
            assert system.weather.stability < 70


def test_a_group_of_worlds_is_never_called_the_first_or_last_world():
    groups = [
        (body.name, system.summary)
        for view in views()
        for system in view.systems
        for body in system.bodies
        if body.planet and body.count and not (body.settled or body.outpost)
    ]
    assert groups
    assert [summary for name, summary in groups if re.search(rf"\b{name}\b", summary)] == []


def patterns(pulp):
    """Each opening that the template has, as a regular expression. The wordiest come first."""
    found = set()
    for macro, facts in OPENINGS.items():
        blanks = dict.fromkeys(["name", *facts.split()], "@")
        found.update(say_each("summary", macro, pulp=pulp, **blanks))
    wordiest_first = sorted(found, key=lambda text: (-len(text), text))
    return [re.compile(re.escape(text).replace("@", ".+"), re.I) for text in wordiest_first]


def pattern_of(system, choices):
    opening = system.summary.removesuffix(".").split("; ")[0]
    return next(pattern for pattern in choices if pattern.fullmatch(opening))


def test_no_pattern_recurs_within_a_page():
    choices = patterns(pulp=True)
    for view in views():
        last_seen = {}
        for position, system in enumerate(view.systems):
            pattern = pattern_of(system, choices)
            assert position - last_seen.get(pattern, -99) >= SYSTEMS_ON_A_PAGE, system.summary
            last_seen[pattern] = position


@pytest.mark.parametrize(("tone", "count"), [("sober", 20), ("pulp", 28)])
def test_barren_systems_in_a_row_all_differ_and_only_pulp_jokes(tone, count):
    barren = view_with()
    systems = [copy(barren) for _ in range(count)]
    add_summaries(systems, tone)
    summaries = {system.summary for system in systems}
    assert len(summaries) == count
    assert any("tax collector" in summary for summary in summaries) == (tone == "pulp")


def test_a_system_inside_an_area_that_damages_hulls_always_says_so():
    exposed = 0
    for system in (system for view in views() for system in view.systems):
        around = [each.phenomenon for each in system.hazards if each.distance == 0]
        if areas := [area for area in around if area.damage and area.radius is not None]:
            exposed += 1
            worst = max(areas, key=lambda area: formula(area.damage).highest)
            assert worst.name.removeprefix("The ") in system.summary
            assert re.search("hull|ships", system.summary.split("; ")[1])
    assert exposed


def test_a_world_held_back_is_not_in_the_players_summary():
    secret = Orbit(zone="habitable", kind="water-world", name="Atlantis", known="hidden")
    assert "Atlantis" in view_with(secret).summary
    assert view_with(secret, audience="players").summary == view_with().summary
    assert "an orange sun" in view_with().summary


@pytest.mark.parametrize("given", [{"uwp": "A000987-C"}, {"features": [Feature(name="Dock")]}])
def test_a_world_that_came_with_people_is_the_subject_wherever_it_lies(given):
    cube = Orbit(zone="inner", kind="cube-world", name="Die")
    summary = view_with(cube, Orbit(zone="outer", kind="grit", name="Hub", **given)).summary
    assert "Hub, a belt of debris" in summary


@pytest.mark.parametrize(
    ("given", "lines"),
    [
        ({}, []),
        (
            {"atmosphere": "thin air", "gravity": 0.8, "day": 31, "year": 1412, "tilt": 23},
            [("World", "Thin air; 0.8 g, 31-hour day, 1,412-day year, 23° tilt.")],
        ),
        (
            {
                "population": 4_500_000,
                "people": "divers",
                "government": "a queen",
                "ecology": "eels.",
            },
            [("Life", "4.5 million divers under a queen; eels.")],
        ),
        ({"population": 0}, [("Life", "Uninhabited.")]),
        ({"government": "nobody"}, [("Life", "Ruled by nobody.")]),
        ({"port": "x<y\x1b", "trade": "{{ 7*7 }}"}, [("Port", "X<y; {{ 7*7 }}.")]),
    ],
)
def test_details_read_well_whichever_keys_are_given(given, lines):
    world = Orbit(zone="habitable", kind="water-world", name="Deep", **given)
    assert view_with(world).bodies[0].details == lines
