from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import sheets
from sheets.model.setting import Job, Person
from sheets.support import limits
from tests.campaigns import NEWEST, campaign_in_play, with_pictures
from tests.pdfs import PRINTERS_MARGIN, Pdf
from tests.sectors import rolled
from tests.tags import tree_of

MM = 72 / 25.4
EVERY_KIND = [
    *("Meridian", "Tessaly", "Oriel Vant", "Across the picket", "The Tessaly Compact", "Lantern"),
    *("The Pilots' Hall", "The Shoals", "The Keyhole", "Wick", "Taper", "Vitrine"),
]


def cards(run, *arguments, sector=NEWEST):
    run("card", sector, *arguments, "-o", "cards.pdf")
    return Pdf(Path("cards.pdf"))


def texts_of(pdf):
    return [section.text for section in tree_of(pdf).all("Sect")]


@pytest.mark.parametrize(("paper", "size"), [("a4", (105 * MM, 148 * MM)), ("letter", (288, 432))])
def test_one_card_fills_a_postcard(run, paper, size):
    pdf = cards(run, "Meridian", "--paper", paper)
    assert [page.get_size() for page in pdf.document] == [pytest.approx(size, abs=0.01)]
    assert pdf.faults() == []


@pytest.mark.parametrize(
    ("paper", "theme", "audience", "pages"),
    [("a4", "print", "players", 3), ("half-letter", "mono", "referee", 6)],
)
def test_several_share_sheets_inside_the_margins(run, paper, theme, audience, pages):
    pdf = cards(run, *EVERY_KIND, "--paper", paper, "--theme", theme, "--for", audience)
    assert len(pdf) == pages
    assert pdf.faults() == []
    ink = pdf.document[0].render(scale=2).to_pil().convert("L").point(lambda grey: grey < 250)
    left, top, right, bottom = ink.getbbox()
    margins = [left / 2, top / 2, (ink.width - right) / 2, (ink.height - bottom) / 2]
    assert all(PRINTERS_MARGIN <= margin < PRINTERS_MARGIN + 2 for margin in margins)  # cut marks


def test_each_card_is_tagged_with_its_name_and_its_picture(run):
    pdf = cards(run, *EVERY_KIND)
    sections = tree_of(pdf).all("Sect")
    assert [each.all("H1")[0].text for each in sections] == EVERY_KIND == list(pdf.bookmarks())
    assert all(each.all("Figure") for each in sections)


def test_only_the_referees_card_has_secrets_and_it_says_so(run):
    job = sheets.load(NEWEST).jobs[0]
    [theirs] = texts_of(cards(run, job.name))
    [mine] = texts_of(cards(run, job.name, "--for", "referee"))
    assert "◆" not in theirs
    assert "KEEP OUT" not in theirs
    assert "PLAYERS KEEP OUT" in mine
    assert "◆ TRUTH" in mine
    assert job.trouble in mine
    assert job.trouble not in theirs


def test_a_job_shows_its_outcome(run):
    finished, open_job = texts_of(cards(run, "A tow for the widow", "Across the picket"))
    assert "800 credits · Done" in finished
    assert "Done" not in open_job


def test_users_pictures_are_used(run):
    assert len(cards(run, "Oriel Vant", "Vitrine", "Meridian").reader.pages[0].images) == 2


def test_a_name_given_twice_has_two_cards(run):
    first, second = texts_of(cards(run, "Wick", "Wick"))
    assert first == second


def test_a_picture_holds_its_cards_side_by_side(run):
    run("card", NEWEST, "Meridian", "-o", "one.png")
    run("card", NEWEST, "Meridian", "Wick", "--out", "two.PNG")
    one, two = Image.open("one.png"), Image.open("two.PNG")
    assert 1100 < one.width < one.height
    assert two.size == pytest.approx((2 * one.width, one.height), abs=1)


def test_an_svg_describes_its_cards_and_users_text_stays_text(run):
    sector = rolled("cards", systems=3)
    sector.people.append(Person(id="n900", name="<b>Ann</b> & co", known="charted"))
    sheets.save(sector, "game")
    run("card", "game", "n900", "-o", "card.svg")
    assert "Person: <b>Ann</b> & co." in "".join(ElementTree.parse("card.svg").getroot().itertext())


@pytest.mark.parametrize("name", ["Bede Vant", "A quiet word", "Jorune", "Sleeper", "Nonesuch"])
def test_what_the_players_do_not_know_fails_like_what_does_not_exist(run, name):
    said = run("card", NEWEST, "Wick", name, "-o", "card.pdf", status=1).stderr
    assert f"There is no place, person, job or faction called `{name}`." in said
    assert said.endswith("You may want `sheets reveal` first, or --for referee.\n")
    assert not Path("card.pdf").exists()


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["Wick", "-o", "card.jpg"], 2, "must end in .pdf, .png or .svg"),
        (["-o", "card.pdf"], 2, "Missing argument"),
        (["Wick"] * 101 + ["-o", "card.pdf"], 2, "at most 100 cards"),
        (["Wick"] * 13 + ["-o", "card.png"], 2, "at most 12 cards"),
        (["The Iodine Run", "-o", "card.pdf"], 1, "can't have a card"),
        (["t1", "-o", "card.pdf", "--for", "referee"], 1, "can't have a card"),
    ],
)
def test_mistakes_are_explained(run, arguments, status, message):
    assert message in run("card", NEWEST, *arguments, status=status).stderr


@pytest.mark.parametrize("audience", ["players", "referee"])
def test_the_longest_texts_are_abridged_and_stay_on_their_cards(run, audience):
    sector = rolled("cards", systems=12)
    port = next(system for system in sector.systems if system.goods)
    things = [port, port.orbits[0], sector.people[0], sector.jobs[0], sector.factions[0]]
    names = [f"{'W' * (limits.NAME_LENGTH - 1)}{number}" for number in range(len(things))]
    for thing, name in zip(things, names, strict=True):
        thing.name, thing.known = name, "surveyed"
        thing.notes = "Noted at length.\n" * 5000
        thing.secret = "Kept back. " * 9000
    sector.header.name = "M" * limits.NAME_LENGTH
    sheets.save(sector, "game")
    options = ["--for", audience, "--paper", "half-letter"]
    said = run("card", "game", *names, *options, "-o", "cards.pdf").stdout
    pdf = Pdf(Path("cards.pdf"))
    assert said.count("is abridged to fit") == len(things)
    assert pdf.faults() == []
    for text in texts_of(pdf):
        assert "ABRIDGED" in text
        assert "Noted at length." in text
        assert ("◆ SECRET" in text or "◆ TRUTH" in text) == (audience == "referee")


def test_a_bare_name_still_makes_a_card(run):
    sector = rolled("cards", systems=3)
    sector.people.append(Person(id="n900", name="?", known="charted"))
    sector.jobs.append(Job(id="j900", name="Odd job", known="charted", outcome="failed"))
    sheets.save(sector, "game")
    pdf = cards(run, "n900", "j900", sector="game")
    assert "Failed" in texts_of(pdf)[1]
    assert pdf.faults() == []


@pytest.mark.parametrize(("rules", "grid"), [("frontier", "square"), ("pulp", "hex")])
def test_rolled_people_and_jobs_fit_whole(run, rules, grid):
    sector = rolled("whole", rules=rules, grid=grid, systems=15)
    sheets.save(sector, "game")
    ids = [each.id for each in (*sector.people[:4], *sector.jobs[:4])]
    pdf = cards(run, *ids, "--for", "referee", "--paper", "letter", sector="game")
    assert "ABRIDGED" not in pdf.text
    assert pdf.faults() == []


@pytest.mark.parametrize(
    ("offer", "marks"),
    [
        ("Take it to [[s02]].", "Tessaly at 0405 and Okro at 1205."),
        ("From [[s02]] to [[s03]].", "Tessaly at 0405, Okro at 1205 and Wick at 1306."),
        ("Fly for the [[s02]] League, to [[s04]].", "Tessaly at 0405."),
    ],
)
def test_a_jobs_map_has_the_known_places_that_its_offer_names(run, tmp_path, offer, marks):
    job = f'\n[[job]]\nname = "Post"\nknown = "charted"\nsystem = "s01"\noffer = "{offer}"\n'
    file = with_pictures(campaign_in_play(tmp_path, add=job))
    [text] = texts_of(cards(run, "Post", sector=file))
    assert f"which marks {marks}" in text


def test_a_finished_job_is_off_its_patrons_card(run, tmp_path):
    file = with_pictures(campaign_in_play(tmp_path))
    assert "Across the picket" in cards(run, "Oriel Vant", sector=file).text
    run("mark", file, "j1", "done")
    assert "Across the picket" not in cards(run, "Oriel Vant", "Tessaly", sector=file).text
