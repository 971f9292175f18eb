import os

import pytest

from sheets.actions.undo import Redo, Undo
from sheets.support import limits
from tests.campaigns import EVERY_KEY, change, copy_of_campaign, data_in, update

SURVEY = "One ocean, and a tide that never stops running."


@pytest.fixture
def file(tmp_path):
    return copy_of_campaign(tmp_path)


def type_into(file, text):
    file.write_bytes(file.read_bytes() + text.encode())
    return file.read_bytes()


def test_a_typed_survey_outlives_a_reroll_and_another_command(run, file):
    assert f"the survey of Meridian: “{SURVEY}”" in run("reroll", file, "Tessaly").stdout
    run("advance", file, 1)
    latest = file.read_bytes()
    assert "Undone: advance 1 day, to day 13." in run("undo", file).stdout
    assert "Undone: reroll Tessaly (0405)." in run("undo", file).stdout
    assert file.read_bytes() == EVERY_KEY.read_bytes()
    run("redo", file)
    run("redo", file)
    assert file.read_bytes() == latest


@pytest.mark.slow
def test_over_a_hundred_changes_go_back_and_forward_byte_for_byte(file):
    versions = [file.read_bytes()]
    for day in range(100, 220):
        update(file, "/sector", day=day)
        versions.append(file.read_bytes())
    for request, expected in ((Undo, versions[-2::-1]), (Redo, versions[1:])):
        for version in expected:
            change(file, request)
            assert file.read_bytes() == version


def test_only_the_oldest_changes_are_forgotten(run, file, monkeypatch):
    monkeypatch.setattr(limits, "UNDO_STEPS", 3)
    for day in range(20, 26):
        update(file, "/sector", day=day)
    for _ in range(3):
        run("undo", file)
    assert data_in(file)["sector"]["day"] == 22
    assert "nothing to undo" in run("undo", file, status=1).stderr
    assert len(list(file.parent.glob(".*.history/*.gz"))) == 4


def test_a_hand_edit_is_a_step_of_its_own(run, file):
    run("advance", file, 1)
    advanced = file.read_bytes()
    typed = type_into(file, "# an idea\n")
    assert "`sheets redo` brings it back" in run("undo", file).stdout
    assert file.read_bytes() == advanced
    run("redo", file)
    assert file.read_bytes() == typed


def test_a_file_that_was_broken_by_hand_can_be_undone(run, file):
    run("advance", file, 1)
    file.write_bytes(b"\xff not TOML")
    run("undo", file)
    assert data_in(file)["sector"]["day"] == 13


def test_redo_never_writes_over_a_hand_edit(run, file):
    run("advance", file, 1)
    run("undo", file)
    typed = type_into(file, "# an idea\n")
    assert "edited by hand since the last undo" in run("redo", file, status=1).stderr
    assert file.read_bytes() == typed


def test_an_undone_hand_edit_is_kept_when_it_can_no_longer_be_redone(run, file):
    run("advance", file, 1)
    typed = type_into(file, "# an idea\n")
    run("undo", file)
    assert "It is kept in" in run("advance", file, 2).stderr
    assert file.with_name("sector.toml.old-1").read_bytes() == typed


@pytest.mark.parametrize("command", ["undo", "redo"])
def test_the_list_gives_both_ways_and_changes_nothing(run, file, command):
    run("reveal", file, "Wick")
    type_into(file, "# an idea\n")
    run("advance", file, 2)
    run("undo", file)
    before = file.read_bytes()
    assert run(command, file, "--list").stdout.splitlines() == [
        "To undo, in this order:",
        "    1  an edit by hand",
        "    2  make Wick (1306) surveyed",
        "To redo, in this order:",
        "    1  advance 2 days, to day 14",
    ]
    assert file.read_bytes() == before


def test_a_replaced_campaign_can_be_brought_back(run, file):
    run("new", file, "--force", "--no-build", "--systems", 2)
    run("undo", file)
    assert file.read_bytes() == EVERY_KEY.read_bytes()


def test_the_history_moves_with_its_folder(run, tmp_path):
    run("advance", copy_of_campaign(tmp_path / "here"), 1)
    (tmp_path / "here").rename(tmp_path / "there")
    run("undo", "there")
    assert (tmp_path / "there/sector.toml").read_bytes() == EVERY_KEY.read_bytes()


def test_a_damaged_version_is_refused_and_never_put_in_the_files_place(run, file):
    run("advance", file, 1)
    before = file.read_bytes()
    for version in file.parent.glob(".*.history/*.gz"):
        version.write_bytes(version.read_bytes()[:-40])
    assert "missing or damaged" in run("undo", file, status=1).stderr
    assert file.read_bytes() == before


@pytest.mark.parametrize("index", [b"", b"\xff", b'{"versions": [{"checksum": "../x"}]}', b"{}"])
def test_a_damaged_index_stops_no_command(run, file, index):
    run("advance", file, 1)
    before = file.read_bytes()
    next(file.parent.glob(".*.history/index.json")).write_bytes(index)
    assert run("advance", file, 1).stderr.count("undo starts afresh") == 1
    run("undo", file)
    assert file.read_bytes() == before


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_private_files_history_is_private(run, file):
    file.chmod(0o600)
    run("advance", file, 1)
    assert {each.stat().st_mode & 0o777 for each in file.parent.glob(".*.history/*")} == {0o600}
