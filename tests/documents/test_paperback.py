"""Files for a Lulu paperback. Lulu's figures are written out here, apart from the code's."""

import re

import pytest
from PIL import Image

import sheets
from sheets.layout.book import paperback
from tests.pdfs import Pdf
from tests.sectors import rolled

INCH = 72
BLEED = INCH / 8
TRIMS = {"letter": (8.5, 11), "a5": (5.83, 8.27)}
CMYK_OR_ALPHA = re.compile(rb"\d [kK]\s|/\w+ gs\s")
BOOKS = ["referee/booklet", "players/handout"]


def inner_margin(pages):
    return 0.7 if pages <= 150 else 1


def inches(box):
    return pytest.approx((float(box.width) / INCH, float(box.height) / INCH), abs=0.005)


def clearances(pdf, number):
    """Each run of text, and the inches from it to the trim: left, bottom, right and top."""
    trim = pdf.reader.pages[number - 1].trimbox
    for words in pdf.words(number):
        left, bottom, right, top = words.bounds
        points = left - trim.left, bottom - trim.bottom, trim.right - right, trim.top - top
        yield words.text, [float(each) / INCH for each in points]


def assert_keeps_its_margins(interior, every=1):
    for number in range(1, len(interior) + 1, every):
        for text, (left, bottom, right, top) in clearances(interior, number):
            assert min(left, bottom, right, top) >= 0.5, (number, text)
            assert (left if number % 2 else right) >= inner_margin(len(interior)), (number, text)


@pytest.fixture(
    scope="module",
    params=[("a5", "print"), pytest.param(("letter", "night"), marks=pytest.mark.slow)],
    ids="-".join,
)
def bound(request, tmp_path_factory):
    """The trim size, and each book's interior and cover. The press doesn't alter them."""
    (paper, theme), folder = request.param, tmp_path_factory.mktemp("bound")
    sector = rolled(paper, systems=6)
    sheets.build(sector, folder, paper=paper, theme=theme, bound=True, press=paper == "letter")
    books = [
        [Pdf(folder / f"{book}-{part}.pdf") for part in ("interior", "cover")] for book in BOOKS
    ]
    return TRIMS[paper], books


def test_an_interior_has_a_paperbacks_pages(bound):
    (width, height), books = bound
    for interior, _ in books:
        assert len(interior) >= 32
        assert len(interior) % 2 == 0
        for page in interior.reader.pages:
            assert (width, height) == inches(page.trimbox)
            assert (width + 0.25, height + 0.25) == inches(page.mediabox)
        assert_keeps_its_margins(interior)


def test_a_cover_wraps_its_interior_and_keeps_clear_of_folds_and_barcode(bound):
    (width, height), books = bound
    for interior, cover in books:
        [page] = cover.reader.pages
        spine = len(interior) / 444 + 0.06
        trim = float(interior.reader.pages[0].trimbox.width) / INCH
        assert (2 * trim + spine + 0.25, height + 0.25) == inches(page.mediabox)
        for text, (left, bottom, right, top) in clearances(cover, 1):
            assert min(left, bottom, right, top) >= 0.5, text
            assert max(left, right) >= width + spine + 0.5, text
            if left < width:
                assert bottom >= 1.25 + 0.375 or right >= width + spine + 3.625 + 0.375, text


def test_the_covers_are_not_in_the_interior(bound):
    for interior, cover in bound[1]:
        blurb = "Any pilot can buy" if "KEEP OUT" in cover.text else "correct it in pencil"
        assert blurb in cover.text
        assert blurb not in interior.text
        assert "KEEP OUT" not in interior.text


def test_both_files_are_opaque_srgb_without_links(bound):
    for pdf in (pdf for book in bound[1] for pdf in book):
        [intent] = pdf.reader.root_object["/OutputIntents"]
        assert "sRGB" in intent.get_object()["/OutputConditionIdentifier"]
        for page in pdf.reader.pages:
            assert not CMYK_OR_ALPHA.search(page.get_contents().get_data())
            assert not page.get("/Annots")
        assert pdf.faults() == []


@pytest.mark.slow
def test_a_thick_book_gets_a_wider_gutter_and_words_on_its_spine(tmp_path):
    sector = rolled(systems=2, setting=False)
    sector.header.secret = "A line of a very long secret.\n\n" * 600
    for system in sector.systems:
        system.secret = "More.\n\n" * 2800
    sheets.build(sector, tmp_path, paper="half-letter", bound=True)
    interior, cover = (
        Pdf(tmp_path / f"referee/booklet-{part}.pdf") for part in ("interior", "cover")
    )
    assert 150 < len(interior) < 400
    assert_keeps_its_margins(interior, every=9)
    page = cover.document[0]
    left = BLEED + 5.5 * INCH
    right = page.get_width() - left
    letters = page.get_textpage()
    boxes = [letters.get_charbox(index) for index in range(letters.count_chars())]
    on_spine = [box for box in boxes if left < box[0] < right and box[2] > box[0]]
    assert sector.header.name in letters.get_text_bounded(left, 0, right, page.get_height())
    assert min(box[0] for box in on_spine) >= left + INCH / 8
    assert max(box[2] for box in on_spine) <= right - INCH / 8


def test_a_book_too_thick_to_bind_is_left_out_with_advice(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(paperback, "_INNER_MARGINS", [(2, 0.7)])
    written = sheets.build(rolled(systems=2), tmp_path, paper="a5", bound=True)
    assert "booklet.pdf" in [path.name for path in written]
    assert not list(tmp_path.rglob("*-interior.pdf"))
    assert "at most 800 pages. Try `paper=a4` or `detail=brief`." in caplog.text


def test_a_coarse_cover_picture_is_pointed_out(tmp_path, caplog):
    Image.new("RGB", (1800, 2000)).save(tmp_path / "cover.jpg")
    sector = rolled(systems=1, setting=False)
    sector.header.cover = "cover.jpg"
    sheets.save(sector, tmp_path)
    sheets.build(sheets.load(tmp_path), tmp_path, paper="half-letter", bound=True)
    assert "1800 by 2000 pixels, and may print blurred. Lulu asks for 1725 by 2625" in caplog.text
