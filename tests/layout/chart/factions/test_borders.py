"""Territories and their borders. Inside and outside are worked apart from the layout's own."""

from dataclasses import replace
from itertools import pairwise, product

import pytest

from sheets.layout.chart.geometry import part_inside
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.model.setting import Claim, Faction
from sheets.space.grid import Window
from sheets.space.loops import sides_of
from sheets.support.dice import Dice
from sheets.view.sector import view_of
from sheets.view.territory import territory_of
from tests.drawings import THEME, paints, picture, words
from tests.layout.chart.charts import chart_of, sector_with, sun
from tests.sampling import sample
from tests.sectors import rolled

GRIDS = ["square", "hex"]


def held(*systems, hidden=(), **options):
    sector = sector_with(*systems, **options)
    names = sorted({system.faction for system in systems} - {""})
    sector.factions = [
        Faction(id=name, name=name, known="hidden" if name in hidden else "charted")
        for name in names
    ]
    return sector


def scattered(seed, grid):
    """Holders dealt at random, which is as tangled as a map can be."""
    dice = Dice("borders", seed)
    cells = list(dice.shuffled(list(Window(1, 1, 14, 12).cells())))[: 2 + dice.below(90)]
    suns = [sun(f"s{n}", at, faction=dice.pick(["", "A", "B", "C"])) for n, at in enumerate(cells)]
    routes = [(one.id, other.id) for one, other in pairwise(suns[:7])]
    return held(*suns, routes=routes, grid=grid, size=(14, 12))


def encloses(border, point):
    x, y = point[0], point[1] + 0.01
    crossings = 0
    for loop in border.loops:
        for (x0, y0), (x1, y1) in zip(loop, loop[1:] + loop[:1], strict=True):
            crossings += (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    return crossings % 2 == 1


def around(chart, cell):
    point = chart.plan.projection.centre(cell)
    return [border.faction for border in chart.plan.borders if encloses(border, point)]


def unnamed(sector, **options):
    return replace(chart_of(sector, **options), without=["names"])


def layer(chart, name):
    return next((each.children for each in chart.layers(0, 0) if each.layer == name), [])


@pytest.mark.slow
@pytest.mark.parametrize("grid", GRIDS)
def test_each_held_system_is_inside_its_own_border_and_no_other(grid):
    sectors = [scattered(seed, grid) for seed in range(40)]
    sectors += [rolled(seed, grid=grid) for seed in range(10)]
    for number, sector in enumerate(sectors):
        for window in (None, Window(4, 3, 9, 8)):
            chart = unnamed(sector, window=window)
            for system in chart.contents.systems:
                assert around(chart, system.at) == [system.faction] * bool(system.faction), number


@pytest.mark.parametrize("grid", GRIDS)
def test_a_crop_has_the_whole_maps_borders_and_no_two_overlap(grid):
    for seed in range(12):
        chart = unnamed(scattered(seed, grid), window=Window(4, 3, 11, 9))
        territory = territory_of(chart.view)
        for cell in chart.window.cells():
            assert around(chart, cell) == ([territory[cell]] if cell in territory else []), seed


@pytest.mark.parametrize("grid", GRIDS)
def test_a_faction_is_joined_along_its_route_and_across_a_small_gap_only(grid):
    def shapes(far_end, **options):
        pair = sun("Abel", (5, 5), faction="A"), sun("Cain", far_end, faction="A")
        (border,) = unnamed(held(*pair, grid=grid, **options)).plan.borders
        return len(border.loops)

    assert shapes((13, 9)) == 1
    assert shapes((30, 35)) == 2
    assert shapes((30, 35), routes=[("Abel", "Cain")]) == 1


def test_two_systems_on_the_largest_map_hold_only_the_way_between_them():
    pair = sun("Abel", (1, 1), faction="A"), sun("Cain", (999, 999), faction="A")
    view = view_of(held(*pair, routes=[("Abel", "Cain")], size=(999, 999)), "referee")
    assert 999 < len(territory_of(view)) < 999 * 20


def test_a_cell_that_two_holders_share_is_in_neither_territory():
    twins = sun("Abel", (5, 5), faction="A"), sun("Cain", (5, 5), faction="B")
    assert around(unnamed(held(*twins, sun("Nod", (8, 5), faction="A"))), (5, 5)) == []


def test_the_players_borders_owe_nothing_to_what_is_hidden():
    def drawn(*more, **options):
        sector = held(sun("Abel", (5, 5), faction="A"), *more, **options)
        return standalone_map(view_of(sector, "players"), THEME["print"])

    free = sun("Nod", (9, 5))
    secrets = sun("Nod", (9, 5), faction="B"), sun("Cain", (5, 8), faction="A", known="hidden")
    assert drawn(*secrets, hidden=["B"]) == drawn(free)


def test_a_hidden_faction_is_dashed_and_in_brackets():
    chart = chart_of(held(sun("Abel", (15, 15), faction="Ring"), hidden=["Ring"]))
    assert any(paint.dash for paint in paints(layer(chart, "borders")))
    assert "[Ring]" in words(chart.legend(500))


def test_each_colour_has_its_own_pattern_without_ink_to_tell_them_by():
    pictures = set()
    for colour in ("blue", "red", "gold", "green", "purple", "teal", "orange", "brown"):
        sector = held(sun("Abel", (3, 3), faction="A"), size=(6, 6))
        sector.factions[0].colour = colour
        chart = unnamed(sector, theme="mono")
        frame = chart.plan.obstacles.frame
        pictures.add(picture(chart.theme, layer(chart, "borders"), frame, 1).tobytes())
    assert len(pictures) == 8


def test_no_border_strikes_through_a_label():
    chart = chart_of(rolled(3, grid="hex", systems=100))
    (borders,) = (each for each in chart.layers(0, 0) if each.layer == "borders")
    frame = chart.plan.obstacles.frame
    inked = picture(chart.theme, [borders], frame, 1)
    for placed in chart.plan.labels.values():
        assert len(inked.crop(tuple(map(round, placed.box.grown(-0.5)))).getcolors()) == 1


@pytest.mark.parametrize("grid", sample(GRIDS))
def test_a_factions_name_lies_wholly_inside_its_territory(grid):
    names = realms = 0
    for seed in range(4):
        chart = chart_of(rolled(seed, grid=grid))
        realms += len(chart.contents.realms)
        territory, cell_at = territory_of(chart.view), chart.plan.projection.cell_at
        for label, placed in chart.plan.labels.items():
            if label.owner in chart.view.factions:
                left, top, right, bottom = map(round, placed.box)
                points = product(range(left, right, 3), range(top, bottom, 3))
                assert {territory.get(cell_at(point)) for point in points} == {label.owner}
                names += 1
    assert names >= 0.75 * realms > 4


def test_the_legend_explains_the_signs_and_factions_in_the_window():
    seat = sun("Abel", (5, 5), faction="Ring", bases=["naval base"], travel_zone="amber")
    prize = sun("Cain", (30, 35), faction="Web", claims=[Claim(faction="Ring")], travel_zone="red")
    sector = held(seat, prize)
    sector.factions[0].capital = "Abel"
    near, far = {"Ring", "Capital", "Base", "Amber zone"}, {"Contested", "Red zone"}
    for window, wanted in ((Window(1, 1, 9, 9), near), (Window(25, 25, 36, 40), far)):
        assert set(words(chart_of(sector, window=window).legend(500))) & (near | far) == wanted
    plain = replace(chart_of(sector), without=["factions"])
    assert not set(words(plain.legend(500))) & (near | far)
    assert layer(plain, "borders") == layer(plain, "marks") == []


def test_a_legend_names_only_so_many_factions():
    suns = [sun(f"s{n}", (2 + n % 6 * 6, 2 + n // 6 * 7), faction=f"F{n}") for n in range(30)]
    assert "and 18 more" in words(chart_of(held(*suns)).legend(500))


@pytest.mark.parametrize("seed", ["lantern", "marrow"])
def test_the_name_of_a_large_area_cuts_no_border(seed):
    plan = chart_of(rolled(seed)).plan
    sides = [side for border in plan.borders for loop in border.loops for side in sides_of(loop)]
    large = [area for area in plan.areas if min(area.box.width, area.box.height) > 100]
    names = [placed.box for label, placed in plan.labels.items() if label.owner in large]
    assert names
    assert not any(part_inside(side, box) for side, box in product(sides, names))
