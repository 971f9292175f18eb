"""What play leaves in the books: the log, the party, clocks, reveals and the pace."""

import re

import pytest

from sheets.documents.books.booklet import booklet
from sheets.documents.books.handout import handout
from sheets.documents.books.leaflet import leaflet
from sheets.documents.build import tonight_files
from sheets.model.play import LogEntry
from sheets.model.records import Phenomenon, PrintOptions, Route, Rumour
from sheets.model.setting import Effect
from sheets.view.almanac import almanac_of
from sheets.view.at_hand import ports_at_hand
from sheets.view.pilotage import ports_of
from sheets.view.sector import view_of
from sheets.view.welcome import welcome_of
from tests.documents.players import printed, with_everything_known
from tests.pdfs import Pdf
from tests.sectors import rolled

DAY = 41


def fresh():
    return with_everything_known(rolled("guide", systems=12))


def ports_in(sector):
    return [each for each in sector.systems if each.goods]


def wild_in(sector):
    return next(each for each in sector.systems if each.orbits and each.known == "charted")


def played():
    sector = fresh()
    port = ports_in(sector)[-1]
    sector.header.day, sector.party.at = DAY, port.at
    sector.log = [
        LogEntry(day=3, text="Lost the cat."),
        LogEntry(day=9, text="The cat is a spy.", known="hidden"),
        LogEntry(day=12, text="Tolls are doubled.", news=True),
    ]
    thread = sector.threads[0]
    thread.clock, thread.pace = 1, 10
    thread.effects = [Effect(step=2, system=port.id)]
    sector.jobs[0].outcome = "failed"
    route = Route(start=port.id, end=ports_in(sector)[0].id, name="The Salt Road")
    route.notes, route.secret = "Keep left.", "A beacon lies."
    sector.routes = [route]
    world = wild_in(sector).orbits[0]
    world.name, world.revealed = "Lonesome", 5
    gate = Phenomenon(id="p99", name="The Gate", kind="wormhole", at=(1, 1), ends=port.at)
    gate.known, gate.hidden_mouth = "charted", "at"
    sector.phenomena = [gate]
    return sector


def referees(sector, folder, paper="a4"):
    def bind(_, theme, paper):
        return booklet(view_of(sector, "referee"), [], theme, paper)

    return printed(bind, sector, folder, paper)


def tonights(sector, systems, folder):
    for file in tonight_files(sector, systems, PrintOptions(), with_map=False):
        path = folder / file.name.replace("/", "-")
        path.write_bytes(file.content)
        yield Pdf(path)


def chapter_of(book, first, last):
    marks = book.bookmarks()
    return " ".join(book.pages[marks[first] - 1 : marks[last]])


@pytest.fixture(scope="module")
def sector():
    return played()


@pytest.fixture(scope="module")
def book(sector, tmp_path_factory):
    return referees(sector, tmp_path_factory.mktemp("booklet"))


@pytest.fixture(scope="module")
def guide(sector, tmp_path_factory):
    return printed(handout, sector, tmp_path_factory.mktemp("guide"))


def test_the_log_tells_secrets_and_news_apart(book, guide):
    assert "3 Lost the cat. 9 ◆ The cat is a spy. 12 NEWS Tolls are doubled." in book.text
    log = guide.pages[guide.bookmarks()["Ship’s log"] - 1]
    assert re.search("Ship’s log.*3 Lost the cat. 12 NEWS Tolls are doubled.*FUEL HULL", log)
    assert "The cat is" not in guide.text
    assert book.faults() == guide.faults() == []


def test_both_books_say_what_day_it_is_and_where_the_party_is(sector, book, guide):
    name = ports_in(sector)[-1].name
    assert f"It is day {DAY}. The party is at {name}" in book.pages[1]
    assert f"DAY {DAY} · PARTY AT {name.upper()}" in book.pages[book.bookmarks()["The screen"] - 1]
    assert f"It is day {DAY}. The ship is at {name}" in guide.text


def test_the_first_night_is_to_come_only_until_play_begins(book, tmp_path):
    assert "THE FIRST NIGHT" not in book.text
    assert "HOW IT BEGAN" in book.text
    prepared = fresh()
    prepared.log = [LogEntry(day=0, text="Remember the cat.", known="hidden")]
    text = referees(prepared, tmp_path).text
    assert "THE FIRST NIGHT" in text
    assert "WHERE THINGS STAND" not in text


def test_the_screens_ports_follow_the_party():
    sector = fresh()
    for port in ports_in(sector):
        sector.party.at = port.at
        assert [each.id for each in ports_at_hand(view_of(sector, "referee"), 1)] == [port.id]


def test_a_clock_says_when_it_is_due_and_what_changes_hands(sector, book):
    assert f"{ports_in(sector)[-1].name} is then held by nobody. DUE DAY 50" in book.text
    screen = book.pages[book.bookmarks()["The screen"] - 1]
    assert "Day 50:" in screen
    assert "49 50 ◆ 51" in screen


def test_a_stopped_clock_is_never_due(tmp_path):
    sector = played()
    for thread in sector.threads:
        thread.stopped = True
    text = referees(sector, tmp_path).text
    assert "STOPPED" in text
    assert not re.search("DUE DAY|NEXT CLOCK|A clock is due", text)


def test_a_finished_job_is_stamped_and_leaves_the_boards(sector, book, guide, tmp_path):
    name = sector.jobs[0].name
    assert f"{name} FAILED" in book.text
    assert f"{name} FAILED" in guide.text
    assert name not in chapter_of(guide, "Jobs on offer", "Sector map")
    lone = played()
    del lone.jobs[1:]
    assert name not in printed(leaflet, lone, tmp_path).text
    lone.jobs[0].outcome = None
    assert name in printed(leaflet, lone, tmp_path).text


def test_a_world_revealed_by_itself_has_an_entry(sector, book, guide, tmp_path):
    system = wild_in(sector)
    _, tonight = tonights(sector, [system], tmp_path)
    for pages in (guide, tonight):
        assert re.search(f"Partial surveys.*Lonesome.*in {system.name}", pages.text)
        assert system.orbits[0].survey in pages.text
    assert "The players have known of Lonesome since day 5." in book.text


def test_a_named_route_is_in_both_books_and_on_its_sheets(book, guide):
    for each in (book, guide):
        assert "Keep left." in each.text
        assert "by the Salt Road" in each.text
    assert "◆ A beacon lies." in book.text
    assert "A beacon lies." not in guide.text


def test_a_lone_mouth_leads_nobody_knows_where(book, guide):
    assert "We have charted one mouth of the Gate" in guide.text
    assert re.search(r"At \d+, far end unknown", guide.text)
    assert not re.search("0101|both ways", guide.text)
    assert "The players have yet to find its mouth at 0101." in book.text


@pytest.mark.parametrize("tone", ["sober", "pulp"])
@pytest.mark.parametrize(
    ("days", "jump", "words"),
    [
        (0.5, None, "a ship flies 2 light-years a day"),
        (2.5, None, "a ship takes 2.5 days to cross each square"),
        (7, 3, "a ship jumps up to 3 light-years at a time, and each jump takes 7 days"),
    ],
)
def test_the_welcome_follows_the_pace(days, jump, words, tone):
    sector = rolled("pace", systems=6, tone=tone)
    sector.header.pace, sector.header.jump = days, jump
    assert words in welcome_of(view_of(sector, "players")).paragraphs[0]


def test_a_guide_for_ships_that_jump_never_says_that_a_cell_is_a_day(guide, tmp_path):
    assert "a ship flies one cell a day" in guide.text
    sector = fresh()
    sector.header.pace, sector.header.jump = 7, 12
    text = printed(handout, sector, tmp_path).text
    assert not re.search("cell a day|a day to each|day’s flight|by the routes", text)
    assert "only the hazards of the cells where it comes out" in text


def test_a_long_log_runs_on_into_lines_to_write_on(tmp_path):
    sector = played()
    sector.log = [LogEntry(day=day // 3, text=f"Entry {day}.") for day in range(120)]
    sector.log.append(LogEntry(day=DAY, text="On and on. " * 900))
    guide = printed(handout, sector, tmp_path, "a5")
    log = chapter_of(guide, "Ship’s log", "Cargo ledger")
    assert re.findall(r"Entry (\d+)", log) == [str(day) for day in range(120)]
    assert "FUEL HULL" in log.rpartition("The ship is at")[2]
    assert guide.faults() == []


def test_tonights_pages_have_the_rumours_and_weather_of_their_systems_alone(tmp_path):
    sector = played()
    view = view_of(sector, "referee")
    stormy = {entry.system for entry in almanac_of(sector, view)}
    here, there = [port for port in ports_of(view) if port in stormy][:2]
    sector.rumours = [
        Rumour(text="Gold, they say.", to=here.id, true=True),
        Rumour(text=f"Nobody leaves [[{here.id}]].", true=True),
        Rumour(text="Lead, they say.", to=there.id, true=True),
    ]
    chosen = [each for each in sector.systems if each.id == here.id]
    referee, players = tonights(sector, chosen, tmp_path)
    assert "Gold, they say." in referee.text
    assert f"Nobody leaves {here.name}" in referee.text
    assert "Lead, they say." not in referee.text
    almanac = re.search("WHAT THE STARS DO(.*?)(Routes of note|Phenomena|NOTES|$)", referee.text)[1]
    assert here.name in almanac
    assert there.name not in almanac
    assert not re.search("Rumours|Almanac|WHERE THINGS STAND", players.text)


def test_tonights_pages_point_to_nothing_that_they_lack(tmp_path):
    sector = played()
    empty = next(each for each in sector.systems if not each.orbits and not each.goods)
    empty.known = "surveyed"
    for pages in tonights(sector, [empty, ports_in(sector)[0]], tmp_path):
        assert not re.search("the reference|roughly in order|see the map|log, p", pages.text)
        assert "Drift down" in pages.text


def test_the_opening_is_dated_once_play_has_begun(sector, tmp_path):
    assert "AS PLAY BEGAN" in referees(sector, tmp_path).text
    assert "AS PLAY BEGAN" not in referees(fresh(), tmp_path).text
