import shutil

import pytest

import sheets
from sheets.model.play import LogEntry
from sheets.model.records import Orbit, Phenomenon
from sheets.view.sector import view_of
from sheets.view.since import recent_in
from sheets.view.voyage import voyage_title
from sheets.view.voyage_window import post_window
from tests.campaigns import NEWEST
from tests.cli.test_blog import ODD_TEXT, Page, files_in, template
from tests.layout.chart.charts import port, sector_with, sun

TEXTS = ["post.md", "snippet.html", "index.html"]
ABEL, CAIN, SETH, NOD, VOID = (3, 3), (6, 3), (6, 7), (55, 55), (9, 9)


def flown(*stops):
    """A leg every five days."""
    sector = sector_with(
        port("Abel", ABEL, 900, arrival="Abel's tower hails you."),
        port("Cain", CAIN, 900, arrival="Cain's docks are dark."),
        sun("Seth", SETH, known="surveyed", revealed=10, secret="A cache."),
        sun("Nod", NOD, revealed=7, orbits=[Orbit(zone="outer", kind="cinder", name="Ember")]),
        size=(60, 60),
    )
    sector.log = [
        LogEntry(day=5 * leg, text=f"Leg {leg}.", course=[stops[leg - 1], stops[leg]])
        for leg in range(1, len(stops))
    ]
    sector.header.day, sector.party.at = 10, stops[-1]
    return sector


@pytest.fixture
def game(run):
    sector = flown(ABEL, CAIN, SETH)
    sector.systems[-1].orbits[0].revealed = 8
    sector.systems[2].orbits = [Orbit(zone="outer", kind="cinder", name="Ash")]
    sector.log += [
        LogEntry(day=6, text=" ".join(ODD_TEXT)),
        LogEntry(day=7, text="The tugs are out.", news=True),
        LogEntry(day=8, text="A spy is aboard.", known="hidden"),
    ]
    return sheets.save(sector, "game").parent


def test_a_night_replaces_the_gazetteer_and_has_only_its_own_pictures(run, game):
    run("blog", game, "--since", "0")
    run("blog", game, "--since", "5")
    stems = ("map-days-5-to-10", "0607-seth")
    pictures = {f"images/{stem}.{kind}" for stem in stems for kind in ("svg", "png")}
    assert files_in(game / "blog") == {*TEXTS, "preview.html", *pictures}
    for name in TEXTS:
        text = Page(f"game/blog/{name}").text
        story = ["Days 5 to 10: from Cain to Seth", *ODD_TEXT, "Leg 2.", "The tugs are out."]
        story += ["Surveyed on day 10", "Newly charted", "Ember"]
        assert sorted(story, key=text.index) == story
        assert not any(each in text for each in ("Leg 1.", "docks are dark", "spy", "A cache"))
    assert not Page("game/blog/index.html").every("script")


def test_a_first_call_at_a_port_is_told_and_the_referee_has_the_secrets(run, game):
    run("blog", game, "--since", "0", "--for", "referee")
    for name in TEXTS:
        text = Page(f"game/blog/{name}").text
        for words in ("Reached on day 5", "docks are dark", "Secret: A spy is aboard.", "A cache."):
            assert words in text
        assert "tower hails" not in text
    assert not any("nod" in name for name in files_in(game / "blog"))


def test_every_link_and_picture_of_a_night_is_there_and_no_others(run):
    shutil.copytree(NEWEST.parent, "game")
    run("blog", f"game/{NEWEST.name}", "--since", "2", "--for", "referee")
    page = Page("game/blog/index.html")
    anchors = {attributes.get("id") for _, attributes in page.tags}
    links = {each.get("href") or each["xlink:href"] for each in page.every("a")}
    assert links
    assert {link.removeprefix("#") for link in links} <= anchors
    uploads = {name for name in files_in("game/blog") if name.endswith(("png", "jpg"))}
    for name in ("post.md", "snippet.html"):
        assert {each["src"] for each in Page(f"game/blog/{name}").every("img")} == uploads


def test_a_template_for_the_whole_sector_makes_a_post_of_the_night(run, game):
    template(
        "post.md",
        "{{ sector.title }}\n{{ sector.map.png }}\n"
        "{% for each in sector.systems if each.diagram %}{{ each.diagram.png }}\n{% endfor %}"
        "{% for part in sector.setting %}{{ part.title }}\n{% endfor %}",
    )
    template("page.js", "")
    assert not run("blog", game, "--since", "5", "--templates", "mine").stderr
    assert (game / "blog/post.md").read_text(encoding="utf-8").splitlines() == [
        "Days 5 to 10: from Cain to Seth",
        "images/map-days-5-to-10.png",
        "images/0607-seth.png",
        *("Day 6", "Day 10", "News", "Discoveries"),
    ]


def test_a_day_to_come_is_refused_and_a_quiet_one_is_warned_of(run):
    game = sheets.save(sector_with(sun("Abel", ABEL), size=(8, 8)), "game").parent
    assert "today is day 0" in run("blog", game, "--since", "1", status=1).stderr
    assert not (game / "blog").exists()
    assert "Nothing is new since day 0" in run("blog", game, "--since", "0").stderr
    assert "images/map-days-0-to-0.png" in files_in(game / "blog")


@pytest.mark.parametrize(
    ("stops", "title"),
    [
        ([ABEL], "Days 0 to 10 at Abel"),
        ([VOID], "Days 0 to 10 in open space at 0909"),
        ([ABEL, CAIN, SETH], "Days 0 to 10: from Abel to Seth, by way of Cain"),
        ([ABEL, CAIN, ABEL], "Days 0 to 10: from Abel to Cain, and back"),
        ([ABEL, VOID, ABEL], "Days 0 to 10: out from Abel, and back"),
        ([ABEL, VOID], "Days 0 to 10: out from Abel"),
        ([VOID, SETH], "Days 0 to 10: on to Seth"),
        ([VOID, (9, 12)], "Days 0 to 10: under way"),
    ],
)
def test_the_title_and_the_map_follow_the_trip(stops, title):
    view = view_of(flown(*stops), "players")
    recent = recent_in(view, 0)
    assert voyage_title(view, recent) == title
    window = post_window(view, recent)
    assert all(map(window.holds, [*stops, SETH]))
    assert not window.holds(NOD)


def test_a_visited_phenomenon_is_a_survey_and_a_bare_star_has_no_diagram(run):
    sector = flown(CAIN, SETH)
    sector.systems[-1].revealed, sector.systems[-1].orbits[0].revealed = None, 8
    murk = Phenomenon(id="p1", name="Murk", kind="dark-nebula", at=SETH, radius=2)
    murk.known, murk.revealed = "surveyed", 5
    sector.phenomena = [murk]
    game = sheets.save(sector, "game").parent
    run("blog", game, "--since", "0")
    for name in TEXTS:
        text = Page(f"game/blog/{name}").text
        story = ["2 places surveyed and 1 discovery.", "Surveyed on day 10", "Newly surveyed"]
        assert sorted(story, key=text.index) == story
        assert "Newly charted" not in text
    assert 'class="diagram"' not in (game / "blog/index.html").read_text(encoding="utf-8")
    assert not any("seth" in name for name in files_in("game/blog"))


@pytest.mark.parametrize("stops", [[(1, 1), (25, 1)], [(60, 20), (60, 60)], [(30, 30), (31, 30)]])
def test_the_map_is_never_a_sliver(stops):
    view = view_of(flown(*stops), "players")
    window = post_window(view, recent_in(view, 0))
    shorter, longer = sorted([len(window.columns), len(window.rows)])
    assert shorter / longer >= 0.6
    assert all(map(window.holds, stops))
    assert all(map(view.grid.holds, [window[:2], window[2:]]))
