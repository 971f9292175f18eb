"""Content goes in, and a screen reader gets it back from the PDF's structure tree."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.layout import shapes
from sheets.layout.book.content import (
    Column,
    Columns,
    DefinitionList,
    Figure,
    Heading,
    PageRef,
    Paragraph,
    Row,
    Run,
    Section,
    Stack,
    Table,
)
from sheets.layout.scene import Anchor, Box, Circle, Link, Paint, Path, Scene, Symbol, Tag, Text
from sheets.render.pdf import render_pdf
from tests.drawings import THEME
from tests.layout.book.pages import book_of, pdf_of
from tests.pdfs import Pdf
from tests.tags import tree_of

LETTERING = THEME["print"].lettering("text", 9)
SQUARE = Box(20, 20, 40, 40)
INK = Paint("#000000")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tags")
    return lambda *elements: tree_of(pdf_of(book_of(*elements), folder))


@pytest.fixture
def draw(tmp_path):
    def draw(*nodes, description="", title="A page", **options):
        page = Scene(200, 200, nodes, description=description)
        path = tmp_path / "page.pdf"
        path.write_bytes(render_pdf([page], THEME["print"].fonts, title=title, **options))
        return Pdf(path)

    return draw


def words(letter, how_many):
    return " ".join(f"{letter}{number}" for number in range(how_many))


def paragraph(text):
    return Tag("P", [Text(20, 20, text, LETTERING)])


def roles(elements):
    return [element.role for element in elements]


def test_a_paragraph_over_several_pages_is_one_element_with_a_space_at_each_break(read):
    [whole] = read(Paragraph(words("a", 2000))).all("P")
    assert len(whole.pages) > 1
    assert whole.text == words("a", 2000)


def test_a_word_in_two_faces_stays_one_word(read):
    assert read(Paragraph(["un", Run("safe", "bold"), ", then"])).text == "unsafe, then"


def test_a_column_is_read_to_its_end_before_the_next_even_over_pages(read):
    left = Stack([Paragraph(words("a", 700)), Paragraph("a")])
    right = Stack([Paragraph(words("b", 700)), Paragraph("b")])
    tree = read(Columns([left, right]))
    assert len(tree.pages) > 1
    assert tree.text == f"{words('a', 700)} a {words('b', 700)} b"
    assert roles(tree.all()) == ["Document", "Sect", "P", "P", "P", "P"]


def test_a_long_table_has_one_header_row_and_keeps_its_empty_cells(read):
    rows = [Row(["", f"r{number}"]) for number in range(90)]
    [table] = read(Table([Column("Mark"), Column("Name")], rows)).all("Table")
    header, *body = (row.children for row in table.children)
    assert len(table.pages) > 1
    assert [(cell.text, cell.attributes["/Scope"]) for cell in header] == [
        ("MARK", "/Column"),
        ("NAME", "/Column"),
    ]
    assert [[cell.text for cell in row] for row in body] == [list(row.cells) for row in rows]
    assert {cell.role for row in body for cell in row} == {"TD"}


@pytest.mark.parametrize("length", [3, 2000])
def test_a_rows_details_are_a_row_of_their_own_across_all_columns(read, length):
    rows = [Row(["a", "b", "c"], Paragraph(words("d", length))), Row(["e", "f", "g"])]
    _, first, details, second = read(Table([Column("Title")] * 3, rows)).all("TR")
    assert (first.text, details.text, second.text) == ("a b c", words("d", length), "e f g")
    assert [cell.attributes["/ColSpan"] for cell in details.children] == [3]


def test_a_table_with_no_titles_is_headed_by_its_first_column(read):
    tree = read(Table([Column(""), Column("")], [Row(["1", "Calm"]), Row(["2", "Storm"])]))
    headers = [(cell.text, cell.attributes["/Scope"]) for cell in tree.all("TH")]
    assert headers == [("1", "/Row"), ("2", "/Row")]


def test_a_list_may_hold_a_list(read):
    nested = DefinitionList([("1.", DefinitionList([("•", "deep")])), ("2.", "flat")])
    outer, inner = read(nested).all("L")
    assert [roles(item.children) for item in outer.children] == [["Lbl", "LBody"]] * 2
    assert (outer.text, inner.text) == ("1. • deep 2. flat", "• deep")


@settings(max_examples=12)
@given(
    st.lists(st.lists(st.sampled_from([1, 2, 3]), min_size=1, max_size=4), min_size=2, max_size=2)
)
def test_headings_skip_no_level_in_reading_order(read, columns):
    def column(levels):
        parts = ([Heading(level, "Head"), Paragraph(words("w", 150))] for level in levels)
        return Stack([element for part in parts for element in part])

    headings = read(Columns([column(levels) for levels in columns])).all("H1", "H2", "H3")
    given, printed = columns[0] + columns[1], [int(heading.role[1]) for heading in headings]
    assert printed[0] == 1
    for (was, before), (now, after) in pairwise(zip(given, printed, strict=True)):
        assert after == before + 1 if now > was else after <= before


def test_a_link_holds_its_words_and_says_where_it_leads(read):
    text = ["See ", Run("the port", link="port"), PageRef(" p. ", link="port"), " soon."]
    port = Section([Paragraph("Docks")], anchor="port", title="Haven")
    first, _ = read(Paragraph(text), port).all("P")
    assert first.text == "See the port p. 1 soon."
    assert [(link.text, link.annotation["/Contents"]) for link in first.all("Link")] == [
        ("the port", "the port, page 1"),
        ("p. 1", "Haven, page 1"),
    ]


def test_a_link_may_lead_to_the_web(read):
    address = "https://example.org/a_(b)"
    [link] = read(Paragraph([Run("our wiki", link=address)])).all("Link")
    assert (link.annotation["/A"]["/URI"], link.annotation["/Contents"]) == (address, "our wiki")


@pytest.mark.parametrize("alt", ["A (rough) map \\ of it)", "Ηλέκτρα’s 星 😀"])
def test_a_figure_is_read_by_its_alt_text_alone(read, alt):
    figure = Figure(lambda _: [paragraph("A label")], alt, "", lambda _: 50)
    [found] = read(figure).all("Figure")
    _, bottom, _, top = found.attributes["/BBox"]
    assert (found.alt, found.children) == (alt, [])
    assert top - bottom == pytest.approx(50, abs=0.1)


def test_decoration_is_not_read_but_its_links_can_be_reached(draw):
    dot = (Circle(0, 0, 2, INK),)
    pdf = draw(
        Symbol(9, 9, dot),
        Text(20, 20, "in no tag", LETTERING),
        Tag("Artifact", [paragraph("a running head"), Link(SQUARE, "top", "Contents")]),
        Tag("Figure", [Symbol(9, 9, dot)]),
        Tag("P", [Path(shapes.rectangle(SQUARE), INK), Text(20, 20, "Only this", LETTERING)]),
        Tag("Table", []),
        anchors={"top": Anchor(1, 0)},
    )
    tree = tree_of(pdf)
    assert (tree.text, roles(tree.children)) == ("Only this", ["Link", "P"])
    assert pdf.reader.pages[0]["/Tabs"] == "/S"


def test_a_page_with_a_description_is_one_figure(draw):
    assert tree_of(draw(paragraph("Haven"), description="A map")).text == "[A map]"


def test_every_letter_maps_back_to_unicode(draw):
    assert tree_of(draw(paragraph("Ḫ ★ 😀 星"))).text == "Ḫ ★ 😀 □"


def test_a_tagged_file_says_so_and_shows_its_title(draw):
    title = "Smith & <Sons>’ Reach"
    reader = draw(paragraph("Text"), title=title, author="A <Referee>").reader
    catalog, metadata = reader.root_object, reader.xmp_metadata
    assert (metadata.dc_title, metadata.dc_creator) == ({"x-default": title}, ["A <Referee>"])
    assert re.search(rb"<pdfuaid:part>1<", catalog["/Metadata"].get_data())
    assert catalog["/MarkInfo"]["/Marked"].value
    assert catalog["/ViewerPreferences"]["/DisplayDocTitle"].value
    assert catalog["/Lang"] == "en"


@pytest.mark.parametrize("purpose", ["imposed", "bound"])
def test_a_file_for_paper_has_no_tags_or_links_and_claims_none(draw, purpose):
    links = [Link(SQUARE, anchor, "Away") for anchor in ("top", "https://example.org")]
    pdf = draw(paragraph("Text"), *links, anchors={"top": Anchor(1, 0, "Top")}, **{purpose: True})
    assert not {"/StructTreeRoot", "/MarkInfo", "/Metadata", "/Outlines"} & {
        *pdf.reader.root_object
    }
    assert "/Annots" not in pdf.reader.pages[0]
    assert not {verb for _, verb in pdf.operations()} & {b"BDC", b"BMC", b"EMC"}
    assert pdf.text == "Text"
