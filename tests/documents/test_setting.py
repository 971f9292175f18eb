"""All of the setting reaches every output, and the players get their share of it."""

import html
import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

import sheets
from sheets.cli.main import cli
from tests.campaigns import EVERY_KEY, NEWEST
from tests.pdfs import Pdf

FOR_EVERYONE = [
    *("Settlers from Okro launch the first rafts", "Trade league", "one table of fees"),
    *("A rival of the Wheel Towns", "Its writ runs as far as Wick", "Naval base, scout post"),
    *("Capital of the Tessaly Compact", "Amber zone", "Claimed by the Tessaly Compact"),
    *("Tugs lie idle", "Meridian", "Sidearms are left"),
    *("wheel towns, under the Wheel Towns", "any repair short of", "Refined, 90 credits"),
    *("Harbourmaster", "Smells of cloves", "She has a brother", "Across the picket"),
    *("6,000 credits", "wants a sealed chest", "Half is paid", "A beached tanker"),
    *("Okro pays 950", "Okro sells at 310", "Green sparks run along"),
]
FOR_THE_REFEREE = [
    *("are on strike", "will cross the picket", "Everything here turns on", "their first pilot"),
    *("before the iodine spoils", "and no warships", "already borrowed", "steel trade for itself"),
    *("Wary of the Surveyors", "pay for the strike", "needs its ships moving", "Clock at 1 of 3"),
    *("every 30 days", "The tug crews join", "no known mint", "A buoy here", "Red zone"),
    *("leave on time", "a year's wages", "She sells flight plans", "Bede Vant", "A quiet word"),
    *("holds a sample", "Two tugs block", "traced to the south", "stolen from her office"),
    *("pay the other half", "leads here from Tessaly", "The Low Door", "kept in the galley"),
    *("an hour early", "A raft has drifted", "Something does", "job: Across the picket"),
    *("out for a month", "turned down every offer"),
]


def run(*arguments):
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def without_page_references(text):
    return re.sub(r"\s+p\.\s+\d+", "", text)


def in_a_book(file, audience, folder):
    run("build", file, "--out", folder)
    name = "booklet" if audience == "referee" else "handout"
    return without_page_references(Pdf(folder / audience / f"{name}.pdf").text)


def in_a_terminal(file, audience, folder):
    names = ["Tessaly", "Okro", "Wick"]
    return "".join(run("show", file, *name, "--for", audience) for name in ([], *zip(names)))


def in_the_blog(name):
    def text_of(file, audience, folder):
        run("blog", file, "--for", audience, "--out", folder / "blog")
        page = (folder / "blog" / name).read_text(encoding="utf-8")
        page = MarkdownIt().render(page) if name.endswith(".md") else page
        return html.unescape(re.sub("<[^>]*>", "", page))

    return pytest.param(text_of, id=name)


OUTPUTS = [in_a_book, in_a_terminal, *map(in_the_blog, ["index.html", "post.md", "snippet.html"])]


@pytest.mark.parametrize("audience", ["referee", "players"])
@pytest.mark.parametrize("output", OUTPUTS)
def test_each_audience_gets_all_that_it_may_know_and_no_more(output, audience, tmp_path):
    text = output(NEWEST, audience, tmp_path)
    expected = FOR_EVERYONE + (FOR_THE_REFEREE if audience == "referee" else [])
    assert [each for each in FOR_EVERYONE + FOR_THE_REFEREE if each in text] == expected


@pytest.mark.parametrize("output", OUTPUTS)
def test_people_and_jobs_without_a_sheet_are_printed_as_typed(output, tmp_path):
    sector = sheets.load(NEWEST)
    sector.people[0].system, sector.jobs[0].system = "", "s03"
    sector.people[0].manner = sector.jobs[0].name = odd = "<b>*Tall*</b> & {{ 7*7 }} [red]"
    shutil.copytree(NEWEST.parent, tmp_path / "game")
    text = output(sheets.save(sector, tmp_path / "game"), "players", tmp_path)
    assert text.count(odd) >= 2
    assert "wants a sealed chest" in text


@pytest.mark.parametrize(("paper", "theme"), [("a4", "print"), ("half-letter", "mono")])
def test_the_booklet_opens_with_the_situation_and_signs_its_secrets(tmp_path, paper, theme):
    run("build", NEWEST, "--out", tmp_path, "--paper", paper, "--theme", theme)
    booklet = Pdf(tmp_path / "referee/booklet.pdf")
    pages = booklet.bookmarks()
    assert pages["The situation"] == 2
    assert re.search(r"Wick p\. \d+: A buoy here", booklet.text)
    assert "◆ She sells flight plans." in booklet.text
    assert "Oriel Vant MET" in booklet.text
    assert "Bede Vant MET" not in booklet.text
    index = " ".join(booklet.pages[pages["Index"] - 1 :])
    assert f"The Tessaly Compact {pages['The Tessaly Compact']}" in index
    assert "Oriel Vant" in index
    assert "◆" not in Pdf(tmp_path / "players/handout.pdf").text
    assert booklet.faults() == []


def test_the_longest_names_and_lists_overprint_nothing(tmp_path):
    sector = sheets.load(NEWEST)
    port = sector.systems[0]
    named = [*sector.factions, *sector.people, *sector.jobs, *sector.threads, *sector.regions]
    for number, thing in enumerate([*named, *port.locations, *port.goods]):
        thing.name = f"{number:02}" + ("W" * 118 if number % 2 else " Wide Name" * 11)
    sector.threads[0].steps *= 33
    sector.events[0].years_ago = port.goods[0].price = 10**9
    for paper in ("a4", "a5"):
        sheets.build(sector, tmp_path / paper, paper=paper)
        assert Pdf(tmp_path / paper / "referee/booklet.pdf").faults() == []


def test_a_place_to_visit_is_marked_if_it_lies_in_a_storm(tmp_path):
    sector = sheets.load(EVERY_KEY)
    sector.phenomena[0].at = sector.systems[0].at
    sheets.build(sector, tmp_path)
    booklet = Pdf(tmp_path / "referee/booklet.pdf")
    assert "DANGER Lies in the Shoals (1d10 hull a day)." in booklet.text


def test_tonights_pages_have_the_powers_and_threads_of_their_systems(tmp_path):
    run("build", NEWEST, "--only", "Okro", "--out", tmp_path)
    text = Pdf(Path(tmp_path, "referee/tonight.pdf")).text
    assert all(each in text for each in ("Bede Vant", "The Wheel Towns", "The tug crews join"))
    assert "one table of fees" not in text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("oriel vant", "at Tessaly"),
        ("Across the picket", "Two tugs block"),
        ("Tessaly Compact", "already borrowed"),
        ("t1", "The tug crews join"),
    ],
)
def test_show_finds_a_person_job_faction_or_thread(name, words):
    assert words in run("show", NEWEST, name)
    assert '"name"' in run("show", NEWEST, name, "--json")
