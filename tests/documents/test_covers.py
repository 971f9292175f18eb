"""The covers, front and back."""

import random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

import sheets
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.cover import covered
from sheets.layout.book.paper import PAPERS
from sheets.render.pdf import render_pdf
from sheets.view.redact import known_to_players
from sheets.view.sector import view_of
from tests.drawings import THEME
from tests.pdfs import Pdf
from tests.sampling import sample
from tests.sectors import rolled

AUDIENCES = ["referee", "players"]


@pytest.fixture
def covers(tmp_path):
    """A book with nothing between its covers."""

    def make(sector, audience, paper="a4", theme="print", **options):
        context = Context(view_of(sector, audience), THEME[theme], PAPERS[paper], ())
        book = Book(context.styles, "", "", covered(context, "Handbook", []))
        path = tmp_path / "covers.pdf"
        pages = [book.page(1), book.page(2)]
        path.write_bytes(render_pdf(pages, book.theme.fonts, title="Covers", **options))
        return Pdf(path)

    return make


def drawn(pdf, number=1):
    return pdf.document[number - 1].render(scale=0.5).to_pil().convert("RGB")


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def test_a_title_and_a_byline_of_ones_own(tmp_path):
    sector = rolled(systems=3)
    sector.header.title, sector.header.byline = "Salt <and> Iron", "by Ada Quill"
    sheets.build(sector, tmp_path)
    for name in ("referee/booklet.pdf", "players/handout.pdf"):
        book = Pdf(tmp_path / name)
        assert "Salt <and> Iron by Ada Quill" in book.pages[0]
        assert sector.header.name.removeprefix("The ") in book.pages[-1]
        assert book.reader.metadata.author == "by Ada Quill"


@pytest.mark.parametrize("paper", sample(PAPERS))
@pytest.mark.parametrize("longest", ["W" * 120, "Wo " * 39 + "End"])
def test_the_longest_names_fit(covers, paper, longest):
    sector = rolled("long", systems=30, factions=8)
    sector.header.name = sector.header.byline = longest
    for system in sector.systems:
        for named in (system, *system.orbits, *sector.factions):
            named.name = longest
    for audience in AUDIENCES:
        pdf = covers(sector, audience, paper)
        assert pdf.faults() == []
        assert longest.replace(" ", "") in pdf.pages[0].replace(" ", "")


@pytest.mark.parametrize("audience", AUDIENCES)
def test_a_sector_without_worlds_has_one_on_its_cover(covers, audience):
    sector = rolled(systems=1, setting=False)
    sector.systems = []
    front = drawn(covers(sector, audience))
    middle = front.getpixel((front.width // 2, front.height * 2 // 3))
    assert middle != front.getpixel((2, 2))


@pytest.mark.parametrize("seed", range(4))
def test_the_referees_covers_give_nothing_away(covers, seed):
    sector, dice = rolled(seed, systems=25), random.Random(seed)
    orbits = [orbit for system in sector.systems for orbit in system.orbits]
    for each in (*sector.systems, *sector.routes, *sector.factions, *orbits):
        each.known = dice.choice(["hidden", "charted", "surveyed", "surveyed"])
    for orbit in orbits:
        orbit.name = ""  # so that it has a numeral, which must not count hidden orbits
    with_secrets, without = covers(sector, "referee"), covers(known_to_players(sector), "referee")
    assert with_secrets.pages == without.pages
    for number in (1, 2):
        assert not ImageChops.difference(
            drawn(with_secrets, number), drawn(without, number)
        ).getbbox()


@pytest.mark.parametrize("seed", range(3))
def test_mono_covers_are_light_on_ink_and_only_the_referees_has_a_dark_band(covers, seed):
    sector = rolled(seed, systems=25)
    for audience in AUDIENCES:
        pdf = covers(sector, audience, theme="mono")
        for page in (drawn(pdf, 1), drawn(pdf, 2)):
            rows = page.convert("L").resize((1, 40), Image.Resampling.BOX)
            assert darkness(page) < 0.25
            assert (rows.getextrema()[0] < 60) == (audience == "referee")


@pytest.mark.parametrize("audience", AUDIENCES)
def test_the_ground_runs_to_the_edge_of_the_bleed(covers, audience):
    pdf = covers(rolled(systems=5), audience, press=True)
    for page in (drawn(pdf, 1), drawn(pdf, 2)):
        corners = [(x, y) for x in (0, page.width - 1) for y in (0, page.height - 1)]
        assert (255, 255, 255) not in map(page.getpixel, corners)


@pytest.mark.parametrize("audience", AUDIENCES)
@pytest.mark.parametrize("size", [(1200, 600), (400, 1200)])
def test_a_picture_of_ones_own_fills_the_cover_unstretched(covers, tmp_path, audience, size):
    picture, (x, y) = Image.new("RGB", size, "#00ff00"), (size[0] // 2, size[1] // 2)
    ImageDraw.Draw(picture).rectangle((x - 40, y - 40, x + 40, y + 40), "#ff00ff")
    picture.save(tmp_path / "cover.png")
    sector = rolled(systems=3)
    sector.header.cover = "cover.png"
    sheets.save(sector, tmp_path)
    front = drawn(covers(sheets.load(tmp_path), audience))
    corners = [(x, y) for x in (1, front.width - 2) for y in (1, front.height - 2)]
    is_framed = audience == "players"
    assert {front.getpixel(corner) == (0, 255, 0) for corner in corners} == {not is_framed}
    unlike = ImageChops.difference(front, Image.new("RGB", front.size, "#ff00ff")).convert("L")
    left, top, right, bottom = unlike.point(lambda level: level < 3).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2)
