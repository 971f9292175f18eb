"""Papers, themes, folding and the press."""

import re

import pytest

import sheets
from tests.pdfs import Pdf
from tests.sampling import sample
from tests.sectors import rolled

MM = 72 / 25.4
PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a5": (148, 210),
    "half-letter": (139.7, 215.9),
}


def pdfs(sector, folder, **options):
    paths = sheets.build(sector, folder, **options)
    return {path.stem: Pdf(path) for path in paths if path.suffix == ".pdf"}


def millimetres(box):
    return pytest.approx((box.width / MM, box.height / MM), abs=0.01)


@pytest.mark.parametrize(
    ("paper", "theme", "rules", "systems", "grid"),
    sample(
        [
            ("letter", "mono", "pulp", 10, "square"),
            ("a5", "night", "frontier", 10, "hex"),
            ("a4", "print", "frontier", 100, "square"),
            ("half-letter", "print", "pulp", 30, "square"),
        ],
        few=2,
    ),
)
def test_books_have_their_papers_size_and_no_fault(tmp_path, paper, theme, rules, systems, grid):
    sector = rolled(paper, rules=rules, systems=systems, grid=grid)
    for book in pdfs(sector, tmp_path, paper=paper, theme=theme).values():
        assert all(PAPERS[paper] == millimetres(page.mediabox) for page in book.reader.pages)
        assert book.faults() == []


@pytest.mark.slow
def test_mono_is_pure_black_and_white(tmp_path):
    for book in pdfs(rolled("mono", rules="pulp", systems=20), tmp_path, theme="mono").values():
        colours = {tuple(ink) for ink, verb in book.operations() if verb in (b"rg", b"RG")}
        assert colours == {(0, 0, 0), (1, 1, 1)}


def test_a_theme_file_changes_colours(tmp_path):
    theme = tmp_path / "mine.toml"
    theme.write_bytes(b'\xef\xbb\xbfbased_on = "Mono"\r\n[Page]\r\naccent = "#00F"\r\n')
    booklet = pdfs(rolled(systems=3), tmp_path, theme=theme)["booklet"]
    assert ([0, 0, 1], b"rg") in booklet.operations()


@pytest.mark.parametrize("theme", sample(["night", "print"]))
def test_the_press_gets_opaque_cmyk_with_bleed(tmp_path, theme):
    sector = rolled("press", rules="pulp", systems=8)
    books = pdfs(sector, tmp_path, theme=theme, press=True, fold=True)
    assert len(books) == 5
    for book in books.values():
        operations = list(book.operations())
        assert not {verb for _, verb in operations} & {b"rg", b"RG", b"gs", b"sh"}
        assert max(sum(inks) for inks, verb in operations if verb in (b"k", b"K")) <= 2.4
        for page in book.reader.pages:
            assert page.bleedbox == page.mediabox
            assert page.trimbox.left == pytest.approx(3 * MM, abs=0.01)
            assert page.bleedbox.top - page.trimbox.top == pytest.approx(3 * MM, abs=0.01)
    assert PAPERS["a4"] == millimetres(books["booklet"].reader.pages[0].trimbox)


def test_black_text_goes_on_the_black_plate_alone(tmp_path):
    booklet = pdfs(rolled(systems=3), tmp_path, press=True)["booklet"]
    inks_of_text, ink = [], None
    for operands, verb in booklet.operations():
        if verb == b"k":
            ink = tuple(operands)
        elif verb == b"Tj":
            inks_of_text.append(ink)
    assert max(set(inks_of_text), key=inks_of_text.count) == (0, 0, 0, 1)
    assert not [ink for ink in inks_of_text if ink[3] > 0.6 and any(ink[:3])]


@pytest.mark.parametrize(
    ("paper", "sheet"), sample([("a4", (297, 210)), ("letter", (279.4, 215.9))])
)
def test_a_folded_book_reads_in_order(tmp_path, paper, sheet):
    folded = pdfs(rolled("fold", systems=7), tmp_path, paper=paper, fold=True)["booklet-folded"]
    assert len(folded) % 2 == 0
    assert sheet == millimetres(folded.reader.pages[0].mediabox)

    def folio(side, half):
        for words in folded.words(side):
            on_right = words.bounds[0] > sheet[0] * MM / 2
            is_folio = words.bounds[1] < 30 and re.fullmatch(r"\d+ ?", words.text)
            if is_folio and on_right == (half == "right"):
                return int(words.text)
        return "cover"

    # Leafing through, we go in to the staples, and then out again by the other halves.
    sides = range(1, len(folded) + 1)
    going_in = [folio(side, "right" if side % 2 else "left") for side in sides]
    coming_out = [folio(side, "left" if side % 2 else "right") for side in reversed(sides)]
    assert going_in + coming_out == ["cover", *range(2, 2 * len(folded)), "cover"]
    assert folded.faults() == []
