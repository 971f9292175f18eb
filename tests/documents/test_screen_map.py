"""The map for a screen: what it depends on, and what can be picked on it."""

import copy
import gc
import random
import weakref
from contextlib import nullcontext
from itertools import pairwise

import pytest
from msgspec.structs import replace

from sheets import load
from sheets.documents import screen_map as screen
from sheets.documents.screen_map import screen_legend, screen_map
from sheets.model.keys import keys_marked
from sheets.model.marks import Flag
from sheets.model.mentions import reworded
from sheets.model.play import LogEntry
from sheets.model.records import Label, Route
from sheets.model.tree import records_in
from sheets.store.read import sector_from
from sheets.view.mapped import map_view, mapped
from sheets.view.sector import view_of
from tests.campaigns import NEWEST
from tests.drawings import THEME
from tests.importers.files import imported
from tests.importers.whole_sector import whole_sector
from tests.leaks import STATES, campaign
from tests.sampling import sample
from tests.sectors import rolled


def played(seed, **options):
    """With a trail, named routes, stations, and labels that mention people."""
    dice = random.Random(seed)
    sector = sector_from(campaign(seed, **options), "test")
    stops = [each.at for each in dice.choices(sector.systems, k=7)]
    sector.header.day, sector.party.at = 5, stops[-1]
    for day, course in enumerate(pairwise(stops), 1):
        text, known = f"With [[{dice.choice(sector.people).id}]].", dice.choice(STATES)
        leg = LogEntry(day=day, known=known, news=day == 2, text=text, course=list(course))
        sector.log.append(leg)
    for number, each in enumerate((*sector.people[:2], *sector.jobs[:1], *sector.threads[:1]), 1):
        sector.labels.append(Label(text=f"[[{each.id}]]", at=(4 * number, 2)))
    for route in sector.routes[::2]:
        route.name = "The Run"
    for system in sector.systems:
        system.stability = dice.choice([None, 20, 90])
        system.services = dice.choice([system.services, " ", "Repairs"])
    return sector


def profiled():
    text, metadata = whole_sector()
    sector = imported(text, beside=metadata)[0]
    dice = random.Random(1)
    for system in sector.systems:
        system.known = dice.choice([*STATES, "surveyed"])
    return sector


SECTORS = {
    "every key": lambda: load(NEWEST),
    "profiles": profiled,
    "squares": lambda: played(1),
    "hexes": lambda: played(2, grid="hex"),
    "pulp": lambda: played(3, rules="pulp"),
}


@pytest.fixture(scope="module", params=SECTORS)
def sector(request):
    return SECTORS[request.param]()


def drawn(sector, audience="referee"):
    return pictures_of(map_view(mapped(sector), audience))


def pictures_of(view):
    return screen_map(view, THEME["night"]), screen_legend(view, THEME["night"])


@pytest.mark.slow
@pytest.mark.parametrize("audience", ["referee", "players"])
def test_what_is_mapped_draws_as_the_whole_sector_does(sector, audience):
    assert drawn(sector, audience) == pictures_of(view_of(sector, audience, own_pages=False))


def test_prose_is_not_mapped(sector):
    edited = copy.deepcopy(sector)
    for record in records_in(edited):
        if not (isinstance(record, Label) or getattr(record, "news", False)):
            for key in keys_marked(type(record), Flag.MENTIONS):
                longer = reworded(record, key, lambda text: text.strip() and f"{text} More.")
                if key.name != "trade":  # its codes mark a capital
                    setattr(record, key.attribute, longer)
    for each in (*edited.systems, *edited.phenomena, *edited.factions, *edited.routes):
        each.notes = each.secret = "Another."
    for each in (*edited.people[2:], *edited.jobs[1:]):
        each.notes, each.system = "Another.", ""
    assert edited != sector
    assert mapped(edited) == mapped(sector)


def test_a_system_is_dragged_by_its_symbol_or_its_name(sector):
    targets = drawn(sector)[0].targets
    for system in sector.systems:
        own = {(each.part, each.key, each.cell) for each in targets if each.id == system.id}
        assert own == {("name", "at", system.at), ("symbol", "at", system.at)}


def test_a_route_is_picked_by_its_line_or_its_name_and_never_dragged():
    targets = drawn(played(1))[0].targets
    of_routes = [each for each in targets if each.id.startswith("/route/")]
    assert {(each.part, each.key) for each in of_routes} == {("line", ""), ("name", "")}


def edit_at_random(sector, dice):
    """One of the changes that a referee makes on the map."""
    grid, system = sector.grid, dice.choice(sector.systems)
    area, faction = dice.choice(sector.phenomena), dice.choice(sector.factions)
    cell = dice.choice(list(grid.around(system.at, 3).cells()))
    other = dice.choice([each for each in sector.systems if each is not system])
    routes = [each for each in sector.routes if {each.start, each.end} != {system.id, other.id}]
    name = " ".join(dice.sample(["Far", "Kestrel", "Anchorage", "Io"], dice.randint(1, 3)))
    changes = [
        *[(system, "at", cell)] * 4,
        (system, "name", name),
        (system, "known", dice.choice(STATES)),
        (system, "faction", faction.id),
        (system, "services", dice.choice(["", "Repairs"])),
        (system, "stability", dice.choice([20, 90])),
        (system, "travel_zone", dice.choice([None, "red"])),
        (system, "stars", other.stars),
        (area, "at", area.at if area.ends else cell),
        (area, "name", name),
        (area, "damage", dice.choice(["", "2d6"])),
        (area, "radius", area.radius and dice.randint(1, 5)),
        (faction, "colour", dice.choice(["red", "gold", "green"])),
        (faction, "known", dice.choice(STATES)),
        (faction, "capital", system.id),
        (faction, "name_at", cell),
        (sector, "routes", [*routes, Route(start=system.id, end=other.id, name=name[:3])]),
        (sector, "labels", [Label(text=name, at=cell)]),
        (sector.party, "at", cell),
    ]
    setattr(*dice.choice(changes))


def crowded(**options):
    return rolled(4, size=(20, 18), systems=28, phenomena=6, **options)


def small_profiles():
    sector = profiled()
    sector.header.width, sector.header.height = 12, 10
    sector.systems = [each for each in sector.systems if sector.grid.holds(each.at)]
    cloud = next(each for each in crowded().phenomena if each.radius)
    sector.phenomena = [replace(cloud, at=(5, 5), radius=2)]
    sector.routes, sector.labels = [], []
    return sector


@pytest.mark.parametrize(
    ("start", "theme", "edits"),
    sample(
        [
            (crowded, "night", 3),
            (crowded, "night", 16),
            (lambda: crowded(grid="hex"), "mono", 16),
            (small_profiles, "print", 16),
        ]
    ),
)
def test_a_redraw_is_the_same_as_a_first_drawing(start, theme, edits, monkeypatch):
    sector, dice = start(), random.Random(1)
    for _ in range(edits):
        edit_at_random(sector, dice)
        audience = dice.choice(["referee", "referee", "players"])
        redrawn = screen_map(map_view(mapped(sector), audience), THEME[theme])
        with monkeypatch.context() as patch:
            patch.setattr(screen._memory, "round", nullcontext)
            assert redrawn == screen_map(map_view(mapped(sector), audience), THEME[theme])


@pytest.mark.slow
def test_redrawing_keeps_no_old_view_and_no_more_than_a_few_maps_worth():
    sector, dice, views, sizes = crowded(), random.Random(2), [], []
    for _ in range(12):
        dice.choice(sector.systems).at = dice.randint(1, 20), dice.randint(1, 18)
        view = map_view(mapped(sector), "referee")
        screen_map(view, THEME["night"])
        views.append(weakref.ref(view.systems[0]))
        sizes.append(len(screen._memory))
    gc.collect()
    assert sum(view() is not None for view in views) <= 2
    assert sizes[-1] < 1.5 * sizes[4]
