"""The books carry their meaning into their PDFs. `.ci/run` also gives them to veraPDF."""

import re
from itertools import pairwise

import pytest

import sheets
from sheets.view.sector import view_of
from tests.pdfs import Pdf
from tests.sectors import rolled
from tests.tags import tree_of

FILES = ["referee/booklet.pdf", "players/handout.pdf", "players/leaflet.pdf"]
HEADINGS = ["H1", "H2", "H3"]
MAY_HOLD = {
    "Table": {"TR"},
    "TR": {"TH", "TD"},
    "L": {"LI"},
    "LI": {"Lbl", "LBody"},
    "TOC": {"TOC", "TOCI"},
}


@pytest.fixture(scope="module")
def sector():
    return rolled("structure", systems=6)


@pytest.fixture(scope="module")
def trees(sector, tmp_path_factory):
    folder = tmp_path_factory.mktemp("structure")
    sheets.build(sector, folder, paper="a5")
    return {file: tree_of(Pdf(folder / file)) for file in FILES}


@pytest.fixture(params=FILES)
def tree(request, trees):
    return trees[request.param]


def test_the_map_has_alt_text(sector, tree):
    assert any("map" in each.alt and sector.header.name in each.alt for each in tree.all("Figure"))


def test_every_world_is_named_in_its_diagrams_alt_text(sector, trees):
    alts = " ".join(figure.alt for figure in trees["referee/booklet.pdf"].all("Figure"))
    bodies = [body for system in view_of(sector, "referee").systems for body in system.bodies]
    assert bodies
    assert [body.name for body in bodies if body.name not in alts] == []


def test_tables_and_lists_hold_only_their_own_parts(tree):
    pairs = {(outer.role, inner.role) for outer in tree.all() for inner in outer.children}
    parts = set().union(*MAY_HOLD.values()) - {"TOC", "Lbl"}
    for outer, inner in pairs:
        if outer in MAY_HOLD or inner in parts:
            assert inner in MAY_HOLD.get(outer, ())


def test_every_table_has_headers_and_rows_of_one_length(tree):
    tables = tree.all("Table")
    assert tables
    for table in tables:
        rows = [row.children for row in table.children]
        assert rows[0][0].attributes["/Scope"] in ("/Column", "/Row")
        assert len({sum(cell.attributes.get("/ColSpan", 1) for cell in row) for row in rows}) == 1


def test_headings_skip_no_level(tree):
    levels = [int(heading.role[1]) for heading in tree.all(*HEADINGS)]
    assert levels[0] == 1
    assert all(after <= before + 1 for before, after in pairwise(levels))


def test_a_rumour_is_read_whole_and_in_one_row_with_its_roll(sector, trees):
    rows = [row.text for row in trees["referee/booklet.pdf"].all("TR")]
    rows = [re.sub(r" p\. \d+", "", row) for row in rows]
    rumours = [rumour for region in view_of(sector, "referee").regions for rumour in region.rumours]
    assert rumours
    for rumour in rumours:
        assert any(re.match(rf"[\d–]+ {re.escape(rumour.text)}", row) for row in rows)
