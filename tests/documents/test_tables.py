"""The tables at the back of the booklet, and the referee's screen."""

import re
from functools import cache

import pytest

from sheets.documents.books.booklet import booklet
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.travel import grid_columns, travel_grid
from sheets.layout.book.chapters.reference.index import index
from sheets.layout.book.chapters.reference.phenomena import phenomenon_legend
from sheets.layout.book.chapters.reference.rules import reference
from sheets.layout.book.chapters.tables.cast import cast_list
from sheets.layout.book.chapters.tables.rumours import rumour_table
from sheets.layout.book.chapters.tables.screen import screen
from sheets.layout.book.chapters.tables.trade import trade_table
from sheets.layout.book.content import Paragraph, Section
from sheets.layout.book.paper import PAPERS
from sheets.layout.scene import Tag
from sheets.model.records import Phenomenon, Route
from sheets.model.setting import Good
from sheets.support import limits
from sheets.support.words import capitalised
from sheets.view.almanac import almanac_of
from sheets.view.sector import view_of
from sheets.view.trade import best_runs, commodities_of
from tests.drawings import THEME
from tests.layout.book.pages import pdf_of, scenes, walk
from tests.sectors import rolled


@cache
def usual():
    return rolled("tables", systems=55)


@cache
def large():
    return rolled("tables", systems=130, rules="pulp")


@cache
def long_winded():
    sector = rolled("tables", systems=30)
    for kind in (sector.systems, sector.factions, sector.threads, sector.jobs, sector.phenomena):
        for number, each in enumerate(kind):
            each.name = str(number).ljust(limits.NAME_LENGTH, "W")
    line = ("Wordy " * limits.LINE_LENGTH)[: limits.LINE_LENGTH]
    for faction in sector.factions:
        faction.aim = line
    for thread in sector.threads:
        thread.steps = [line] * limits.LINES
    sector.header.day = limits.LAST_DAY
    return sector


def empty():
    sector = rolled("tables", systems=1, phenomena=0, setting=False)
    sector.systems, sector.rumours = [], []
    return sector


def book_with(chapters, view, paper="a4"):
    context = Context(view, THEME["print"], PAPERS[paper], ())
    return Book(context.styles, "Title", "Subtitle", chapters(context))


@pytest.fixture
def printed(tmp_path):
    def printed(chapters, sector, paper="a4", audience="referee"):
        return pdf_of(book_with(chapters, view_of(sector, audience), paper), tmp_path)

    return printed


def test_the_cast_has_everyone_by_name_with_role_and_home(printed):
    sector = usual()
    text = printed(cast_list, sector).text
    homes = {system.id: system.name for system in sector.systems}
    people = sorted(view_of(sector, "referee").people, key=lambda person: person.name)
    rows = [
        ".*?".join(map(re.escape, (f"{each.name}, {each.role}", each.want, homes[each.system.id])))
        for each in people
    ]
    assert len(rows) > 15
    assert re.search(".*?".join(f"(?>{row})" for row in rows), text)


def test_only_those_who_have_been_met_are_ticked():
    sector = rolled("tables", systems=20)
    people = sorted(sector.people, key=lambda person: person.name)
    people[0].known, people[1].known = "charted", "surveyed"
    pages = scenes(book_with(cast_list, view_of(sector, "referee")))
    tags = [node for page in pages for node, *_ in walk(page.nodes) if isinstance(node, Tag)]
    boxes = [tag.alt for tag in tags if tag.alt.lower().endswith("met")]
    assert boxes == ["Met" if each is people[1] else "Not yet met" for each in people]


def test_every_price_is_in_the_trade_table(printed):
    sector = large()
    text = printed(trade_table, sector).text
    ports = [system for system in sector.systems if system.goods]
    assert ports
    for port in ports:
        for good in port.goods:
            assert capitalised(good.name) in text
            assert f"{port.name} {good.price:,}" in text


def test_the_best_run_pays_most_for_its_distance(printed):
    sector = rolled("tables", systems=3, phenomena=0, setting=False)
    farm, near, far = sector.systems
    farm.at, near.at, far.at = (1, 1), (1, 3), (1, 21)
    sector.routes = []
    farm.goods = [Good(name="tea", side="sells", price=100), Good(name="ore", side="buys", price=9)]
    near.goods = [Good(name="Tea", side="buys", price=300)]
    far.goods = [Good(name="tea", side="buys", price=1_100)]
    [run] = best_runs(commodities_of(view_of(sector, "referee").systems))
    assert (run.seller.name, run.buyer.name, run.profit) == (farm.name, near.name, 200)
    text = printed(trade_table, sector).text
    assert f"Tea {farm.name} 100 {near.name} 300 · {far.name} 1,100 +200 2 ly" in text
    assert f"Ore – {farm.name} 9" in text


def test_a_region_is_told_of_buyers_over_its_border():
    regions = [each for each in view_of(large(), "referee").regions if each.systems]
    assert len(regions) > 1
    for region in regions:
        buyers = {each.name: each.buyers for each in commodities_of(region.systems)}
        for port in region.systems:
            for good in port.goods:
                if good.side == "sells" and good.deal:
                    assert buyers[capitalised(good.name)][good.deal.system] == good.deal.price


def test_the_players_trade_table_leaves_out_a_hidden_port(printed):
    sector = rolled("tables", systems=30)
    hidden, known, *_ = (system for system in sector.systems if system.goods)
    hidden.known = "hidden"
    text = printed(trade_table, sector, audience="players").text
    assert (hidden.name in text, known.name in text) == (False, True)


@pytest.mark.parametrize("make", [large, long_winded, empty])
@pytest.mark.parametrize("paper", ["letter", "half-letter"])  # the shortest, and the narrowest
def test_the_screen_keeps_to_one_page(printed, make, paper):
    pdf = printed(screen, make(), paper)
    assert len(pdf) == 1
    assert not pdf.faults()


def test_the_screen_fits_whatever_the_house_rules_say():
    view = view_of(usual(), "referee")
    view.reference.bands *= 9
    view.reference.xrays *= 9
    for paper in PAPERS:
        assert len(book_with(screen, view, paper)) == 1


def test_the_screen_has_the_ports_the_powers_and_each_threads_next_step(printed):
    sector = rolled("tables", systems=55)
    sector.threads[0].clock = 2
    sector.threads[1].clock = len(sector.threads[1].steps)
    view = view_of(sector, "referee")
    text = printed(screen, sector).text
    for named in (*(each for each in view.systems if each.is_port), *view.factions, *view.threads):
        assert named.name in text
    assert f"Day {view.threads[0].next_step}: {view.threads[0].steps[2]}" in text
    assert view.threads[0].steps[0] not in text
    assert "Every step has happened." in text


def test_a_large_sectors_screen_shows_where_play_starts(printed):
    sector = large()
    ports = [system for system in sector.systems if system.goods]
    start = next(port for port in ports if f"[[{port.id}]]" in sector.header.first_night)
    text = printed(screen, sector).text
    assert start.name in text
    assert re.search(rf"\d+ of {len(ports)} shown", text)


def test_a_large_sectors_screen_has_every_clock_and_a_month_of_days(printed):
    text = printed(screen, large(), "letter").text
    assert all(thread.name in text for thread in large().threads)
    assert " ".join(map(str, range(1, 31))) in text.replace(" ◆", "")


def test_the_screen_has_only_this_sectors_weather_and_its_lone_port(printed):
    sector = rolled("tables", systems=1, phenomena=0, setting=False)
    [system] = sector.systems
    system.stability, system.services = 75, "Repairs."
    text = printed(screen, sector).text
    assert system.name in text
    assert "70–89" in text
    assert "90–99" not in text
    assert "Nova" not in text


def test_regions_keep_their_systems_when_a_star_is_deleted():
    sector = rolled("a", systems=121, size=(55, 55))
    sector.systems.remove(next(each for each in sector.systems if not each.orbits))
    rest, *regions = view_of(sector, "referee").regions
    assert not rest.systems
    assert len(regions) == 2
    for region in regions:
        assert {each.capital for each in region.factions if each.capital} <= set(region.systems)
        assert len(region.systems) > 30


def test_the_index_lists_only_what_is_printed(tmp_path):
    view = view_of(usual(), "referee")
    shown, left_out = view.systems[:2]
    context = Context(view, THEME["print"], PAPERS["a4"], [shown])
    page = Section([Paragraph("Its page.")], anchor=shown.key)
    book = Book(context.styles, "Title", "Subtitle", [page, *index(context, by_coordinate=True)])
    text = pdf_of(book, tmp_path).text
    assert f"{shown.coordinate} {shown.name} 1" in text
    assert left_out.name not in text
    assert view.people[0].name not in text


def test_spare_names_are_nobodys_and_are_kept_from_the_players():
    view = view_of(large(), "referee")
    words = [word for name in view.spare_names for word in name.split()]
    assert len(words) == len(set(words)) >= 24
    assert set(words).isdisjoint(word for each in view.people for word in each.name.split())
    assert not view_of(large(), "players").spare_names


def test_each_regions_rumours_are_on_one_page(printed):
    pages = printed(rumour_table, large(), "letter").pages
    regions = [each for each in view_of(large(), "referee").regions if each.rumours]
    assert len(pages) == len(regions) > 1
    for page, region in zip(pages, regions, strict=True):
        assert region.name in page
        assert len(re.findall(r"◆ (?:True|False)\.", page)) == len(region.rumours)


def test_the_weather_table_reads_as_the_rules_do(printed):
    text = printed(lambda context: [reference(context)], usual()).text
    assert "Flares 95–00 90–00 85–94 80–84 75–79 70–74 50%: 2d10" in text
    assert "Drift down 01–02 01–04 01–08 01–12 01–16 01–20" in text
    assert "Drift up 99–00 97–00 93–00 89–00 85–00 81–00" in text


def test_a_phenomenons_secrets_are_signed_and_kept_from_the_players(printed):
    sector = rolled("tables", systems=5, phenomena=1)
    [cloud] = sector.phenomena
    cloud.known, cloud.notes, cloud.hook, cloud.secret = "surveyed", "Open.", "A lure.", "A lie."

    def legend(context):
        return phenomenon_legend(context, context.view.phenomena)

    assert "Open. ◆ A lure. ◆ A lie." in printed(legend, sector).text
    theirs = printed(legend, sector, audience="players").text
    assert "Open." in theirs
    assert "◆" not in theirs


def test_the_back_of_a_usual_booklet_is_a_few_pages():
    view = view_of(usual(), "referee")
    anchors = booklet(view, almanac_of(usual(), view), THEME["print"], PAPERS["a4"]).anchors
    assert anchors["screen"].page - anchors["phenomena"].page < 8


def test_ports_whose_names_begin_alike_have_columns_that_differ():
    ports = view_of(usual(), "referee").systems[:5]
    for port, name in zip(ports, ["Halcyon", "Halfway", "The Hall", "Hal", "Ur"], strict=True):
        port.name = name
    codes = [column.title[0].text for column in grid_columns(ports)]
    assert codes == ["Hal", "Haf", "H.3", "H.4", "Ur"]


def test_the_screen_signs_a_hidden_port_and_says_that_trips_may_use_it(printed):
    sector = rolled("tables", systems=55)
    for each in (*sector.systems, *sector.routes):
        each.known = "charted"
    assert "hidden from the crew" not in printed(screen, sector).text
    port = next(each for each in sector.systems if each.goods)
    port.known = "hidden"
    text = " ".join(printed(screen, sector).text.split())
    assert f"◆ {port.name}" in text
    assert "hidden from the crew" in text


@pytest.mark.parametrize(("entrance", "days"), [(0, "20*"), (1, "0*")])
def test_a_trip_that_differs_by_direction_is_given_from_row_to_column(entrance, days):
    sector = rolled("tables", systems=20)
    sector.systems = sector.systems[:2]
    sector.systems[0].at, sector.systems[1].at = ends = (1, 1), (21, 1)
    sector.routes = [Route(start=sector.systems[0].id, end=sector.systems[1].id)]
    mouths = {"at": ends[entrance], "ends": ends[1 - entrance]}
    sector.phenomena = [Phenomenon(id="p1", name="Drain", kind="vortex", known="charted", **mouths)]
    view = view_of(sector, "referee")
    grid, key = travel_grid(Context(view, THEME["print"], PAPERS["a4"], ()), view.systems)
    assert grid[1][0].text == days
    assert "From row to column" in key
