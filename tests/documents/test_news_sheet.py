"""The news-sheet tells all that is new and nothing old, on a page or two that are well filled."""

import random
import re
from pathlib import Path

import pytest

import sheets
from sheets.actions.build import Build
from sheets.actions.request import perform
from sheets.model.play import LogEntry, Party
from sheets.model.printing import PrintChoices
from sheets.model.records import Orbit, Phenomenon
from sheets.support.limits import LINE_LENGTH, NAME_LENGTH
from tests.cli.test_blog_night import ABEL, CAIN, SETH, VOID, flown
from tests.layout.chart.charts import sun
from tests.pdfs import Pdf
from tests.sectors import rolled
from tests.tags import tree_of

SINCE = 10
MOST_PAGES = {"a4": 2, "letter": 2, "a5": 4, "half-letter": 4}


@pytest.fixture
def printed(tmp_path):
    def printed(sector, since=SINCE, **printing):
        [file] = perform(Build(sector, PrintChoices(**printing), since=since)).files
        path = tmp_path / "news.pdf"
        path.write_bytes(file.content)
        return Pdf(path)

    return printed


def learn(things, day, known="charted"):
    for each in things:
        each.known, each.revealed = known, day


def night(seed, trips=3, **options):
    """Each trip is to the nearest port that they haven't been to."""
    sector = rolled(seed, systems=20, min_settled=5, **options)
    here, *ports = [each for each in sector.systems if each.goods]
    day = SINCE
    for _ in range(trips):
        port = min(ports, key=lambda each: sector.grid.distance(here.at, each.at))
        ports.remove(port)
        day += sector.grid.distance(here.at, port.at)
        text = f"Reached [[{port.id}]] from [[{here.id}]]."
        sector.log.append(LogEntry(day=day, text=text, course=[here.at, port.at]))
        learn([port], day, "surveyed")
        here = port
    learn([*sector.people[: trips + 1], *sector.jobs[:trips]] if trips else [], day)
    sector.party, sector.header.day = Party(at=here.at), day
    return sector


def everything(sector):
    learn(sector.systems, SINCE, "surveyed")
    setting = [*sector.people, *sector.jobs, *sector.factions, *sector.events]
    learn([*sector.phenomena, *sector.routes, *setting], SINCE)
    return sector


def spoken(sheet):
    return tree_of(sheet).text


def assert_sound(sheet, paper):
    assert len(sheet) <= MOST_PAGES[paper]
    assert "NOTES" not in sheet.pages[0]  # which is what a page that is left blank gets
    for number in range(1, len(sheet) + 1):
        # Above the footer, ink comes down to the foot of the page.
        assert sorted(each.bounds[1] for each in sheet.words(number))[2] < 150 or re.search(
            "THE NEXT VOYAGE", sheet.pages[number - 1]
        )


@pytest.mark.parametrize(
    ("paper", "options"),
    [("a4", {}), ("letter", {"rules": "pulp", "grid": "hex"}), ("half-letter", {})],
)
def test_a_full_night_is_told_whole(printed, paper, options):
    sector = night(paper, **options)
    for text in ("Prices soar", "The dockers are out.", "The strike is over. Nobody won."):
        sector.log.append(LogEntry(day=sector.header.day, news=True, text=text))
    sheet = printed(sector, paper=paper)
    words = spoken(sheet)
    new = [each for each in (*sector.systems, *sector.people, *sector.jobs) if each.revealed]
    assert [each.name for each in new if each.name not in words] == []
    for port in (each for each in sector.systems if each.revealed):
        assert port.fuel in words
        assert all(f"{good.price:,}" in words for good in port.goods)
    assert all(words.count(text) == 1 for text in ("Prices soar", "dockers are out", "Nobody won"))
    assert "FROM THE EDITOR" not in sheet.text
    assert sheet.faults() == []
    assert_sound(sheet, paper)


def test_it_has_nothing_old_or_secret(printed):
    sector = night("old", trips=1)
    old, hidden = sector.people[-2:]
    learn([old], SINCE - 1)
    sector.log += [
        LogEntry(day=SINCE - 1, text="Bought a parrot."),
        LogEntry(day=SINCE, text="Sold the parrot."),
        LogEntry(day=SINCE, text="The parrot was a spy.", known="hidden", news=True),
    ]
    tree = tree_of(printed(sector))
    assert "Sold the parrot." in tree.text
    assert not re.search("Bought a parrot|was a spy", tree.text)
    assert not {old.name, hidden.name} & {each.text for each in tree.all("H3")}


def test_the_paper_is_the_nearest_ports_and_leads_with_the_latest_news(printed):
    sector = night("masthead", trips=1)
    [port] = [each for each in sector.systems if each.revealed]
    first = tree_of(printed(sector))
    assert port.name in first.all("H1")[0].text
    assert port.name in first.all("H2")[0].text
    assert any("star map" in each.alt for each in first.all("Figure"))

    sector.header.day += 1
    sector.log.append(LogEntry(day=sector.header.day, news=True, text="War is declared."))
    second = tree_of(printed(sector))
    assert second.all("H1")[0].text == first.all("H1")[0].text
    assert second.all("H2")[0].text == "War is declared"


def test_a_port_that_they_knew_already_is_featured_when_they_call(printed):
    sector = night("again", trips=1)
    [port] = [each for each in sector.systems if each.revealed]
    port.revealed = None
    assert port.fuel in spoken(printed(sector))


def test_a_port_that_they_come_back_to_keeps_to_its_prices(printed):
    sector = night("again", trips=1)
    [port] = [each for each in sector.systems if each.revealed]
    since, [leg] = sector.header.day + 1, sector.log
    sector.log += [
        LogEntry(day=since + 1, text="Out.", course=leg.course[::-1]),
        LogEntry(day=since + 2, text="Back.", course=leg.course),
    ]
    sector.header.day = since + 2
    sheet = printed(sector, since=since)
    assert "BACK IN PORT" in sheet.text
    assert port.fuel in spoken(sheet)
    assert port.law not in spoken(sheet)


def test_a_port_that_they_have_left_prints_the_paper_though_another_is_nearer(printed):
    sheet = printed(flown(ABEL, CAIN, (2, 3)), since=0)
    assert "Cain" in tree_of(sheet).all("H1")[0].text
    assert "PORT OF CALL" in sheet.text
    assert "IN PORT" not in sheet.text


def test_a_visited_phenomenon_is_a_survey_and_a_world_heard_of_is_not(printed):
    sector = flown(ABEL, VOID)
    for system in sector.systems:
        system.revealed = None
    sector.systems[-1].orbits[0].revealed = 8
    murk = Phenomenon(id="p1", name="Murk", kind="dark-nebula", at=VOID, radius=2)
    sector.phenomena = [murk]
    learn([murk], 5, "surveyed")
    sheet = printed(sector, since=0)
    assert "Since day 0: 1 place surveyed and 1 discovery." in spoken(sheet)
    assert re.search(r"(?is)newly surveyed\s*Murk.*discoveries.*Ember", spoken(sheet))
    assert "NEW ON THE CHART" not in sheet.text


def test_a_long_voyage_has_a_map_of_its_stops_alone(printed):
    sector = flown(ABEL, (40, 5), (40, 40), (5, 40), SETH)
    sector.header.day = 20
    sector.systems.append(sun("Unseen", (20, 20)))
    front = printed(sector, since=0, theme="mono")
    [alt] = [each.alt for each in tree_of(front).all("Figure") if "star map" in each.alt]
    assert "with 2 systems" in alt
    assert "other places left off" in spoken(front)
    assert "Unseen" not in front.pages[0]
    assert "ABEL" in front.pages[0]


def test_the_fillers_suit_a_ship_that_jumps_and_say_nothing_idle(printed):
    sector = flown(CAIN, ABEL)
    sector.header.jump = 3
    sector.systems[0].orbits = [
        Orbit(zone="habitable", kind="cinder", uwp="???????-?", population=9)
    ]
    sector.systems += [sun("Close", (4, 4)), sun("Distant", (3, 40))]
    words = spoken(printed(sector, since=0))
    assert re.search(r"(?i)via\sstars", words)
    assert "Close" in words
    assert not re.search(r"(?i)routes\s*direct|UWP|Distant", words)


@pytest.mark.parametrize("paper", MOST_PAGES)
def test_the_headings_of_narrow_columns_are_not_broken(printed, paper):
    words = spoken(printed(night("headings", trips=1), paper=paper))
    assert re.search(r"(?i)routes\s*direct", words)


def test_a_long_span_says_how_much_it_left_out(printed):
    sector = everything(night("year"))
    sector.log += [LogEntry(day=sector.header.day, text=f"Entry {n}.") for n in range(2000)]
    sheet = printed(sector, since=0)
    words = spoken(sheet)
    left_out = int(re.search(r"([\d,]+) earlier log entries", words)[1].replace(",", ""))
    assert left_out + len(re.findall(r"Entry \d+\.", words)) == len(sector.log)
    assert "Entry 1999." in words
    assert_sound(sheet, "a4")


@pytest.mark.parametrize("paper", ["letter", "half-letter"])
def test_the_longest_names_and_texts_stay_on_the_page(printed, paper):
    sector = night("overlong")
    line = ("WWWWWW " * LINE_LENGTH)[:LINE_LENGTH]
    sector.header.name = "W" * NAME_LENGTH
    for number, each in enumerate((*sector.systems, *sector.people, *sector.jobs)):
        each.name, each.notes = f"{number} ".ljust(NAME_LENGTH, "W"), line * 5
    for port in (each for each in sector.systems if each.goods):
        port.arrival = port.law = line
        port.goods *= 5
        port.goods[0].name, port.goods[0].price = "W" * NAME_LENGTH, 10**9
    sector.log.append(LogEntry(day=sector.header.day, news=True, text="W" * 130))
    sheet = printed(sector, paper=paper)
    assert [fault for fault in sheet.faults() if fault[1] == "in the margin"] == []
    assert "cut some reports short" in spoken(sheet)
    assert_sound(sheet, paper)


@pytest.mark.parametrize("seed", range(4))
def test_any_handful_of_discoveries_makes_a_sound_sheet(printed, seed):
    dice = random.Random(seed)
    sector = night(seed, trips=dice.randrange(3), grid=dice.choice(["square", "hex"]))
    worlds = [orbit for system in sector.systems for orbit in system.orbits]
    learn(dice.sample(worlds, 2), SINCE, "surveyed")
    things = [*sector.phenomena, *sector.routes, *sector.factions, *sector.events, *sector.jobs]
    learn(dice.sample(things, dice.randrange(9)), SINCE)
    paper = list(MOST_PAGES)[seed]
    sheet = printed(sector, paper=paper, theme=dice.choice(["print", "mono", "night"]))
    assert sheet.faults() == []
    assert_sound(sheet, paper)


def test_a_sector_with_nothing_in_it_still_has_a_paper(printed):
    sector = rolled("empty", systems=1, setting=False)
    sector.systems, sector.phenomena, sector.routes, sector.rumours = [], [], [], []
    sector.party = Party()
    sheet = printed(sector, since=0)
    assert len(sheet) == 1
    assert sheet.faults() == []


def test_the_command_writes_the_news_alone_and_warns_of_a_quiet_day(run):
    sheets.save(night("quiet", trips=0), "game")
    result = run("build", "game", "--since", SINCE, "--bound")
    assert f"Today is day {SINCE}" in result.stderr
    assert "--bound is left out" in result.stderr
    assert list(Path("game").rglob("*.pdf")) == [Path("game/players/news.pdf")]
    sheet = Pdf(Path("game/players/news.pdf"))
    assert len(sheet) == 1
    assert_sound(sheet, "a4")


def test_the_command_refuses_what_it_cannot_do(run):
    sheets.save(night("quiet", trips=0), "game")
    assert f"today is day {SINCE}" in run("build", "game", "--since", 11, status=1).stderr
    assert "can't go with" in run("build", "game", "--since", 0, "--near", "0101", status=2).stderr
