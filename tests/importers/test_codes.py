"""Traveller's codes get their meanings, and nothing else gets one."""

import pytest

from tests.importers.files import imported, t5_column, t5_tab


def world(ending, name="Tarn", uwp="B564733-9"):
    sector, report = imported(f"{name:14}0102 {uwp}{ending}\n")
    [system] = sector.systems
    [main] = [orbit for orbit in system.orbits if orbit.uwp]
    return system, main, sector, report


@pytest.mark.parametrize(
    ("ending", "zone", "has_giant"),
    [
        ("\tS\tNa \t\tR G", "red", True),
        ("    Ag Ni   A G", "amber", True),
        ("\t\t\t\t  G", None, True),
        ("    Lo   R", "red", False),
        ("    Lo   G  700 Na", None, False),
        ("    Lo   R702Im", "red", True),
        ("    Lo   F  702 Zh", "red", True),
        ("    Fo      700", "red", False),
    ],
)
def test_zones_and_gas_giants(ending, zone, has_giant):
    system, *_, report = world(ending)
    assert (system.travel_zone, system.gas_giant, report.warnings) == (zone, has_giant, [])


@pytest.mark.parametrize(
    ("letters", "bases"),
    [
        ("NS", "naval base, scout base"),
        ("A", "naval base, scout base"),
        ("KMV", "naval base, military base, exploration base"),
        ("CERT", "corsair base, embassy, clan base, Tlaukhu base"),
        ("DW", "naval depot, way station"),
    ],
)
def test_bases_are_spelled_out_and_are_no_trade(letters, bases):
    system, main, *_ = world(f"\t{letters}\tGa Ri")
    assert (", ".join(system.bases), main.trade) == (bases, "Ga Ri (garden, rich)")


def test_bases_may_be_in_words():
    row = ("0101", "C555555-5", "Naval and scout base")
    [system] = imported(t5_tab([row], ("Hex", "UWP", "Bases")))[0].systems
    assert system.bases == ["naval base", "scout base"]


def test_an_unknown_base_is_kept_with_a_warning():
    system, *_, report = world(" 2 Ag   702 Na")
    assert (system.bases, system.secret, len(report.warnings)) == ([], "Bases: 2", 1)


@pytest.mark.parametrize(
    ("tail", "code", "stars"),
    [
        ("K2     F5V", "K2", ["F5V"]),
        ("A0 M1 V D", "A0", ["M1 V", "D"]),
        ("K2 V M1 V", None, ["K2 V", "M1 V"]),
        ("--  F7IV", None, ["F7IV"]),
    ],
)
def test_what_follows_pbg_is_the_allegiance(tail, code, stars):
    system, _, sector, _ = world(f" N Ni   400 {tail}")
    assert [star.spectrum for star in system.stars] == stars
    assert [faction.code for faction in sector.factions] == [code] * bool(code)


@pytest.mark.parametrize("name", [".", "A-12", "0102", "?"])
def test_a_stand_in_is_no_name(name):
    system, main, *_ = world("   Ba", name)
    assert main.name != name
    assert system.name == world("   Ba", "")[0].name


def test_a_decimal_tech_level():
    assert world("  Ga Ri", uwp="A766843-12")[1].uwp == "A766843-C"


def test_a_home_made_layout_is_kept_and_given_no_meaning():
    system, main, _, report = world(" T .S...  Ag\tG4V\tSallow R")
    assert (system.bases, system.travel_zone, main.trade) == ([], None, "Ag (agricultural)")
    assert system.secret == "Unread: T .S... Ag G4V Sallow R"
    assert "no layout that we know" in report.warnings[0]


def test_a_line_of_the_second_survey_needs_no_header():
    remarks = "Ag Sa Cx RsB O:0304 (Ithe)7 Asla2 Zz"
    ending = f" {remarks} {{ 2 }} (A46+2) [1716] BcC NS A 613 9 ImDd K9 V"
    system, main, sector, report = world(ending)
    assert (system.travel_zone, len(system.bases), len(system.orbits)) == ("amber", 2, 9)
    assert main.trade == "Ag Sa Cx (agricultural, satellite, capital)"
    assert (main.motion, main.moons) == ("a moon of a larger planet", 0)
    assert main.notes == (
        "Research Station Beta is here. Owned by the world at 0304. "
        "Home world of the Ithe, who are about 70% of its people. "
        "Of its people, about 20% are Aslan. Importance 2. "
        "Economy: resources 10, labour 4, infrastructure 6, efficiency +2. "
        "Culture: heterogeneity 1, acceptance 7, strangeness 1, symbols 6. "
        "Nobility: knight, baronet and baron."
    )
    assert sector.factions[0].capital == system.id
    assert report.warnings == ["line 1: `Zz` is not understood, and is kept as a secret."]


def test_words_under_remarks_are_no_trade_codes():
    row = ("0101", "C555555-5", "In the belt, pirates pose as miners")
    [system] = imported(t5_tab([row], ("Hex", "UWP", "Remarks")))[0].systems
    assert not any(orbit.trade for orbit in system.orbits)
    assert system.secret == f"Remarks: {row[2]}"


@pytest.mark.parametrize("letters", ["R", "A", "G", "R G"])
def test_a_lone_letter_that_may_be_a_base_or_a_zone_is_neither(letters):
    system, *_, report = world(f" {letters}")
    assert (system.bases, system.secret, len(report.warnings)) == ([], f"Unread: {letters}", 1)


def test_a_row_that_is_out_of_line_is_not_cut_through_its_words():
    sector, report = imported(t5_column().replace("Ph Pa        -", "Ph Pa      -"))
    assert [faction.code for faction in sector.factions] == ["Cs"]
    assert "out of line" in report.warnings[0]
