"""Whatever has a name can be shown and revealed by it, and the file remembers the day."""

import json

import pytest

from sheets import load
from sheets.view.sector import view_of
from sheets.view.since import recent_in
from tests.campaigns import campaign_in_play, data_in, named


@pytest.fixture
def file(tmp_path):
    return campaign_in_play(tmp_path)


@pytest.fixture
def known(run, file):
    return lambda: run("show", file, "--for", "players", "--json").stdout


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Clinker", "A mirror farm"),
        ("Lantern", "The customs house"),
        ("The Pilots' Hall", "A beached tanker"),
        ("Shoals", "Green sparks"),
        ("Iodine Run", "It bends north"),
        ("okro to tessaly", "It bends north"),
        ("210 years ago", "launch the first rafts"),
        ("Oriel Vant", "Smells of cloves"),
        ("Across the picket", "a sealed chest"),
        ("Tessaly Compact", "one table of fees"),
        ("The Long Dark", "Long Dark"),
        ("Welcome aboard", "Welcome aboard"),
    ],
)
def test_anything_is_shown_hidden_and_revealed_by_its_name(run, file, known, name, words):
    for audience in ("referee", "players"):
        assert words in run("show", file, name, "--for", audience).stdout
    assert words in run("show", file, name, "--json").stdout
    run("reveal", file, name, "--as", "hidden")
    assert words not in known()
    assert words not in run("show", file, name, "--for", "players", status=1).stderr.replace(
        name, ""
    )
    run("reveal", file, name)
    assert (
        json.loads(run("show", file, name, "--for", "players", "--json").stdout)["revealed"] == 12
    )


def test_one_world_is_revealed_without_the_rest_of_its_system(run, tmp_path, known):
    file = campaign_in_play(tmp_path)
    run("reveal", file, "Tessaly", "--as", "hidden")
    assert "is now charted" in run("reveal", file, "Meridian").stdout
    tessaly = named(json.loads(known())["system"], "Tessaly")
    assert [world["name"] for world in tessaly["orbit"]] == ["Meridian"]
    assert not any(map(tessaly.get, ("arrival", "good", "location", "notes", "stability")))
    assert "One ocean" in run("show", file, "Tessaly", "--for", "players").stdout
    run("reveal", file, "Tessaly")
    assert "Clinker" in known()


def test_a_moon_brings_its_world(run, file, known):
    run("reveal", file, "Tessaly", "--as", "charted")
    assert "Meridian" not in known()
    run("reveal", file, "Lantern")
    assert "The customs house" in known()
    assert "Clinker" not in known()


@pytest.mark.parametrize(("name", "cell"), [("The Needle/0407", [4, 7]), ("2119", [21, 19])])
def test_one_mouth_is_revealed_without_the_other(run, file, known, name, cell):
    def needle():
        return named(json.loads(known())["phenomenon"], "The Needle")

    run("reveal", file, name)
    assert (needle()["at"], needle().get("ends")) == (cell, None)
    run("reveal", file, "p2/0407", "p2/2119")
    assert (needle()["at"], needle()["ends"]) == ([4, 7], [21, 19])
    run("reveal", file, name, "--as", "hidden")
    assert needle()["at"] != cell
    assert "ends" not in needle()


def test_the_players_export_with_a_lone_mouth_can_be_imported(run, file, known, tmp_path):
    run("reveal", file, "Vitrine", "--as", "hidden")  # its kind is a house rule
    (tmp_path / "known.json").write_text(known(), encoding="utf-8")
    run("import", "known.json", "copy", "--no-build")
    assert "far end unknown" in run("show", "copy", "Keyhole").stdout


@pytest.mark.parametrize(
    ("name", "reminder"),
    [("2 years ago", "hidden: The Surveyors"), ("Yevna to Jorune", ": Jorune")],
)
def test_what_cant_be_seen_for_something_hidden_comes_with_a_reminder(run, file, name, reminder):
    assert reminder in run("reveal", file, name).stdout


@pytest.mark.parametrize("name", ["The pilots' strike", "The Tessaly March"])
def test_a_thread_or_a_region_is_shown_but_never_revealed(run, file, name):
    assert run("show", file, name).stdout.startswith(name)
    assert "never see" in run("reveal", file, name, status=1).stderr


def test_the_space_around_one_mouth_leaves_the_other_hidden(run, file, known):
    run("reveal", file, "p2/2119", "--within", 2)
    assert "ends" not in named(json.loads(known())["phenomenon"], "The Needle")
    assert "both mouths" in run("reveal", file, "0407").stdout


def test_only_what_the_players_learn_is_new(run, file):
    run("reveal", file, "Wick", "Surveyors", "The Shoals")
    run("reveal", file, "Okro", "--as", "charted")
    recent = recent_in(view_of(load(file), "players", own_pages=False), 12)
    assert [each.name for each in (*recent.systems, *recent.factions, *recent.phenomena)] == [
        "Wick",
        "The Surveyors",
    ]
    assert "revealed" not in named(data_in(file)["system"], "Okro")


def test_the_last_games_arrival_is_not_new_again_in_the_next(run, file):
    def new_since(day):
        recent = recent_in(view_of(load(file), "players", own_pages=False), day)
        return [each.name for each in recent.systems], len(recent.log)

    run("travel", file, "Wick", "--direct")
    assert new_since(12) == new_since(21) == (["Wick"], 1)
    run("log", file, "Took on water.")
    run("advance", file, 1)
    assert new_since(21) == ([], 1)
