import re
import tomllib
from itertools import chain

import msgspec
import pytest

from sheets import load
from sheets.rules.house import read_house
from sheets.rules.load import rules_with, setting_rules, standard_rules, standard_setting
from sheets.rules.sections import KIND_LISTS, entries_of

NAMES = [*standard_rules().tables, *KIND_LISTS]
ENTRIES = {
    section: [f"{section}.{name}" for name in entries_of(standard_setting(), section)]
    for section in ("theme", "plot", "power")
}


def test_every_table_is_listed_with_its_origin(run):
    listing = run("rules").output
    origins = dict(re.findall(r"^  (\S+) +(source|repaired|house) ", listing, re.MULTILINE))
    assert sorted(origins) == sorted(chain(NAMES, *ENTRIES.values()))
    examples = ("habitable", "frontier-star", "oddity", "system-name")
    assert [origins[name] for name in examples] == ["source", "repaired", "house", "house"]


def test_the_printed_tables_are_house_files_that_change_nothing(run, tmp_path):
    path = tmp_path / "house.toml"
    path.write_bytes(b"".join(run("rules", name).stdout_bytes for name in NAMES))
    theirs, ours = setting_rules(rules_with(read_house(path))), setting_rules(standard_rules())
    for name, table in ours.tables.items():
        assert theirs.tables[name] == msgspec.structs.replace(table, origin="house", note=""), name
    assert msgspec.structs.replace(theirs, tables=ours.tables) == ours


@pytest.mark.parametrize("section", ENTRIES)
def test_printed_themes_plots_and_powers_are_house_files_that_change_nothing(
    run, tmp_path, caplog, section
):
    path = tmp_path / "house.toml"
    path.write_bytes(b"".join(run("rules", name).stdout_bytes for name in ENTRIES[section]))
    theirs = entries_of(rules_with(read_house(path)), section)
    assert theirs == entries_of(standard_setting(), section)
    assert not caplog.text


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_all_the_tables_in_one_file_give_the_same_sector(run, tmp_path, rules):
    (tmp_path / "all.toml").write_bytes(b"".join(run("rules", name).stdout_bytes for name in NAMES))
    options = ("--seed", "same", "--rules", rules, "--no-build")
    run("new", "plain", *options)
    assert not run("new", "house", *options, "--house", "all.toml").stderr
    sector = load(tmp_path / "house")
    assert sector.house["table"].keys() == standard_rules().tables.keys()
    assert msgspec.structs.replace(sector, house={}) == load(tmp_path / "plain")


def test_an_edited_table_is_rolled_on(run, tmp_path):
    text = run("rules", "Outer").output.replace('"ice-giant"', '"cube-world"')
    (tmp_path / "house.toml").write_text(text, "utf-8")
    run("new", "game", "--seed", 1, "--house", "house.toml", "--no-build")
    kinds = [orbit.kind for each in load(tmp_path / "game").systems for orbit in each.orbits]
    assert kinds.count("cube-world") > 8
    assert "ice-giant" not in kinds


def test_a_repaired_table_says_what_was_repaired(run):
    text = run("rules", "frontier-star").output
    assert "no row for 050" in " ".join(text.replace("#", "").split())
    assert tomllib.loads(text)["table"]["frontier-star"]["dice"] == "d1000"


def test_a_misspelt_table_gets_a_suggestion(run):
    assert "Did you mean `habitable`?" in run("rules", "habitible", status=1).stderr


def test_tables_are_added_to_a_house_file_and_never_replace_an_edit(run, tmp_path):
    file = tmp_path / "house.toml"
    for name in ("habitable", "inner", "inner"):
        run("rules", name, "-o", file)
    assert read_house(file)["table"].keys() == {"habitable", "inner"}
    edited = file.read_bytes().replace(b"cinder", b"slag-world")
    file.write_bytes(edited)
    assert "has that table already" in run("rules", "inner", "-o", file, status=1).stderr
    assert file.read_bytes() == edited
    assert "Add its name" in run("rules", "-o", file, status=2).stderr


@pytest.mark.parametrize("name", ["pulp-zone-odds-1", "pulp-zone-odds-2"])
def test_a_table_whose_source_has_another_order_says_so(run, name):
    comment = " ".join(run("rules", name).stdout.replace("#", "").split())
    assert "The source has these rows in another order." in comment
