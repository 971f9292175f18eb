"""The pilot's guide: its voice, and that it leaves out nothing that players know."""

import re

import pytest

from sheets.documents.books.handout import handout
from sheets.model.setting import Job, Person
from sheets.support.words import mid_sentence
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
    assert "WANTED" in board


def test_there_is_no_game_talk_before_the_surveys(guide):
    assert not GAME_TALK.search(pages_between(guide, "Welcome, pilot", "Jobs on offer"))


def test_the_ledgers_fill_their_pages_and_no_more(guide):
    marks = guide.bookmarks()
    assert marks["Ship’s log"] + 1 == marks["Cargo ledger"] == marks["Contacts"]
    assert "NOTES" not in pages_between(guide, "Ship’s log", "Contacts")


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
