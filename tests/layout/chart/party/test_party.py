"""The ship and its trail."""

import math
import random
from dataclasses import replace

import pytest

from sheets.layout.book.paper import PAPERS
from sheets.layout.chart.pages.atlas import map_pages
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.layout.scene import Path
from sheets.layout.theme import theme_for
from sheets.model.play import LogEntry, Party
from sheets.model.records import PrintOptions
from sheets.space.grid import Window
from sheets.view.sector import view_of
from tests.drawings import THEME, is_within, leaves, paints, words
from tests.layout.chart.charts import chart_of, cloud, port, sector_with, sun
from tests.layout.chart.test_plan import faults, gap, points_along
from tests.sampling import sample
from tests.sectors import rolled

ABEL, CAIN, NOD, MOUTH, FAR_MOUTH = (5, 9), (19, 9), (12, 20), (25, 12), (25, 30)


def played(*courses, at=None, hidden=()):
    """A giant stands in the way of the route from Abel to Cain."""
    stars = port("Abel", ABEL, 50_000), sun("Giant", (12, 9), "giant"), sun("Cain", CAIN)
    wormhole = cloud("wormhole", MOUTH, ends=FAR_MOUTH)
    sector = sector_with(*stars, sun("Nod", NOD), wormhole, routes=[("Abel", "Cain")])
    sector.log = [
        LogEntry(
            day=day,
            text="Flew.",
            course=list(course),
            known="hidden" if day in hidden else "charted",
        )
        for day, course in enumerate(courses, 1)
    ]
    sector.party = Party(at=at or courses[-1][-1])
    return sector


def wandered(seed, legs, **options):
    """By routes and across open space, with stops on the way."""
    sector, dice = rolled(seed, **options), random.Random(seed)
    cells = {system.id: system.at for system in sector.systems}
    routes = [[cells[each.start], *each.via, cells[each.end]] for each in sector.routes]
    routes += [course[::-1] for course in routes]
    here = routes[0][0]
    for day in range(legs):
        direct = [here, dice.choice([cell for cell in cells.values() if cell != here])]
        course = dice.choice([direct, *(each for each in routes if each[0] == here)])
        if dice.random() < 0.2:
            course = [here, dice.choice(sector.grid.flight(*course[:2]))]
        sector.log.append(LogEntry(day=day, text="Flew.", course=course))
        here = course[-1]
    sector.party = Party(at=here)
    return sector


def layers(chart):
    return {layer.layer: layer for layer in chart.layers(0, 0)}


def ends_of(line):
    return line.polyline.parts[0][0], line.polyline.parts[-1][-1]


def distance_between(point, polyline):
    return min(math.dist(point, each) for each in points_along(polyline, 0.5))


@pytest.mark.parametrize("at", [ABEL, CAIN, MOUTH, (8, 15), (1, 1), (36, 40), (9, 9)])
def test_the_pin_points_at_the_partys_cell_from_on_the_chart(at):
    plan = chart_of(played(at=at)).plan
    middle, ship = plan.projection.centre(at), plan.ship
    assert math.dist(ship.tip, middle) < plan.projection.cell / 2
    assert math.dist(ship.head.centre, middle) > math.dist(ship.tip, middle) + ship.head.radius
    assert is_within(ship.head.box, plan.obstacles.frame)
    assert bool(ship.spot) == (at not in (ABEL, CAIN, MOUTH))


def test_the_trail_keeps_to_a_route_that_bends_and_runs_the_way_that_was_flown():
    plan = chart_of(played((CAIN, ABEL))).plan
    (route,), (line,) = plan.route_lines, plan.trail
    assert max(distance_between(each, route.polyline) for each in points_along(line.polyline)) < 1
    start, end = ends_of(line)
    assert start[0] - end[0] > 12 * plan.projection.cell


def test_a_trip_that_stops_on_a_route_leads_to_the_ship():
    plan = chart_of(played((ABEL, (15, 9)))).plan
    assert ends_of(*plan.trail)[1] == plan.ship.spot.centre


def test_a_change_of_course_forks_from_the_routes_line():
    plan = chart_of(played((CAIN, ABEL), (ABEL, (11, 9)), ((11, 9), NOD))).plan
    fork = ends_of(plan.trail[0])[0]
    assert math.dist(fork, plan.projection.centre((11, 9))) > 3
    assert distance_between(fork, plan.route_lines[0].polyline) < 1


def test_the_trail_goes_through_a_wormhole_that_the_party_came_out_of():
    for sector in (played((CAIN, MOUTH), at=FAR_MOUTH), played((CAIN, MOUTH), (FAR_MOUTH, NOD))):
        assert (MOUTH, FAR_MOUTH) in [each.ends for each in chart_of(sector).contents.trail]


def test_what_was_flown_many_times_both_ways_is_drawn_once():
    (line,) = chart_of(played(*[(ABEL, CAIN), (CAIN, ABEL)] * 200)).plan.trail
    assert line.look.both_ways
    assert line.look.is_recent


def test_a_long_campaign_has_a_few_strong_legs_and_no_tangle():
    chart = chart_of(wandered(1, 2000))
    assert 0 < sum(line.look.is_recent for line in chart.plan.trail) <= 12
    assert not all(line.look.is_recent for line in chart.plan.trail)
    assert sum(line.polyline.length for line in chart.plan.trail) < 280 * chart.cell


@pytest.mark.parametrize("theme", THEME)
def test_a_hidden_leg_is_marked_for_the_referee_and_absent_for_the_players(theme):
    courses = (ABEL, CAIN), (CAIN, NOD)
    secret = played(*courses, hidden=[2])
    referee, public = chart_of(secret, theme), chart_of(played(*courses), theme)
    assert layers(referee)["trail"].children != layers(public)["trail"].children
    assert {"Hidden leg", "[day 2]", "day 1"} <= set(
        words(standalone_map(referee.view, THEME[theme]))
    )
    never_flown = played(courses[0], at=NOD)
    one, other = (view_of(each, "players") for each in (secret, never_flown))
    assert standalone_map(one, THEME[theme]) == standalone_map(other, THEME[theme])


def test_the_legend_has_only_as_much_of_the_party_as_is_in_view():
    sector = played((NOD, CAIN), *[(CAIN, ABEL), (ABEL, CAIN)] * 3)
    names = {"Party", "Latest legs", "Older legs", "Hidden leg"}

    def listed(window):
        return names & set(words(chart_of(sector, window=window).legend(500)))

    assert listed(None) == names - {"Hidden leg"}
    assert listed(Window(8, 15, 16, 24)) == {"Older legs"}
    assert listed(Window(1, 30, 10, 40)) == set()


def test_without_the_party_a_map_is_as_it_was_before_play():
    view = view_of(played((ABEL, CAIN), (CAIN, NOD)), "players")
    before = standalone_map(replace(view, party=None, log=[]), THEME["print"])
    assert standalone_map(view, THEME["print"], without=["party"]) == before


@pytest.mark.parametrize("seed", sample(range(6)))
def test_labels_keep_off_the_ship_and_the_latest_legs(seed):
    sector = wandered(seed, 20, grid="hex" if seed % 3 == 0 else "square")
    for window in (None, sector.grid.around(sector.party.at, 6)):
        chart = chart_of(sector, window=window)
        plan = chart.plan
        recent = [line.polyline for line in plan.trail if line.look.is_recent]
        points = [point for polyline in recent for point in points_along(polyline)]
        for placed in plan.labels.values():
            assert all(gap(placed.box, centre) >= radius for centre, radius in plan.ship.discs)
            assert not any(map(placed.box.holds, points))
        assert window or faults(chart) == []


@pytest.mark.parametrize("side", [60, 300])
def test_an_atlas_has_the_party_on_its_overview_and_on_a_page_even_in_empty_space(side):
    sector = sector_with(sun("Abel", ABEL), size=(side, side))
    sector.party = Party(at=(side - 3, side - 3))
    theme = THEME["print"]
    overview, *pages = map_pages(view_of(sector, "players"), theme, 540, 780)
    (own,) = (page for page in pages if page.window.holds(sector.party.at))
    for page in (overview, own):
        picture = leaves(page.draw().nodes[:-1])  # all but the legend
        assert theme["map.party"] in {node.paint.fill for node in picture if isinstance(node, Path)}


def test_the_trails_legend_never_makes_an_atlas_of_a_map():
    view = view_of(wandered(2, 20), "referee")
    before, theme = replace(view, party=None, log=[]), THEME["print"]
    width = PAPERS["letter"].map_area(1).width
    least = next(h for h in range(680, 800, 4) if len(map_pages(before, theme, width, h)) == 1)
    assert len(map_pages(view, theme, width, least)) == 1


def test_a_theme_file_that_names_no_colour_for_the_party_has_that_of_its_base(tmp_path):
    file = tmp_path / "old.toml"
    file.write_text('based_on = "night"\n[map]\nroute = "#123456"')
    chart = replace(chart_of(played((ABEL, CAIN))), theme=theme_for(PrintOptions(theme=str(file))))
    assert THEME["night"]["map.party"] in {each.fill for each in paints([layers(chart)["party"]])}
