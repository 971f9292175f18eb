"""The bundled tables."""

import tomllib
from collections import Counter
from pathlib import Path

import pytest

from sheets.generator.options import RollOptions
from sheets.generator.system import dice_for, roll_system
from sheets.model.records import Star, System
from sheets.rules import facts, load
from sheets.rules.check_phrases import phrase_faults
from sheets.rules.check_shape import HouseCheck
from sheets.rules.overlay import faults_in
from sheets.rules.sections import KIND_LISTS, SECTIONS
from sheets.support.dice import Dice, formula

RULES = load.standard_rules()
DATA = Path(load.__file__).parent / "data"

ACTIVITIES = ("quiet", "sunspots", "prominences", "flares", "variability", "nova")
# By lowest and highest stability: the term, the X-ray level, the percentage that drifts each
# way, and the highest roll for each activity.
BANDS = {
    (90, 99): ("normal", "I", 2, (79, 89, 94, 100)),
    (70, 89): ("semi-regular", "II", 4, (69, 79, 89, 100)),
    (50, 69): ("flare", "III", 8, (59, 69, 84, 94, 100)),
    (30, 49): ("unstable/variable", "IV", 12, (49, 59, 79, 84, 100)),
    (10, 29): ("radio star/irregular", "V", 16, (39, 49, 74, 79, 94, 100)),
    (1, 9): ("recurrent nova", "VI", 20, (29, 39, 69, 74, 79, 100)),
}


@pytest.mark.slow
@pytest.mark.parametrize("table_id", RULES.tables)
def test_every_row_can_come_up(table_id):
    throws = []
    dice = Dice(table_id, throws=throws)
    table = RULES.tables[table_id]
    unseen = set(table.numbered_rows)
    for _ in range(20 * formula(table.notation).highest):
        throws.clear()
        RULES.roll(dice, table_id)
        unseen -= {row for row in unseen if row.span[0] <= throws[0].roll <= row.span[1]}
        if not unseen:
            break
    assert not unseen


def test_rolling_systems_reaches_every_row_of_the_tables_of_stars_and_orbits():
    throws = []
    for rule_set, count in (("frontier", 2500), ("pulp", 1500)):
        header = RollOptions(seed="rows", rules=rule_set).empty_sector().header
        for number in range(count):
            system = System(id=f"s{number}", name="", at=(1, 1), stars=[])
            roll_system(dice_for(header, system, throws), RULES, header, system)
    seen = {(each.purpose, each.result) for each in throws}
    rolled_elsewhere = ("text", "phenomenon", "activity", "drift")
    for table_id, table in RULES.tables.items():
        if table.gives not in rolled_elsewhere or table_id == "special-arrangement":
            assert {(table_id, row.outcome) for row in table.numbered_rows} <= seen


def test_every_table_has_a_name_of_its_own_a_title_and_a_reason_for_any_repair():
    names = Counter(list(KIND_LISTS))
    for path in DATA.rglob("*.toml"):
        for section, entries in tomllib.loads(path.read_text("utf-8")).items():
            names.update(name if section == "table" else (section, name) for name in entries)
    assert [name for name, times in names.items() if times > 1] == []
    assert all(table.title for table in RULES.tables.values())
    assert all(table.note for table in RULES.tables.values() if table.origin == "repaired")


def test_every_bundled_entry_has_the_shape_and_bounds_that_a_house_file_must_have():
    check, entries = HouseCheck("bundled"), 0
    for path in Path(load.__file__).parent.rglob("*.toml"):
        for section, typed in tomllib.loads(path.read_text(encoding="utf-8")).items():
            for name in typed if section in SECTIONS else ():
                check.entry(section, name, typed[name])
                entries += 1
    assert entries > len(RULES.tables)
    assert check.faults == []


def test_the_placeholders_are_sound():
    assert list(phrase_faults(RULES)) == []


def test_the_bundled_tables_pass_the_checks_that_house_rules_get():
    assert list(faults_in(RULES)) == []


def test_a_map_for_players_reads_no_lore_and_no_setting(run, monkeypatch):
    run("new", "game", "--seed", "lazy", "--systems", 8, "--no-build")
    monkeypatch.setattr(load, "_standard_lore", None)
    monkeypatch.setattr(load, "standard_setting", None)
    run("map", "game", "-o", "map.svg")


@pytest.mark.parametrize("ends", BANDS)
def test_bands_of_stability(ends):
    term, xray, drifts, highest_rolls = BANDS[ends]
    band = facts.band_of(RULES, ends[0])
    assert (band, band.label, band.xray) == (facts.band_of(RULES, ends[1]), term, xray)
    drift = [(row.result, row.span[1]) for row in RULES.tables[band.drift].numbered_rows]
    assert drift == [("down", drifts), ("steady", 100 - drifts), ("up", 100)]
    weather = [(row.result, row.span[1]) for row in RULES.tables[band.weather].numbered_rows]
    assert weather == list(zip(ACTIVITIES, highest_rolls, strict=False))


def test_hull_damage_and_xrays():
    assert [
        (RULES.activities[each].chance, RULES.activities[each].damage) for each in ACTIVITIES
    ] == [
        *((0, ""), (0, "")),
        *((25, "1d10"), (50, "2d10"), (75, "2d10"), (100, "2d10")),
    ]
    assert {
        kind: f"{each.xray} {each.damage}".strip() for kind, each in RULES.phenomena.items()
    } == {
        "asteroid-field": "2d10",
        "magnetic-asteroid-field": "3d30",
        "dust-cloud": "1d10",
        "ion-cloud": "V 1d10",
        "magnetic-ion-cloud": "VI 1d10",
        "oort-cloud": "1d20",
        "continuum-flux": "1d10",
        "bright-nebula": "II",
        "dark-nebula": "III",
        "emission-nebula": "IV",
        "radio-nebula": "VIII",
        "referees-choice": "",
        "space-storm": "3d20",
        "vortex": "1d12",
        "wormhole": "1d6",
    }


def test_colours_run_from_the_coolest():
    assert ", ".join(f"{letter} {each.colour}" for letter, each in RULES.classes.items()) == (
        "X dark grey, S grey, N dark red-grey, R dark red, M red, K orange, G yellow, F green, "
        "A white, B light blue, O blue, W dark blue"
    )


def test_the_ecosphere():
    assert facts.ecosphere_of(RULES, Star(kind="main-sequence", spectral_class="G6")) == (51, 57)
    assert facts.ecosphere_of(RULES, Star(kind="supergiant", spectral_class="A9")) == (98, 104)
    assert facts.ecosphere_of(RULES, Star(kind="pulsar")) is None


@pytest.mark.parametrize(
    ("kind", "stability", "xray"),
    [("main-sequence", 92, "I"), ("white-dwarf", 66, "III"), ("neutron-star", None, "VI")],
)
def test_a_star_typed_in_without_weather_has_the_usual_for_its_kind(kind, stability, xray):
    system = System(name="New Hope", at=(1, 1), stars=[Star(kind=kind)])
    assert (facts.stability_of(RULES, system), facts.xray_of(RULES, system)) == (stability, xray)
