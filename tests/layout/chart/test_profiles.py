"""The map of a sector with world profiles."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.layout.chart.geometry import encloses, overlap
from sheets.layout.chart.labels.constraints import PADDING
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.layout.chart.profiles import signs
from sheets.layout.chart.scale import ROOMY_HEX, SMALLEST_HEX
from sheets.layout.scene import Symbol, Text
from sheets.view.profiles import has_profiles
from sheets.view.sector import view_of
from tests.drawings import THEME, paints, words
from tests.importers.files import SPREADSHEET, imported, t5_tab
from tests.layout.chart.charts import chart_of

HEADINGS = ("Hex", "Name", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance")
ROWS = [
    ("0202", "Crown", "A867977-C", "NS", "Hi", "A", "103", "Im"),
    ("0404", "Dusty", "C560577-8", "", "De Cp", "", "100", "Na"),
    ("0607", "Tomb", "X200000-0", "", "Ba", "R", "001", "Na"),
]
PRINT = THEME["print"]


def sector_of(rows=ROWS):
    return imported(t5_tab(rows, HEADINGS))[0]


def hex_of(name, audience="referee"):
    hexes = chart_of(sector_of(), audience=audience).plan.hexes
    return next(each for each in hexes if each.marker.system.name == name)


def lines_of(world):
    """Its words, from the top down."""
    texts = (node for node in world.words if isinstance(node, Text))
    return [node.text for node in sorted(texts, key=lambda node: node.y)]


def side_of(world, shapes):
    x, y = world.marker.centre
    found = [node for node in world.signs if isinstance(node, Symbol) and node.shapes == shapes]
    return [("right" if n.x > x else "left", "upper" if n.y < y else "level") for n in found]


def test_only_a_sector_with_profiles_has_this_map():
    assert has_profiles(view_of(sector_of(), "players"))
    assert not has_profiles(view_of(imported(SPREADSHEET, grid="hex")[0], "players"))
    assert not has_profiles(view_of(imported(t5_tab(), size=(200, 200))[0], "players"))


def test_each_mark_has_its_place():
    crown, dusty = hex_of("Crown"), hex_of("Dusty")
    assert lines_of(crown) == ["0202", "A", "Im", "A867977-C", "CROWN"]
    assert side_of(crown, signs.gas_giant_shapes(PRINT)) == [("right", "upper")]
    assert side_of(crown, signs.base_shapes("naval", PRINT)) == [("left", "upper")]
    assert side_of(crown, signs.base_shapes("scout", PRINT)) == [("left", "level")]
    assert lines_of(dusty) == ["0404", "C", "C560577-8", "Dusty"]
    assert side_of(dusty, signs.gas_giant_shapes(PRINT)) == []


def test_players_see_the_red_zone_of_an_empty_world_but_not_its_profile():
    tomb = hex_of("Tomb", "players")
    assert lines_of(tomb) == ["0607", "X", "Tomb"]
    assert signs.zone_paint("red", PRINT) in paints(tomb.signs)
    assert side_of(tomb, signs.gas_giant_shapes(PRINT))
    assert "X200000-0" in lines_of(hex_of("Tomb"))


def test_zones_differ_in_black_and_white():
    assert signs.zone_paint("red", THEME["mono"]) != signs.zone_paint("amber", THEME["mono"])


def test_the_legend_has_only_what_is_drawn():
    legend = words(chart_of(sector_of(ROWS[1:2])).legend(500))
    assert {"Dry or frozen", "Capital", "Starport class"} <= set(legend)
    assert not {"Has water", "Gas giant", "Red zone", "Billions of people", "Naval"} & set(legend)


def test_a_shared_hex_counts_the_others_and_shows_no_hidden_one_first():
    sector = sector_of([ROWS[1], ("0404", "Annex", *ROWS[1][2:])])
    sector.systems[0].known = "hidden"
    assert lines_of(chart_of(sector).plan.hexes[0])[-1] == "Dusty +1"
    assert lines_of(chart_of(sector, audience="players").plan.hexes[0])[-1] == "Dusty"


def test_a_map_of_several_subsectors_names_them_and_numbers_its_hexes():
    rows = [("1703", *ROWS[0][1:]), ("2609", *ROWS[1][1:])]
    sector, _ = imported("# Subsector C: Wick\n" + t5_tab(rows, HEADINGS))
    drawn = words(standalone_map(view_of(sector, "players"), PRINT))
    assert {"SUBSECTOR C", "WICK", "SUBSECTOR D", "THIRD IMPERIUM", "2410", "3210"} <= set(drawn)
    assert "0101" not in drawn


@settings(max_examples=15)
@given(
    names=st.lists(st.text("Wim ", min_size=1, max_size=40), min_size=9, max_size=9),
    cell=st.floats(SMALLEST_HEX, 1.3 * ROOMY_HEX),
    zone=st.sampled_from(["", "R"]),
)
def test_no_words_touch_however_crowded_the_hexes(names, cell, zone):
    hexes = [f"0{column}0{row}" for column in (1, 2, 3) for row in (1, 2, 3)]
    rows = [
        (hex_, f"W{name}", "AAAAAAA-A", "NSM", "Cp", zone, "111", "WWWW")
        for hex_, name in zip(hexes, names, strict=True)
    ]
    plan = replace(chart_of(sector_of(rows)), cell=cell).plan
    boxes = list(plan.obstacles.reserved)
    assert len(plan.hexes) == 9
    assert all(encloses(plan.obstacles.frame, box) for box in boxes)
    # Closer than this, the holes that they cut in the lines beneath would cancel out.
    grown = [box.grown(PADDING - 0.05) for box in boxes]
    assert not [pair for pair in combinations(grown, 2) if overlap(*pair)]


@pytest.mark.parametrize("names", [(), ("names",)])
def test_zones_go_with_the_factions_layer(names):
    chart, red = chart_of(sector_of()), signs.zone_paint("red", PRINT)
    assert red in paints(replace(chart, without=names).layers(0, 0))
    assert red not in paints(replace(chart, without=(*names, "factions")).layers(0, 0))
