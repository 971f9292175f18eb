"""What the books say, and whether their references can be trusted."""

import re
from functools import cache

import pytest

import sheets
from sheets.layout.book.paper import PAPERS
from sheets.model.records import Feature
from sheets.support import limits
from sheets.view.sector import view_of
from tests.documents.test_setting import without_page_references
from tests.pdfs import Pdf
from tests.sampling import sample
from tests.sectors import rolled

AWKWARD = "Smith & <Sons> x<y {{ 7*7 }} [red] Ωμέγα Жизнь (a\\b)"


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    @cache
    def printed(rules, paper="a4"):
        sector = rolled("books", rules=rules, systems=55)
        return sector, *books(sector, tmp_path_factory.mktemp(rules), paper=paper)

    return printed


def books(sector, folder, **options):
    sheets.build(sector, folder, **options)
    return Pdf(folder / "referee/booklet.pdf"), Pdf(folder / "players/handout.pdf")


def heading_of(sector, system):
    return f"{sector.grid.label(system.at)} {system.name}"


@pytest.mark.parametrize("rules", sample(["frontier", "pulp"]))
def test_every_system_world_and_phenomenon_is_in_the_booklet(printed, rules):
    sector, booklet, _ = printed(rules)
    worlds = [orbit for system in sector.systems for orbit in system.orbits]
    for named in (*sector.systems, *worlds, *sector.phenomena):
        assert named.name in booklet.text


def test_the_handout_has_sheets_for_surveyed_systems_alone(printed):
    sector, _, handout = printed("frontier")
    for system in sector.systems:
        assert system.name in handout.text
        has_sheet = system.known == "surveyed" and bool(system.orbits or system.arrival)
        assert (heading_of(sector, system) in handout.bookmarks()) == has_sheet


def test_a_world_that_is_only_charted_is_marked_so_in_both_books(tmp_path):
    sector = rolled(rules="pulp", systems=5, phenomena=0)
    system = next(each for each in sector.systems if each.orbits)
    system.known, world = "surveyed", system.orbits[0]
    world.known = "charted"
    booklet, handout = books(sector, tmp_path)
    for book in (booklet, handout):
        assert f"The crew have yet to survey {world.name}." in book.text
        assert "Phenomena" not in book.bookmarks()
    assert (world.survey in booklet.text, world.survey in handout.text) == (True, False)


def test_only_the_referee_is_told_the_seed(tmp_path):
    booklet, handout = books(rolled("amber-comet-41", systems=5), tmp_path)
    assert "amber-comet-41" in booklet.text
    assert "amber-comet-41" not in handout.text
    assert "Palalyrn Cluster" in handout.text


@pytest.mark.slow
def test_55_frontier_systems_take_at_most_32_pages_or_44_with_a_setting(printed, tmp_path):
    assert len(books(rolled("books", systems=55, setting=False), tmp_path)[0]) <= 32
    assert len(printed("frontier")[1]) <= 44


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "paper"), [("frontier", "a4"), ("pulp", "a5")])
def test_every_page_reference_leads_where_it_says(printed, rules, paper):
    _, *both = printed(rules, paper)
    for book in both:
        references = [
            (int(match[1]), page)
            for text, page in book.links()
            if (match := re.fullmatch(r"(?:[,·(]? ?p\. )?(\d+)", text))
        ]
        assert len(references) > 100
        assert all(said == page for said, page in references)


@pytest.mark.parametrize(("rules", "paper"), sample([("frontier", "a4"), ("pulp", "a5")]))
def test_names_and_bookmarks_lead_to_the_page_where_the_sheet_starts(printed, rules, paper):
    sector, booklet, _ = printed(rules, paper)
    bookmarks = booklet.bookmarks()
    with_orbits = [system for system in sector.systems if system.orbits]
    starts = {system.name: bookmarks[heading_of(sector, system)] for system in with_orbits}
    for name, page in starts.items():
        assert name in [each.text.strip() for each in booklet.words(page) if each.size >= 13]
    linked = [(text, page) for text, page in booklet.links() if text in starts]
    assert {text for text, _ in linked} == set(starts)
    assert all(page == starts[text] for text, page in linked)


def test_pages_are_numbered_at_their_outer_edge(printed):
    _, booklet, _ = printed("frontier")
    for number in range(2, len(booklet)):
        [folio] = (each for each in booklet.words(number) if each.bounds[1] < 30 and each.size > 9)
        assert folio.text.strip() == str(number)
        assert (folio.bounds[0] > 300) == bool(number % 2)


FULL_SIZE = sample([("frontier", "a4"), ("frontier", "letter"), ("pulp", "a4")])


@pytest.mark.parametrize(("rules", "paper"), FULL_SIZE)
def test_at_most_one_page_in_ten_is_over_a_quarter_empty(printed, rules, paper):
    """Lines that are ruled for notes count as empty."""
    _, booklet, _ = printed(rules, paper)
    area, height = PAPERS[paper].text_area(1), PAPERS[paper].height
    thin = []
    for number in range(2, len(booklet)):
        depths = [height - each.bounds[1] for each in booklet.words(number) if each.text != "NOTES"]
        lowest = max(depth for depth in depths if depth < area.bottom + 1)
        thin += [number] if area.bottom - lowest > area.height / 4 else []
    assert len(thin) <= len(booklet) / 10


@pytest.mark.parametrize(("rules", "paper"), FULL_SIZE)
def test_only_a_port_runs_on_and_then_to_the_facing_page(printed, rules, paper):
    sector, booklet, _ = printed(rules, paper)
    bookmarks = booklet.bookmarks()
    for system in sector.systems:
        runs_on = [
            n for n, page in enumerate(booklet.pages, 1) if f"{system.name} continued" in page
        ]
        if runs_on:
            start = bookmarks[heading_of(sector, system)]
            assert system.arrival
            assert len(runs_on) == 1 or len(system.orbits) > 12
            assert len(runs_on) > 1 or (start % 2, runs_on) == (0, [start + 1])


def test_ports_come_first_and_then_systems_with_orbits_and_then_empty_stars(printed):
    sector, booklet, _ = printed("frontier")
    pages = booklet.bookmarks()
    with_table = booklet.pages[pages["Empty stars"] - 1 : pages["Phenomena"]]
    table = " ".join(page.partition("STABILITY X-RAY HAZARDS")[2] for page in with_table)
    for system in view_of(sector, "referee").systems:
        heading = f"{system.coordinate} {system.name}"
        if system.is_port:
            assert pages["Settled systems"] <= pages[heading] <= pages["Other systems"]
        elif system.bodies:
            assert pages["Other systems"] <= pages[heading] <= pages["Empty stars"]
        else:
            row = table.partition(heading)[2][:400]
            assert system.stars[0].description.split()[0] in row
            assert not system.weather or f"{system.weather.stability}%" in row
            assert f" {system.xray} " in row
            assert all(each.phenomenon.name.split()[-1] in row for each in system.hazards)


@pytest.mark.parametrize(("rules", "paper"), FULL_SIZE)
def test_no_table_of_encounters_is_split(printed, rules, paper):
    sector, booklet, _ = printed(rules, paper)
    pages = [without_page_references(page) for page in booklet.pages]
    ports = [each for each in view_of(sector, "referee").systems if each.encounters]
    assert ports
    for port in ports:
        assert any(all(each[:25] in page for each in port.encounters) for page in pages)


def test_distance_and_size_are_explained_on_the_first_page_that_has_them(printed):
    for book in printed("frontier")[1:]:
        first = next(page for page in book.pages if "DISTANCE" in page and "WEATHER" in page)
        assert "distance from the star: 1 to 100" in first
        assert "size: 0 (tiny) to 10" in first


@pytest.mark.slow
def test_a_brief_booklet_has_every_world_and_none_of_the_story(printed, tmp_path):
    sector, full, _ = printed("frontier")
    brief, _ = books(sector, tmp_path, detail="brief")
    port = next(system for system in sector.systems if system.goods)
    assert all(orbit.name in brief.text for each in sector.systems for orbit in each.orbits)
    assert (
        f"{port.goods[0].price:,}" in brief.pages[brief.bookmarks()[heading_of(sector, port)] - 1]
    )
    assert {"The situation", "Cast", "Rumours"}.isdisjoint(brief.bookmarks())
    assert sector.people[0].manner[:30] not in brief.text
    assert len(brief) < 0.6 * len(full)
    assert brief.faults() == []


def test_users_text_prints_as_typed(tmp_path):
    sector = rolled("typed", rules="pulp", systems=6, phenomena=1)
    system = next(system for system in sector.systems if system.orbits)
    system.known, system.name = "surveyed", "Smith & <Sons>"
    system.notes = f"{AWKWARD}\x07\x1b one"
    system.orbits[0].notes = f"{AWKWARD} two"
    system.secret = f"{AWKWARD} three"
    booklet, handout = books(sector, tmp_path)
    for book in (booklet, handout):
        assert f"{AWKWARD} one" in book.text
        assert f"{AWKWARD} two" in book.text
        assert heading_of(sector, system) in book.bookmarks()
    assert f"{AWKWARD} three" in booklet.text
    assert "three" not in handout.text.partition(f"{AWKWARD} two")[2][:200]


@pytest.mark.parametrize("paper", sample(["half-letter", "a4"]))
def test_long_text_flows_on_and_none_is_lost(tmp_path, paper):
    def essay(tag):
        return "\n\n".join(" ".join(f"{tag}{p}w{w}" for w in range(60)) for p in range(15))

    sector = rolled("long", rules="pulp", systems=4, phenomena=1)
    system = next(system for system in sector.systems if system.orbits)
    system.notes, system.orbits[0].secret = essay("A"), essay("B")
    system.features = [Feature(name="High Port", notes=essay("C"))]
    sector.header.notes, sector.phenomena[0].secret = essay("D"), essay("E")
    booklet, _ = books(sector, tmp_path, paper=paper)
    for tag in "ABCDE":
        assert re.findall(rf"{tag}\d+w\d+", booklet.text) == essay(tag).split()
    assert f"{system.name} continued" in booklet.text
    assert booklet.faults() == []


@pytest.mark.parametrize("paper", sample(["half-letter", "a4"]))
def test_the_longest_names_overprint_nothing(tmp_path, paper):
    sector = rolled("wide", rules="pulp", systems=5, phenomena=3, size=(14, 14))
    worlds = [orbit for system in sector.systems for orbit in system.orbits[:2]]
    for number, named in enumerate([sector.header, *sector.systems, *sector.phenomena, *worlds]):
        named.name = f"{number:02}" + ("W" * 118 if number % 2 else " Wide Name" * 11)
    for book in books(sector, tmp_path, paper=paper):
        assert book.faults() == []


def test_a_sector_with_nothing_in_it_still_makes_books(tmp_path):
    sector = rolled("void", systems=1, phenomena=0, setting=False)
    sector.systems, sector.rumours = [], []
    booklet, handout = books(sector, tmp_path)
    assert "No star has been charted here yet." in booklet.text
    assert booklet.faults() == handout.faults() == []


def test_no_text_at_its_limit_runs_off_a_small_page(tmp_path):
    sector = rolled("brimful", systems=3, min_settled=1, setting=False)
    line = ("The settlers came in three ships. " * 60)[: limits.LINE_LENGTH]
    for system in sector.systems:
        system.known = "surveyed"
        for world in (each for each in system.orbits if each.population):
            world.people = world.survey = world.government = world.port = world.trade = line
    for path in sheets.build(sector, tmp_path, paper="a5"):
        assert path.suffix != ".pdf" or Pdf(path).faults() == []
