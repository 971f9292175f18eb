"""Systems keep their own numbers, on a map that fits them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.space.grid import HexGrid
from sheets.store.read import checked
from tests.importers.files import imported, t5_tab


def labels(sector):
    return {system.name: sector.grid.label(system.at) for system in sector.systems}


def extent(sector):
    window = sector.grid.full_window
    return f"{sector.grid.label(window[:2])}-{sector.grid.label(window[2:])}"


def worlds_at(*hexes):
    return t5_tab([(each, f"W{each}", "C555555-5") for each in hexes], ("Hex", "Name", "UWP"))


@pytest.mark.parametrize(
    ("column", "hexes"),
    [
        ("03,00|00,05|12,00", "0300 0005 1200"),
        ("3,0|10,00", "0300 1000"),
        ("12,00", "1200"),
        ("101,00|1203,00|412,00", "0101 1203 0412"),
        ("412|1,203|907", "0412 1203 0907"),
        ("4,12|1,120", "004012 001120"),
    ],
)
def test_a_comma_is_read_in_the_light_of_its_column(column, hexes):
    rows = "".join(f"S{n};{each}\n" for n, each in enumerate(column.split("|")))
    found = labels(imported(f"Name;Hex\n{rows}")[0])
    assert [found[name] for name in sorted(found)] == hexes.split()


@pytest.mark.parametrize(
    ("hexes", "options", "expected"),
    [
        (["0102", "0607"], {}, "0101-0810"),
        (["1703", "2410"], {}, "1701-2410"),
        (["1703", "2410"], {"size": (8, 10)}, "1701-2410"),
        (["1703", "2410"], {"size": (32, 40)}, "0101-3240"),
        (["1312", "1915"], {"size": (8, 10)}, "1312-2021"),
        (["1121", "3033"], {}, "0921-3240"),
        (["4143", "4545"], {}, "4141-4850"),
    ],
)
def test_a_block_gets_a_map_of_its_own_size(hexes, options, expected):
    sector, report = imported(worlds_at(*hexes), **options)
    assert (extent(checked(sector)), report.skipped) == (expected, [])
    assert list(labels(sector).values()) == hexes


def test_a_spreadsheets_block_does_too_and_is_filled_within_itself():
    sector, _ = imported("Name,X,Y\nA,52,61\nB,58,69\n", systems=30, phenomena=5)
    assert extent(sector) == "5161-6070"
    assert len(checked(sector).systems) == 30


def test_a_catalogue_centred_on_zero_keeps_every_row_and_its_height():
    rows = "Sun,G2V,0,0,0\nWest,M4V,-3.4,1.2,-0.8\nNorth,K0III,2,-4.6,2\n"
    sector, report = imported(f"proper,spect,x (pc),y (pc),z (pc)\n{rows}")
    assert labels(sector) == {"West": "0107", "Sun": "0406", "North": "0601"}
    assert sector.systems[0].notes == "Position: x -3.4, y 1.2, z -0.8."
    assert (sector.header.unit, report.skipped, report.warnings) == ("parsec", [], [])
    assert any("flat" in remark for remark in report.remarks)


CELLS = st.tuples(st.integers(-40, 40), st.integers(-40, 40))


@given(one=CELLS, other=CELLS)
def test_moving_hexes_onto_the_map_keeps_their_distance(one, other):
    rows = "".join(f'{name},"{x}, {y}"\n' for name, (x, y) in (("A", one), ("B", other)))
    sector = checked(imported(f"Name,Hex\n{rows}")[0])
    # Where labels start at nought, the first column is still the high one.
    shift = 1 - sector.header.first_label
    typed = [(x + shift, y + shift) for x, y in (one, other)]
    assert sector.grid.distance(*(each.at for each in sector.systems)) == HexGrid(1, 1).distance(
        *typed
    )


def test_a_height_that_is_no_number_is_the_referees():
    sector, report = imported("Name,X,Y,Z\nA,1,2,3 (the wreck)\n")
    [system] = sector.systems
    assert (system.notes, system.secret) == ("Position: x 1, y 2.", "Z: 3 (the wreck)")
    assert "is not a number" in report.warnings[0]
