"""Sheets of any heights come out once each, whole or on facing pages."""

from hypothesis import given
from hypothesis import strategies as st

from sheets.layout.book.binding import Book
from sheets.layout.book.content import Filler, Heading, Packed, Paragraph, Section
from sheets.layout.book.paper import PAPERS
from sheets.layout.book.style.cascade import Styles
from tests.drawings import THEME
from tests.layout.book.pages import scenes
from tests.layout.book.test_layout import text_of

STYLES = Styles(THEME["print"], PAPERS["a5"])
LINES_TO_A_PAGE = 48


def lines(tag, count):
    return [Paragraph(f"{tag}.{number}") for number in range(count)]


def sheet(tag, count):
    return Section(lines(tag, count), "sheet", tag, tag)


def pages_by_tag(*parts):
    book = Book(STYLES, "Title", "Subtitle", parts)
    found = {}
    for number, scene in enumerate(scenes(book), 1):
        for word in text_of(scene).split():
            found.setdefault(word.partition(".")[0], []).append(number)
    return book, found


def chapter(sheets, **options):
    return Packed([Heading(1, "Top")], "chapter", "Sheets", "sheets", sheets=sheets, **options)


@given(st.integers(0, 100), st.lists(st.integers(1, 120), min_size=1, max_size=14))
def test_each_sheet_is_whole_if_it_can_be_and_a_spread_starts_on_the_left(before, lengths):
    sheets = [[sheet(f"s{number}", length)] for number, length in enumerate(lengths)]
    packed = chapter(sheets, frontispiece=Section(lines("front", 3)))
    book, found = pages_by_tag(Section(lines("before", before)), packed, Section(lines("after", 9)))
    for number, length in enumerate(lengths):
        pages = found[f"s{number}"]
        assert len(pages) == length
        assert book.anchors[f"s{number}"].page == pages[0]
        assert len(set(pages)) == -(-length // LINES_TO_A_PAGE)
        assert len(set(pages)) != 2 or pages[0] % 2 == 0
    assert book.anchors["sheets"].page <= min(found[f"s{n}"][0] for n in range(len(lengths)))


def test_a_later_sheet_is_brought_forward_to_fill_a_gap():
    _, found = pages_by_tag(chapter([[sheet("a", 28)], [sheet("b", 40)], [sheet("c", 12)]]))
    assert [found[tag][0] for tag in "abc"] == [1, 2, 1]


def test_the_roomiest_setting_is_taken_unless_another_saves_paper():
    sheets = [[sheet("a", 44), sheet("x", 36)], [sheet("y", 54), sheet("b", 42)]]
    _, found = pages_by_tag(chapter(sheets))
    assert found.keys() == {"Top", "a", "b"}


def test_filler_never_takes_a_page_of_its_own():
    book, found = pages_by_tag(Section(lines("text", 40)), Filler(lines("filler", 30)))
    assert len(book) == 1
    assert len(found["filler"]) == 6
