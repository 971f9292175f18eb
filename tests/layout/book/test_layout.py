"""Any content comes out whole, in order and inside the margins."""

import re
from itertools import count
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.layout.book.chapters.common import continued
from sheets.layout.book.content import (
    Aside,
    Balanced,
    Column,
    Columns,
    DefinitionList,
    Figure,
    Heading,
    Index,
    IndexEntry,
    ItemGrid,
    PageRef,
    Paragraph,
    Row,
    Run,
    Section,
    Stack,
    Table,
)
from sheets.layout.scene import Bitmap, Box, Tag, Text
from sheets.render.svg import render_svg
from sheets.space.index import BoxIndex
from tests.drawings import is_within, text_box
from tests.layout.book.pages import body_of, book_of, pdf_of, read_by_tags, scenes, walk


def words(tag, how_many):
    return " ".join(f"{tag}{number}" for number in range(how_many))


def found(tags, text):
    return re.findall(rf"\b[{tags}]\d+\b", text)


def picture(height):
    return Figure(lambda box: [Bitmap(box, b"", "image/png")], "Blank", "", lambda _: height)


def text_of(scene):
    return " ".join(node.text for node, *_ in body_of(scene) if isinstance(node, Text))


class Writer:
    """Writes random content whose words are numbered in reading order."""

    def __init__(self, draw):
        self.draw = draw
        self.numbers = count()

    def text(self, lengths=(1, 5, 40, 400)):
        length = self.draw(st.sampled_from(lengths))
        return " ".join(f"w{next(self.numbers)}" for _ in range(length))

    def some(self, make):
        return [make() for _ in range(self.draw(st.integers(1, 3)))]

    def element(self, depth=3, splits=2):
        """`splits` is how often the width may yet be divided, and still hold a word."""

        def inner():
            return self.element(depth - 1, splits)

        def narrower():
            return self.element(depth - 1, splits - 1)

        def row():
            return Row([narrower(), self.text()], inner() if self.draw(st.booleans()) else None)

        makers = [
            lambda: Paragraph(self.text(), self.draw(st.sampled_from(["", "prose"]))),
            lambda: Paragraph([self.text(), " ", Run(self.text(), "bold")]),
            lambda: Heading(2, self.text([1, 5])),
            lambda: picture(self.draw(st.sampled_from([15, 225, 370]))),
        ]
        if depth:
            makers += [
                lambda: Stack(self.some(inner)),
                lambda: Aside(self.some(inner), "secret"),
                lambda: Section(self.some(inner), repeated_header=continued("It")),
                lambda: Section(self.some(inner), "sheet"),
            ]
        if depth and splits:
            makers += [
                lambda: Columns([narrower(), narrower()]),
                lambda: ItemGrid(self.some(narrower), "cards"),
                lambda: Balanced(self.some(narrower), "history"),
                lambda: DefinitionList(self.some(lambda: ("Label", narrower()))),
                lambda: Table([Column("One"), Column("Two")], self.some(row)),
            ]
        return self.draw(st.sampled_from(makers[::-1]))()


@st.composite
def contents(draw):
    writer = Writer(draw)
    return writer.some(writer.element), next(writer.numbers)


@given(contents())
def test_no_word_is_lost_repeated_or_out_of_order(content):
    elements, length = content
    book = book_of(*elements)
    assert found("w", " ".join(read_by_tags(book))) == words("w", length).split()
    for scene in scenes(book):
        numbers = [int(word[1:]) for word in found("w", text_of(scene))]
        assert numbers == sorted(numbers)


@given(contents())
def test_all_stays_in_the_text_area_and_nothing_is_overprinted(content):
    book = book_of(*content[0])
    for number, scene in enumerate(scenes(book), 1):
        boxes = []
        for node, x, y, _ in body_of(scene):
            if isinstance(node, Text | Bitmap):
                box = text_box(book.theme, node) if isinstance(node, Text) else node.box
                boxes.append(Box(box.left + x, box.top + y, box.right + x, box.bottom + y))
        area = book.paper.text_area(number).grown(0.01)
        assert [box for box in boxes if not is_within(box, area)] == []
        inked = BoxIndex(40)
        for box in boxes:
            assert not list(inked.touching(box.grown(-0.01)))
            inked.add(box.grown(-0.01), box)


@pytest.mark.parametrize(
    "arrange",
    [
        lambda a, b: Table([Column("One"), Column("Two")], [Row([a, b])]),
        lambda a, b: Columns([Paragraph(a), Paragraph(b, "prose")]),
        lambda a, b: DefinitionList([([Run(a, "plain")], b)]),
    ],
    ids=["cells", "columns", "label"],
)
def test_what_stands_side_by_side_is_extracted_one_after_the_other(arrange, tmp_path):
    left, right = words("a", 45), words("b", 160)
    pdf = pdf_of(book_of(arrange(left, right)), tmp_path)
    assert len(pdf) == 1
    assert found("ab", pdf.reader.pages[0].extract_text()) == f"{left} {right}".split()


def test_lists_are_marked_and_their_lines_hang(tmp_path):
    steps = DefinitionList(
        [("1.", words("a", 40)), ("2.", Stack([Paragraph("b0"), DefinitionList([("•", "c0")])]))]
    )
    pdf = pdf_of(book_of(steps), tmp_path)
    assert pdf.text.count(f"1. {words('a', 40)} 2. b0 • c0") == 1
    starts = {each.text.split()[0]: each.bounds[0] for each in pdf.words(1)}
    lines = [left for word, left in starts.items() if found("ab", word)]
    assert len(lines) > 2
    assert max(lines) - min(lines) < 1
    assert starts["1."] < min(lines) < starts["c0"]
    assert starts["•"] == pytest.approx(min(lines), abs=1)


def test_a_list_is_text_in_an_svg():
    book = book_of(
        DefinitionList([("1.", "<b>Fuel</b> & air"), ("2.", DefinitionList([("•", "Water")]))])
    )
    svg = ElementTree.fromstring(render_svg(book.page(1), book.theme.fonts, live_text=True))
    texts = [each.text for each in svg.findall(".//{*}text") if each.text]
    assert texts[:5] == ["1.", "<b>Fuel</b> & air", "2.", "•", "Water"]


def test_what_is_kept_together_breaks_if_it_is_taller_than_a_page():
    book = book_of(ItemGrid([Paragraph(words("w", 2000))], "cards"))
    assert len(book) > 1
    assert read_by_tags(book) == words("w", 2000).split()


def test_a_table_repeats_its_header_as_decoration():
    book = book_of(Table([Column("Name")], [Row([f"r{number}"]) for number in range(90)]))
    roles = [
        [tag.role for tag in tags]
        for scene in scenes(book)
        for node, _, _, tags in walk(scene.nodes)
        if isinstance(node, Text) and node.text == "NAME"
    ]
    assert len(roles) == len(book) == 3
    assert roles[0] == ["Sect", "Table", "TR", "TH"]
    assert all("Artifact" in each for each in roles[1:])


def test_an_index_reads_down_its_columns_and_on_over_the_page():
    names = [words(f"n{number}x", 1 + number % 5) for number in range(200)]
    entries = [IndexEntry(Run(name, link="top")) for name in names]
    book = book_of(Section([Paragraph("Top")], anchor="top"), Index(entries, "name-index"))
    assert len(book) > 1
    assert read_by_tags(book) == ["Top", *" ".join(f"{name} 1" for name in names).split()]


def test_a_page_reference_finds_a_section_inside_a_column():
    there = Columns([Paragraph("Left"), Section([Paragraph("There")], anchor="there")])
    book = book_of(Paragraph([PageRef("p. ", link="there")]), Paragraph(words("w", 900)), there)
    assert read_by_tags(book)[:2] == ["p.", str(len(book))]
    assert len(book) > 1


def test_a_paragraph_that_is_split_keeps_its_key():
    book = book_of(Paragraph(words("w", 2000)))
    tags = [node for scene in scenes(book) for node, *_ in body_of(scene) if isinstance(node, Tag)]
    keys = [tag.key for tag in tags if tag.role == "P"]
    assert len(keys) == len(book) > 1
    assert len(set(keys)) == 1
