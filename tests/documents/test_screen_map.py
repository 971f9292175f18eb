"""The map for a screen: what it depends on, and what can be picked on it."""

import copy
import random
from itertools import pairwise

import pytest

from sheets import load
from sheets.documents.screen_map import screen_legend, screen_map
from sheets.model.keys import keys_marked
from sheets.model.marks import Flag
from sheets.model.mentions import reworded
from sheets.model.play import LogEntry
from sheets.model.records import Label
from sheets.model.tree import records_in
from sheets.store.read import sector_from
from sheets.view.mapped import mapped
from sheets.view.sector import view_of
from tests.campaigns import NEWEST
from tests.drawings import THEME
from tests.importers.files import imported
from tests.importers.whole_sector import whole_sector
from tests.leaks import STATES, campaign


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
    view = view_of(sector, audience, own_pages=False)
    return screen_map(view, THEME["night"]), screen_legend(view, THEME["night"])


@pytest.mark.parametrize("audience", ["referee", "players"])
def test_what_is_mapped_draws_as_the_whole_sector_does(sector, audience):
    assert drawn(mapped(sector), audience) == drawn(sector, audience)


def test_prose_is_not_mapped(sector):
    edited = copy.deepcopy(sector)
    for record in records_in(edited):
        if not (isinstance(record, Label) or getattr(record, "news", False)):
            for key in keys_marked(type(record), Flag.MENTIONS):
                longer = reworded(record, key, lambda text: text.strip() and f"{text} More.")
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
