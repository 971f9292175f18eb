"""Overviews, the foot of the page, and the map that must keep to one page."""

from itertools import combinations

import pytest

from sheets.layout.book.paper import PAPERS
from sheets.layout.chart.geometry import overlap
from sheets.layout.chart.pages.atlas import map_pages, single_page
from sheets.layout.scene import Box, Group, Text
from sheets.view.bodies import in_round_numbers
from sheets.view.sector import view_of
from tests.drawings import THEME, inked_box, is_within, text_box, words
from tests.layout.chart.charts import port, sector_with
from tests.sampling import sample
from tests.sectors import rolled

PRINT = THEME["print"]


def room(paper):
    area = PAPERS[paper].map_area(1)
    return area.width, area.height


def first_page(view, paper="a4"):
    return map_pages(view, PRINT, *room(paper))[0].draw()


def unnamed_ports(view, scene):
    lettered = " ".join(words(scene))
    return [each for each in view.systems if each.is_port and each.name.upper() not in lettered]


def text_boxes(nodes, x=0, y=0):
    for node in nodes:
        if isinstance(node, Group):
            yield from text_boxes(node.children, x + node.x, y + node.y)
        elif isinstance(node, Text):
            left, top, right, bottom = text_box(PRINT, node)
            yield Box(x + left, y + top, x + right, y + bottom)


@pytest.mark.parametrize(
    ("paper", "options"),
    sample(
        [
            ("a4", {"systems": 300, "size": (80, 80)}),
            ("letter", {"systems": 200, "size": (60, 60), "grid": "hex", "spread": "clusters"}),
            ("a5", {}),
            ("half-letter", {"spread": "clusters"}),
        ]
    ),
)
def test_an_overview_names_every_port_and_overprints_no_name(paper, options):
    view = view_of(rolled("overview", **options), "referee")
    overview, *atlas = map_pages(view, PRINT, *room(paper))
    scene = overview.draw()
    assert atlas
    assert unnamed_ports(view, scene) == []
    assert not any(overlap(*pair) for pair in combinations(text_boxes(scene.nodes), 2))


def test_the_overview_of_a_vast_map_names_its_ports_and_where_they_crowd_the_largest():
    apart = [port(f"Far{n}", (40 + 45 * n, 200), 100) for n in range(7)]
    crowd = [port(f"Town{n}x", (300 + n % 6, 330 + n // 6), 10 ** (2 + n // 6)) for n in range(36)]
    view = view_of(sector_with(*apart, *crowd, size=(400, 400)), "referee")
    left_out = {each.name for each in unnamed_ports(view, first_page(view))}
    assert set() < left_out < {each.name for each in crowd}
    assert {each.name for each in crowd[-6:]} - left_out


@pytest.mark.parametrize("audience", ["referee", "players"])
@pytest.mark.parametrize("seed", sample(range(3)))
def test_the_foot_of_an_a4_map_lists_its_ports(seed, audience):
    view = view_of(rolled(seed), audience)
    view.party = None  # its row in the legend can cost a full table its least port
    scene = first_page(view)
    ports = [each for each in view.systems if each.is_port]
    assert {text for each in ports for text in (each.name, each.coordinate)} <= set(words(scene))
    page = Box(0, 0, *room("a4"))
    inked = inked_box(PRINT, scene.nodes, page.grown(20), scale=1)
    assert is_within(inked, page.grown(0.5))
    assert page.bottom - inked.bottom < 25


def test_a_table_short_of_room_keeps_the_largest_ports_and_says_so():
    ports = [port(f"P{n}", (2 + n % 8 * 4, 2 + n // 8 * 4), 1234 * (n + 1)) for n in range(72)]
    listed = words(first_page(view_of(sector_with(*ports), "referee")))
    assert any(text.endswith("CHIEF PORTS OF 72") for text in listed)
    assert in_round_numbers(1234 * 72) in listed
    assert "1,200" not in listed


def test_a_map_shrinks_to_keep_to_a_narrower_page_only_if_it_may():
    view, (width, height) = view_of(rolled(), "referee"), room("a4")
    assert len(map_pages(view, PRINT, width - 30, height)) > 1
    assert len(map_pages(view, PRINT, width - 30, height, may_shrink=True)) == 1
    assert len(map_pages(view, PRINT, width - 80, height, may_shrink=True)) > 1


def test_a_single_page_too_small_for_the_map_names_its_ports_and_no_atlas():
    view = view_of(rolled(), "players")
    scene = single_page(view, PRINT, *room("a5")).draw()
    assert unnamed_ports(view, scene) == []
    assert not any("atlas" in text.lower() for text in words(scene))


def test_a_small_map_grows_to_the_width_of_its_page():
    view = view_of(sector_with(port("Haven", (3, 3), 100), size=(24, 20)), "referee")
    (page,) = map_pages(view, PRINT, *room("a4"), without=("title", "legend"))
    inked = inked_box(PRINT, page.draw().nodes, Box(0, 0, *room("a4")), scale=1)
    assert inked.width > 0.97 * room("a4")[0]


def test_ports_with_the_longest_names_do_not_overprint():
    sector = rolled("lantern")
    ports = {each.id for each in view_of(sector, "referee").systems if each.is_port}
    for system in sector.systems:
        if system.id in ports:
            system.name = system.id.ljust(120, "W")
    scene = single_page(view_of(sector, "players"), PRINT, *room("a4")).draw()
    assert not any(overlap(*pair) for pair in combinations(text_boxes(scene.nodes), 2))
