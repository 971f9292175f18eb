"""The books carry their meaning, and are drawn in the order in which they are read."""

import re
from itertools import pairwise

import pytest

from sheets.documents.books.booklet import booklet
from sheets.documents.books.handout import handout
from sheets.layout.book.paper import PAPERS
from sheets.layout.scene import Group, Link, Tag, Text
from sheets.view.almanac import almanac_of
from sheets.view.sector import view_of
from sheets.view.wording import weather_state
from tests.drawings import THEME
from tests.layout.book.pages import body_of, pdf_of, scenes, walk
from tests.sectors import rolled

MAY_HOLD = {
    "Table": {"TR"},
    "TR": {"TH", "TD"},
    "L": {"LI"},
    "LI": {"Lbl", "LBody"},
    "TOC": {"TOC", "TOCI"},
}


def booklet_of(sector, paper):
    view = view_of(sector, "referee")
    return view, booklet(view, almanac_of(sector, view), THEME["night"], PAPERS[paper])


@pytest.fixture(scope="module", params=["booklet", "handout"])
def pages(request):
    sector = rolled("structure", systems=20)
    if request.param == "booklet":
        return scenes(booklet_of(sector, "a4")[1])
    return scenes(handout(view_of(sector, "players"), THEME["print"], PAPERS["a5"]))


def tags_of(pages):
    nodes = (each for page in pages for each in body_of(page))
    return [(node, around) for node, _, _, around in nodes if isinstance(node, Tag)]


def test_every_figure_has_alt_text(pages):
    figures = [tag for tag, _ in tags_of(pages) if tag.role == "Figure"]
    assert len(figures) > 40
    assert all(len(figure.alt.split()) > 2 for figure in figures)


def test_all_ink_is_text_or_in_a_figure_or_marked_as_decoration(pages):
    for page in pages:
        for node, _, _, tags in walk(page.nodes):
            roles = {tag.role for tag in tags}
            if isinstance(node, Text | Link):
                assert roles - {"Sect", "Div"}, node
            elif not isinstance(node, Tag | Group):
                assert roles & {"Figure", "Artifact"}, node


def test_tables_and_lists_hold_only_their_own_parts(pages):
    pairs = {(around[-1].role, tag.role) for tag, around in tags_of(pages) if around}
    for outer, allowed in MAY_HOLD.items():
        assert {inner for each, inner in pairs if each == outer} - {"Artifact"} == allowed


def test_headings_skip_no_level(pages):
    levels = [int(tag.role[1]) for tag, _ in tags_of(pages) if tag.role in ("H1", "H2", "H3")]
    assert levels[0] == 1
    assert all(after <= before + 1 for before, after in pairwise(levels))


def extracted(book, anchor, next_anchor, folder):
    """The text of a chapter's pages, in the order that the PDF has it."""
    pages = pdf_of(book, folder).reader.pages
    chapter = pages[book.anchors[anchor].page - 1 : book.anchors[next_anchor].page]
    return "\n".join(page.extract_text() for page in chapter)


def on_one_line(text):
    return " ".join(text.split())


def test_a_rumour_that_wraps_is_read_whole_before_its_verdict(tmp_path):
    view, book = booklet_of(rolled("structure", systems=20, setting=False), "a5")
    text = re.sub(r"\s+\(p\.\s+\d+\)", "", extracted(book, "rumours", "index", tmp_path))
    rumours = [rumour for region in view.regions for rumour in region.rumours]
    assert any(rumour.text not in text for rumour in rumours)
    for rumour in rumours:
        assert f"{rumour.text} {str(rumour.true).lower()}" in on_one_line(text)


def test_a_sheets_weather_is_read_whole_before_its_neighbours(tmp_path):
    view, book = booklet_of(rolled("structure", systems=8), "a4")
    text = on_one_line(extracted(book, "systems", "index", tmp_path))
    panels = [each for each in view.systems if each.weather and len(each.bodies) >= 4]
    assert panels
    for system in panels:
        rows = " ".join(f"{row.rolls} {row.label} {row.damage}" for row in system.weather.rows)
        weather = f"{weather_state(system)} {rows} Drift: {system.weather.drift}"
        assert on_one_line(f"{weather} NEARBY {system.neighbours[0].system.name}") in text
