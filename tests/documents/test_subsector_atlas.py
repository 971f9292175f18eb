"""A sector of world profiles in print: each subsector faces its table of worlds."""

from pathlib import Path

import pytest

from sheets import load
from sheets.space import subsectors
from sheets.store.serialise import plain_data
from tests.importers.files import imported, t5_tab
from tests.importers.whole_sector import SUBSECTORS, whole_sector
from tests.leaks import outputs_of, without_secrets
from tests.pdfs import Pdf
from tests.sampling import sample


def bring(run, text, metadata="<Sector/>"):
    Path("far.tab").write_text(text, encoding="utf-8")
    Path("far.xml").write_text(metadata, encoding="utf-8")
    return run("import", "far.tab", "far", "--no-build")


def block(count, corner=(17, 1)):
    cells = list(subsectors.subsector_at(corner).cells())[:count]
    return [(f"{x:02}{y:02}", f"Tarn {x}-{y}", "C555555-5") for x, y in cells]


@pytest.mark.slow
def test_a_whole_sector_has_every_world_on_its_map_and_in_the_table_opposite(run):
    assert bring(run, *whole_sector()).stderr == ""
    run("map", "far", "-o", "atlas.pdf", "--for", "referee")
    atlas, systems = Pdf(Path("atlas.pdf")), load("far").systems
    assert len(atlas) == 34
    assert all(name in atlas.pages[0] for name in SUBSECTORS)
    assert "Reading the map" in atlas.pages[-1]
    for system in systems:
        number = subsectors.LETTERS.index(subsectors.letter_at(system.at))
        [uwp] = [orbit.uwp for orbit in system.orbits if orbit.uwp]
        name = system.name.upper() if uwp[4] in "9A" else system.name
        for page in atlas.pages[2 * number + 1 : 2 * number + 3]:
            assert SUBSECTORS[number].upper() in page.upper()
            assert name in page
            assert uwp in page
    assert atlas.faults() == []


@pytest.mark.parametrize(
    ("paper", "count"), sample([("letter", 12), ("a4", 3), ("a5", 70), ("half-letter", 5)])
)
def test_in_a_book_each_map_is_on_the_left_however_long_the_table_before(run, paper, count):
    bring(run, t5_tab(block(count) + block(2, (25, 1)), ("Hex", "Name", "UWP")))
    run("build", "far", "--paper", paper, "--detail", "brief")
    for file in ("referee/booklet.pdf", "players/handout.pdf"):
        book = Pdf(Path("far", file))
        for title, span in (("SUBSECTOR C", "1701–2410"), ("SUBSECTOR D", "2501–3210")):
            [index] = [n for n, page in enumerate(book.pages) if title in page and span in page][:1]
            assert index % 2 == 1
            assert "PROFILE" in book.pages[index + 1]
        assert book.faults() == []


@pytest.mark.parametrize("paper", sample(["half-letter", "a5"]))
def test_the_smallest_paperback_still_has_profiles_in_its_hexes(run, paper):
    bring(run, t5_tab(block(9) + block(9, (25, 1)), ("Hex", "Name", "UWP")))
    run("build", "far", "--paper", paper, "--bound")
    pages = Pdf(Path("far/players/handout-interior.pdf")).pages
    assert any("SUBSECTOR C" in page and "1810" in page and "C555555-5" in page for page in pages)


def test_the_players_atlas_and_map_owe_nothing_to_what_is_hidden():
    rows = [(*row, "Lg", "R", "NS") for row in block(6) + block(3, (25, 1))]
    rows.append((rows[0][0], "Lair", "A999999-F", "Pi", "A", "C"))
    xml = '<Sector><Border Allegiance="Pi">1701 1901 1903</Border></Sector>'
    headings = ("Hex", "Name", "UWP", "Allegiance", "Zone", "Bases")
    sector, _ = imported(t5_tab(rows, headings), beside=xml)
    sector.systems[0].known = sector.factions[1].known = "hidden"
    sector.systems[2].known = "charted"
    data = {key: [] for key in ("phenomenon", "route", "person", "job", "event")}
    data |= plain_data(sector)
    commands = [f"map sector.toml -o players/map.{suffix}" for suffix in ("pdf", "svg")]
    assert outputs_of(data, commands, {}) == outputs_of(without_secrets(data), commands, {})


def test_check_lists_the_warnings_that_other_commands_sum_up(run):
    bring(run, t5_tab(block(8) * 2, ("Hex", "Name", "UWP")))
    shown = run("show", "far").stderr
    assert shown.count("share a cell") == 1
    assert "7 more like it, which `sheets check` lists" in " ".join(shown.split())
    assert run("check", "far").stderr.count("is also where") == 8
