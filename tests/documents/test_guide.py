"""The pilot's guide: its voice, and that it leaves out nothing that players know."""

import re

import pytest

from sheets.documents.books.handout import handout
from sheets.documents.books.tonight import tonight
from sheets.layout.book.paper import PAPERS
from sheets.layout.book.paperback import interior
from sheets.layout.theme import theme_for
from sheets.model.records import Chapter, PrintOptions
from sheets.model.setting import Claim, Event, Job, Person
from sheets.support.words import mid_sentence
from sheets.view.postings import postings
from sheets.view.sector import view_of
from sheets.view.welcome import welcome_of
from tests.documents.players import printed, with_everything_known
from tests.sectors import rolled

GAME_TALK = re.compile(r"\b(players?|referee|roll|dice|campaign)\b", re.IGNORECASE)


@pytest.fixture(scope="module")
def sector():
    sector = with_everything_known(rolled("guide", systems=12))
    sector.header.notes = "Mind the tide."
    sector.factions[0].notes = "They owe us a favour."
    sector.people.append(Person(id="n99", name="Ansa Drifter", known="charted", notes="No home."))
    sector.jobs.append(Job(id="j99", name="Odd errand", known="charted", offer="Go far."))
    sector.chapters.append(Chapter(title="House rules", known="surveyed", text="Be kind."))
    return sector


@pytest.fixture(scope="module", params=["a4", "half-letter"])
def guide(request, sector, tmp_path_factory):
    return printed(handout, sector, tmp_path_factory.mktemp("guide"), request.param)


def pages_between(guide, first, last):
    marks = guide.bookmarks()
    return " ".join(guide.pages[marks[first] - 1 : marks[last]])


def test_all_that_players_know_of_the_setting_is_in_it(sector, guide):
    view = view_of(sector, "players")
    texts = ["Mind the tide.", "They owe us a favour.", "No home.", "Go far."]
    texts += [each.name for each in view.everything]
    texts += [each.description for each in view.factions]
    texts += [event.text for region in view.regions for event in region.events]
    assert [text for text in texts if text not in guide.text] == []
    powers = pages_between(guide, "Who lives where", "Ports and prices")
    for stance in view.factions[0].stances:
        assert mid_sentence(stance.towards.name) in powers
    assert guide.faults() == []


def test_every_job_is_on_the_notice_board_with_room_for_more(sector, guide):
    board = pages_between(guide, "Jobs on offer", "Sector map")
    assert all(job.name in board for job in sector.jobs)
    assert 1 <= board.count("WANTED") <= 4
    assert not any(f"Ask for {each.name}" in board for each in sector.people)  # offers name them


def test_there_is_no_game_talk_before_the_surveys(guide):
    assert not GAME_TALK.search(pages_between(guide, "Welcome, pilot", "Jobs on offer"))


def test_the_ledgers_fill_their_pages_and_no_more(guide):
    marks = guide.bookmarks()
    assert marks["Ship’s log"] + 1 == marks["Cargo ledger"] == marks["Contacts"]
    assert "NOTES" not in pages_between(guide, "Ship’s log", "Contacts")


def test_the_referees_chapters_come_early_and_the_colophon_last(guide):
    marks = guide.bookmarks()
    titles = list(marks)
    assert titles.index("What everyone knows") + 1 == titles.index("House rules")
    assert marks["Colophon"] == marks["Contacts"] == len(guide) - 1


def test_a_thin_paperback_is_made_up_with_forms_and_log():
    view, theme = view_of(rolled("thin", systems=12), "players"), theme_for(PrintOptions())
    book = interior(lambda paper: handout(view, theme, paper), PAPERS["a4"])
    forms, log, last = (book.anchors[each].page for each in ("surveys", "log", "colophon"))
    assert last == len(book) == 32
    assert log - forms > 4 < last - log


def test_a_gazetteer_of_a_few_systems_does_not_claim_to_be_whole(sector, guide, tmp_path):
    def pages(view, theme, paper):
        unsurveyed = next(each for each in view.systems if not each.has_sheet)
        return tonight(view, [unsurveyed], theme, paper, with_map=False)

    assert "Every system on our charts" in guide.text
    assert "Of these we know only" in printed(pages, sector, tmp_path).text


def test_what_is_hidden_is_not_advertised(tmp_path):
    sector = with_everything_known(rolled("guide", systems=12))
    hidden, known = sector.factions[:2]
    hidden.known = "hidden"
    for system in sector.systems:
        system.faction, system.claims = "", [Claim(faction=each.id) for each in (hidden, known)]
    sector.jobs, sector.events = (
        [],
        [
            Event(years_ago=9, text=f"[[{hidden.id}]] wins a war."),
            Event(years_ago=8, text=f"[[{known.id}]] holds a fair. See [[Session 3]]."),
        ],
    )
    guide = printed(handout, sector, tmp_path)
    assert "holds a fair" in guide.text
    assert not re.search("wins a war|DISPUTED|in dispute|more than one answer", guide.text)


def test_a_new_sector_has_work_at_its_own_prices(tmp_path):
    sector = rolled("usual", systems=35, phenomena=0)
    view = view_of(sector, "players")
    assert not view.jobs
    board = pages_between(printed(handout, sector, tmp_path), "Jobs on offer", "Sector map")
    prices = [good for port in view.systems for good in port.goods]
    name, profit = re.search(r"Wanted: (\w+).*?Clears ([\d,]+) credits", board).groups()
    assert int(profit.replace(",", "")) in {
        abs(good.deal.price - good.price) for good in prices if good.deal and name in good.name
    }
    assert any(f"A survey of {each.name}" in board for each in view.systems if not each.has_sheet)


@pytest.mark.parametrize(("key", "danger"), [("travel_zone", "red"), ("xray", "VIII")])
def test_nobody_is_sent_to_a_dangerous_port(key, danger):
    sector = rolled("usual", systems=35, phenomena=0)
    for system in sector.systems:
        system.claims, system.travel_zone = [], None
    ports = [each for each in sector.systems if each.goods]
    powers = re.compile("|".join(each.name.removeprefix("The ") for each in sector.factions))
    assert any(port.name in powers.sub("", letter_of(sector)) for port in ports)
    for port in ports[1:]:
        setattr(port, key, danger)
    view = view_of(sector, "players")
    assert not any(port.name in powers.sub("", letter_of(sector)) for port in ports[1:])
    assert {each.port.name for each in postings(view)} <= {ports[0].name}


def test_a_sector_with_no_ports_gets_no_empty_chapters(tmp_path):
    sector = rolled("bare", systems=4, phenomena=0, setting=False)
    for system in sector.systems:
        system.known = "charted"
    guide = printed(handout, sector, tmp_path)
    assert "no port that we can vouch for" in guide.text
    absent = {"Who lives where", "Ports and prices", "What everyone knows", "Hazards"}
    assert not absent & guide.bookmarks().keys()


def letter_of(sector):
    welcome = welcome_of(view_of(sector, "players"))
    return " ".join([welcome.greeting, *welcome.paragraphs, welcome.signature, *welcome.maxims])


def test_the_welcome_follows_the_name_and_the_tone_and_never_the_seed():
    sector = rolled("welcome", systems=12)
    letters = set()
    for number in range(12):
        sector.header.name, sector.header.tone = (
            f"Reach {number // 2}",
            ("sober", "pulp")[number % 2],
        )
        letter = letter_of(sector)
        sector.header.seed = f"another {number}"
        assert letter_of(sector) == letter
        assert not GAME_TALK.search(letter)
        letters.add(letter.replace(sector.header.name, ""))
    assert len(letters) == 12


def test_the_welcome_names_a_feud_only_where_there_is_one():
    sector = rolled("welcome", systems=12)
    one, other = sector.factions[:2]
    for stance in (stance for each in sector.factions for stance in each.stances):
        stance.attitude = "neutral"
    assert one.name.removeprefix("The ") not in letter_of(sector)
    next(stance for stance in one.stances if stance.towards == other.id).attitude = "hostile"
    assert all(each.name.removeprefix("The ") in letter_of(sector) for each in (one, other))
