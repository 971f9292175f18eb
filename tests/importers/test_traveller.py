import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.generator.frontier import zone_at
from sheets.rules.facts import ecosphere_of, is_settled, is_settled_world
from sheets.rules.load import standard_rules
from sheets.store.read import checked
from sheets.view.sector import view_of
from tests.importers.files import (
    TRAVELLER_HEADINGS,
    TRAVELLER_ROWS,
    imported,
    legacy_sec,
    named,
    t5_column,
    t5_tab,
)

RULES = standard_rules()
GIANTS = ("cold-gas-giant", "ice-giant", "hot-gas-giant")


def main_world(system):
    [world] = [orbit for orbit in system.orbits if orbit.uwp]
    return world


def test_ships_jump_two_hexes_in_a_week():
    sector, report = imported(t5_tab())
    assert (sector.header.pace, sector.header.jump) == (7, 2)
    assert any("2 hexes in 7 days" in remark for remark in report.remarks)


def test_names_hexes_stars_and_codes_are_kept():
    sector, report = imported(t5_tab())
    header = sector.header
    assert (header.grid, header.width, header.height, header.unit) == ("hex", 32, 40, "parsec")
    for system, (hex_, name, uwp, *_, stars) in zip(sector.systems, TRAVELLER_ROWS, strict=True):
        assert sector.grid.label(system.at) == hex_
        assert main_world(system).uwp == uwp
        assert system.name
        if name:
            assert system.name == main_world(system).name == name
            assert " ".join(star.spectrum for star in system.stars) == stars
    belters = named(sector.systems, "Fourteen Marks")
    assert (belters.starport, belters.gas_giant, belters.travel_zone) == ("A", True, "amber")
    assert (belters.notes, belters.secret) == ("", "")
    assert main_world(belters).kind == "asteroid-belt"
    assert main_world(belters).population == 80_000_000
    assert main_world(belters).trade == "As Na Va (asteroids, non-agricultural, vacuum)"
    assert (report.skipped, report.warnings, sector.routes) == ([], [], [])


def through_excel(row):
    return [cell.lstrip("0") or "0" if cell.isdigit() else cell for cell in row]


OTHER_WAYS = {
    "T5 column": "# A comment\n\n" + t5_column(),
    "T5 column, trimmed": "\r\n".join(line.rstrip() for line in t5_column().splitlines()),
    "T5 column, out of line": t5_column().replace("Château ", "Château    "),
    "legacy": legacy_sec(),
    "legacy under a key": "Name, hex, UWP, bases\n" + legacy_sec(),
    "T5 column under a key": "# Hex, name, UWP\n" + t5_column(),
    "legacy in Windows-1252": legacy_sec().encode("cp1252") + b"\x1a",
    "legacy with the hex first": "".join(
        f"{hex_} {name:20} {uwp} {base:1} {remarks:12} {zone:1} {' '.join(rest)}\n"
        for hex_, name, uwp, base, remarks, zone, *rest in TRAVELLER_ROWS
    ),
    "other columns first": t5_tab([row[::-1] for row in TRAVELLER_ROWS], TRAVELLER_HEADINGS[::-1]),
    "through Excel": t5_tab(map(through_excel, TRAVELLER_ROWS), separator=";"),
    "with comments": t5_tab().replace("\n", "\n$ a\n@ b\n#0909\tGone\tA000000-0\n", 2),
}


@pytest.mark.parametrize("way", OTHER_WAYS)
def test_every_format_gives_the_same_sector(way):
    sector, report = imported(OTHER_WAYS[way], file_name="misleading.json")
    assert sector == imported(t5_tab())[0]
    assert (report.skipped, report.warnings) == ([], [])


@pytest.mark.parametrize("write", [t5_tab, t5_column, legacy_sec])
def test_odd_rows_are_skipped_and_a_repeated_hex_is_kept(write):
    first = TRAVELLER_ROWS[0]
    rows = [("01x2", *first[1:]), first, ("0102", "Twin", *first[2:]), ("3341", *first[1:])]
    sector, report = imported(write(rows))
    assert [system.name for system in sector.systems] == ["Orrin", "Twin"]
    assert "shares hex 0102 with `Orrin`" in report.warnings[0]
    lines = write(rows).splitlines()
    for skip, hex_ in zip(report.skipped, ("01x2", "3341"), strict=True):
        assert hex_ in lines[int(skip.split()[1].rstrip(":")) - 1]


def test_a_legacy_line_may_stop_short():
    text = "Depot 2231    0101 A867977-C\nMoor          0202 C555555-5   Ag        R\n"
    depot, moor = imported(text)[0].systems
    assert (depot.name, depot.at) == ("Depot 2231", (1, 1))
    assert moor.travel_zone == "red"


METADATA = """<?xml version="1.0"?>
<Sector><Name>Far Shore</Name><Name Lang="xx">Other</Name>
<Allegiances><Allegiance Code="Cs">Lamp Guild</Allegiance></Allegiances><Routes>
<Route Start="0204" End="0102"/>
<Route Start="0204" End="0508" EndOffsetX="0"/>
<Route Start="3240" End="0102" EndOffsetX="1"/>
<Route Start="3240" End="3341"/>
<Route Start="0102" End="0909"/>
<Route Start="0102" End="0204"/>
</Routes><Subsector Index="A">Wick</Subsector><Label Hex="0909">The Deep</Label>
<Border Allegiance="Cs" LabelPosition="0203">0001 0301 0305 0105</Border></Sector>"""


def test_metadata_gives_the_name_the_routes_and_the_allegiances():
    sector, report = imported(t5_tab(), beside=METADATA)
    hexes = {system.id: sector.grid.label(system.at) for system in sector.systems}
    ends = [(hexes[route.start], hexes[route.end]) for route in sector.routes]
    assert ends == [("0102", "0204"), ("0204", "0508")]
    assert sector.header.name == "Far Shore"
    assert [(each.name, each.code) for each in sector.factions] == [("Lamp Guild", "Cs")]
    assert report.skipped == [
        "data.xml, line 6: the route leaves the sector.",
        "data.xml, line 7: the route leaves the sector.",
        "data.xml, line 8: the route ends at 0909, an empty hex.",
        "data.xml, line 9: the route repeats another.",
    ]


def test_broken_metadata_costs_only_the_routes():
    sector, report = imported(t5_tab(), beside=METADATA[:-20])
    assert sector == imported(t5_tab())[0]
    assert "not sound XML" in report.skipped[0]


def test_a_comment_or_the_file_may_name_the_sector():
    assert imported("# Name: Far Shore (an)\n" + t5_tab())[0].header.name == "Far Shore"
    assert imported(t5_tab(), file_name="Near Shore.tab")[0].header.name == "Near Shore"


def test_a_summary_names_a_world_and_its_system_of_the_same_name_once():
    systems = view_of(imported(t5_tab())[0], "referee").systems
    assert [system.summary.count(system.name) for system in systems[:4]] == [1, 1, 1, 1]


def digit(most):
    return st.sampled_from("0123456789ABCDEF"[: most + 1])


@given(
    physical=st.tuples(digit(15), digit(15), digit(10)).map("".join),
    people=digit(12),
    belts=st.integers(0, 5),
    giants=st.integers(0, 6),
    others=st.none() | st.integers(0, 12),
    stars=st.sampled_from(["G2 V", "M9 Ia", "B9 Ia", "D", "BD", "BH", "M0 VI K1 V", ""]),
    rules=st.sampled_from(["frontier", "pulp"]),
    seed=st.integers(0, 10**6),
)
def test_nothing_rolled_contradicts_the_codes(
    physical, people, belts, giants, others, stars, rules, seed
):
    worlds = "" if others is None else str(1 + belts + giants + others)
    row = ("0101", "Tarn", f"C{physical}{people}55-9", f"1{belts}{giants}", worlds, stars)
    text = t5_tab([row], ("Hex", "Name", "UWP", "PBG", "W", "Stars"))
    sector, _ = imported(text, rules=rules, seed=str(seed))
    [system] = checked(sector).systems
    main = main_world(system)
    rest = [orbit for orbit in system.orbits if orbit is not main]

    assert is_settled(RULES, system) == is_settled_world(RULES, main) == (people != "0")
    assert sum(not RULES.bodies[orbit.kind].planet for orbit in rest) == belts
    assert sum(orbit.zone == "debris" for orbit in system.orbits) == belts
    assert sum(orbit.kind in GIANTS for orbit in rest) == giants
    assert not worlds or len(system.orbits) == int(worlds)
    assert not any(orbit.outpost or orbit.population for orbit in rest)
    assert (main.atmosphere, main.government, main.port, main.people) == ("", "", "", "")
    for orbit in system.orbits:
        if orbit.distance and orbit.zone != "debris":
            assert zone_at(orbit.distance, ecosphere_of(RULES, system.stars[0])) == orbit.zone


@pytest.mark.parametrize(
    ("uwp", "remarks", "kind"),
    [
        ("C200354-8", "", "airless-world"),
        ("C7B6554-8", "", "toxic-world"),
        ("C560554-8", "", "desert-world"),
        ("C66A554-8", "", "water-world"),
        ("C435554-8", "", "rocky-world"),
        ("C665554-8", "", "verdant-world"),
        ("C665554-8", "Tz", "one-face-world"),
        ("X665000-0", "Ba", "wilderness"),
    ],
)
def test_the_main_world_is_of_a_kind_that_fits(uwp, remarks, kind):
    sector, _ = imported(t5_tab([("0101", uwp, remarks)], ("Hex", "UWP", "Remarks")))
    assert main_world(sector.systems[0]).kind == kind


def test_routes_elsewhere_in_the_sector_are_only_counted():
    _, report = imported(
        t5_tab(TRAVELLER_ROWS[:2]), beside='<S><Route Start="2020" End="2121"/></S>'
    )
    assert report.skipped == ["1 route: neither end is on the map."]
