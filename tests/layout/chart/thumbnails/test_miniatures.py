from functools import cache
from itertools import combinations

import pytest

from sheets.layout.chart.geometry import overlap
from sheets.layout.chart.thumbnails.locator import locator
from sheets.layout.chart.thumbnails.political import political_map
from sheets.layout.scene import Box, Group, Text
from sheets.view.sector import view_of
from tests.drawings import (
    THEME,
    inked_box,
    is_within,
    paints,
    picture,
    text_box,
    without_text,
    words,
)
from tests.layout.chart.charts import cloud, sector_with, sun
from tests.sectors import rolled

PRINT, MONO = THEME["print"], THEME["mono"]


@cache
def view(grid="square", audience="referee", **options):
    return view_of(rolled("miniature", grid=grid, **options), audience)


def lettering(nodes, x=0.0, y=0.0):
    """The box of each text, in the scene's own space."""
    for node in nodes:
        if isinstance(node, Group):
            yield from lettering(node.children, x + node.x, y + node.y)
        elif isinstance(node, Text):
            left, top, right, bottom = text_box(PRINT, node)
            yield Box(left + x, top + y, right + x, bottom + y)


def assert_is_clean(scene):
    """In black and white, so that whatever lay behind a word would show."""
    frame, boxes = Box(0, 0, scene.width, scene.height), list(lettering(scene.nodes))
    assert is_within(inked_box(MONO, scene.nodes, frame.grown(30)), frame)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert {colour for paint in paints(scene.nodes) for colour in paint[:2]} <= {
        None,
        MONO.ink,
        MONO.paper,
    }
    behind = picture(MONO, without_text(scene.nodes), frame, 3).convert("L")
    for box in boxes:
        assert is_within(box, frame)
        assert behind.crop([side * 3 for side in box]).getextrema()[0] > 240


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("size", [(285, 315), (300, 150), (150, 260)])
def test_nothing_crosses_a_name_on_the_political_map(grid, size):
    assert_is_clean(political_map(view(grid), MONO, *size))


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_political_map_names_every_port(grid):
    said = " ".join(words(political_map(view(grid), PRINT, 285, 315)))
    ports = [system.name.upper() for system in view(grid).systems if system.is_port]
    assert ports
    assert [name for name in ports if name not in said] == []


def test_only_the_referee_is_shown_clues():
    def has_clues(audience):
        return "Remote clue" in words(political_map(view(audience=audience), PRINT, 285, 315))

    assert has_clues("referee")
    assert not has_clues("players")


def test_a_region_s_map_is_of_its_own_powers():
    large = view(systems=220, size=(70, 70))
    whole = political_map(large, MONO, 285, 315)
    assert_is_clean(whole)
    regions = [region for region in large.regions if region.name]
    assert len(regions) > 1
    for region in regions:
        scene = political_map(large, MONO, 285, 315, region)
        assert scene.nodes != whole.nodes
        for faction in region.factions:
            assert faction.capital.name.upper() in " ".join(words(scene))


@pytest.mark.parametrize(
    "places", [[], [sun("Alone", (1, 1)), cloud("dust-cloud", (2, 2), radius=900)]]
)
def test_a_bare_sector_has_a_bare_map(places):
    bare = view_of(sector_with(*places), "referee")
    assert_is_clean(political_map(bare, MONO, 200, 200))
    for system in bare.systems:
        assert_is_clean(locator(bare, MONO, system, 100, 100))


def test_a_large_locator_names_the_nearest_port_and_a_small_one_nothing():
    sector = view()
    ports = [system for system in sector.systems if system.is_port]
    here, nearest = min(
        combinations(ports, 2), key=lambda pair: sector.grid.distance(pair[0].at, pair[1].at)
    )
    assert nearest.name in " ".join(words(locator(sector, PRINT, here, 100, 100)))
    assert words(locator(sector, PRINT, here, 60, 60)) == []
    for port in ports:
        assert_is_clean(locator(sector, MONO, port, 100, 90))


def test_a_locator_shows_the_neighbourhood_and_nothing_far_off():
    def drawn(*others):
        crowd = [sun(f"Far {n}", (50 + n % 10, 50 + n // 10)) for n in range(100)]
        sector = view_of(
            sector_with(sun("Here", (5, 5)), *crowd, *others, size=(60, 60)), "referee"
        )
        scene = locator(sector, PRINT, sector.system("Here"), 60, 60)
        return picture(PRINT, scene.nodes, Box(0, 0, 60, 60), 2).tobytes()

    assert drawn(sun("Other", (50, 5))) == drawn(sun("Other", (5, 50)))
    assert drawn(sun("Other", (50, 5))) != drawn(sun("Other", (8, 5)))
