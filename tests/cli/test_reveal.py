import json
import shutil
from pathlib import Path

import pytest

from tests.campaigns import (
    EVERY_KEY,
    NEW_SYSTEM,
    NEWEST,
    copy_of_campaign,
    data_in,
    lines_changed,
    named,
)


@pytest.fixture
def file(tmp_path):
    return copy_of_campaign(tmp_path)


def places_that_are(known, file):
    data = data_in(file)
    return {each["name"] for each in data["system"] + data["phenomenon"] if each["known"] == known}


def test_names_of_systems_and_phenomena_change_their_lines_alone(run, file):
    said = run("reveal", file, "wick", "The Needle").stdout
    went, came = lines_changed(*(each.read_text(encoding="utf-8") for each in (EVERY_KEY, file)))
    assert went == ["format = 1", 'known = "charted"', 'known = "hidden"']
    assert came == ["format = 2", *['known = "surveyed"', "revealed = 12"] * 2]
    assert places_that_are("surveyed", file) >= {"Wick", "The Needle"}
    assert "Wick (1306), which was charted" in said


def test_taking_knowledge_back_comes_with_a_warning_about_old_pages(run, file):
    assert "made earlier" not in run("reveal", file, "Jorune", "--as", "charted").stdout
    assert "made earlier" in run("reveal", file, "Okro", "--as", "charted").stdout


def test_a_comment_beside_the_value_stays(run, file):
    run("reveal", file, "0405", "--as", "Hidden")
    assert b'known = "hidden"  # where the campaign began\n' in file.read_bytes()


@pytest.mark.parametrize(
    ("centre", "within", "expected"),
    [
        ("Okro", 0, {"Okro"}),
        ("Okro", 2, {"Okro", "Wick"}),
        ("Okro", 3, {"Okro", "Wick", "The Shoals"}),
        ("Okro", 8, {"Okro", "Wick", "The Shoals", "The Hush", "The Needle", "Tessaly"}),
        ("Yevna", 2, {"Yevna", "The Needle"}),
    ],
)
def test_a_radius_takes_in_systems_and_any_part_of_a_phenomenon(
    run, file, centre, within, expected
):
    run("reveal", file, "--all", "--as", "hidden")
    run("reveal", file, centre, "--within", within, "--as", "charted")
    assert places_that_are("charted", file) == expected


def test_all_leaves_what_was_held_back_and_says_so(run, file):
    said = run("reveal", file, "--all").stdout
    assert len(places_that_are("surveyed", file)) == 8
    assert named(data_in(file)["system"][0]["orbit"], "Sleeper")["known"] == "hidden"
    assert "Sleeper, in Tessaly (0405)" in said
    assert "Still hidden: 1 route" in said


def test_one_world_can_be_held_back_and_let_out(run, file):
    def players_see():
        return run("show", file, "Tessaly", "--for", "players").stdout

    assert "Clinker" in players_see()
    run("reveal", file, "Clinker", "--as", "hidden")
    run("reveal", file, "Sleeper")
    assert "Clinker" not in players_see()
    assert "Sleeper" in players_see()


def test_a_system_added_by_hand_gains_its_id_and_its_state(run, tmp_path):
    file = copy_of_campaign(tmp_path, add=NEW_SYSTEM)
    before = file.read_text(encoding="utf-8")
    run("reveal", file, "New Hope")
    came = ["format = 2", 'id = "new-hope"', 'known = "surveyed"', "revealed = 12"]
    assert lines_changed(before, file.read_text(encoding="utf-8")) == (["format = 1"], came)


def test_nothing_to_change_writes_nothing(run, file):
    assert "already surveyed" in run("reveal", file, "Okro").stdout
    assert not file.with_name("sector.toml.bak").exists()


@pytest.mark.parametrize(
    "arguments", [(), ("--within", 3), ("--all", "Okro"), ("--all", "--within", 3)]
)
def test_a_request_that_is_unclear_is_refused(run, file, arguments):
    assert "--all" in run("reveal", file, *arguments, status=2).stderr
    assert file.read_bytes() == EVERY_KEY.read_bytes()


def test_a_job_is_revealed_with_its_patron_and_without_its_truth(run, tmp_path):
    file = Path(shutil.copy(NEWEST, tmp_path / "sector.toml"))
    assert "Bede Vant" not in run("show", file, "--for", "players", "--json").stdout
    assert "Bede Vant (n2), which was hidden" in run("reveal", file, "a quiet word").stdout
    known = json.loads(run("show", file, "--for", "players", "--json").stdout)
    assert (
        named(known["job"], "A quiet word")["patron"] == named(known["person"], "Bede Vant")["id"]
    )
    assert not any("truth" in job for job in known["job"])


def test_a_job_brings_those_whom_it_names_and_warns_of_a_hidden_place(run, tmp_path):
    file = tmp_path / "sector.toml"
    job = '[[job]]\nname = "Errand"\noffer = "Find [[n2]] at [[s01]]."\n'
    file.write_text(f"{NEWEST.read_text(encoding='utf-8')}\n{job}", encoding="utf-8")
    run("reveal", file, "s01", "--as", "hidden")
    said = run("reveal", file, "Errand").stdout
    assert "Bede Vant (n2), which was hidden" in said
    assert "“Errand”, but it involves what is hidden" in " ".join(said.split())


def test_factions_and_locations_are_hidden_by_name_and_all_means_all(run, tmp_path):
    file = Path(shutil.copy(NEWEST, tmp_path / "sector.toml"))
    run("reveal", file, "wheel towns", "The Pilots’ Hall", "--as", "hidden")
    known = run("show", file, "--for", "players", "--json").stdout
    assert "Wheel Towns" not in known
    assert "Pilots' Hall" not in known
    assert "named after it" in run("reveal", file, "Tessaly", "--as", "hidden").stdout
    run("reveal", file, "--all", "--as", "hidden")
    known = json.loads(run("show", file, "--for", "players", "--json").stdout)
    assert known.keys() == {"format", "sector", "subsector", "party", "log"}
    assert "Okro" not in str(known["log"])
    run("reveal", file, "--all")
    known = json.loads(run("show", file, "--for", "players", "--json").stdout)
    assert not known.keys() & {"chapter", "label"}
