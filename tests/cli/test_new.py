import os
import subprocess
import sys
from pathlib import Path

import pytest

from sheets import load
from tests.pdfs import Pdf
from tests.sectors import rolled

FILES = [
    "players/handout.pdf",
    "players/leaflet.pdf",
    "players/map.svg",
    "referee/booklet.pdf",
    "referee/map.svg",
    "sector.toml",
]


def files_in(folder):
    paths = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_one_command_writes_everything_and_says_where(run):
    result = run("new", "--name", "The Tessaly Reach", "--systems", 5)
    assert list(files_in("output/tessaly-reach")) == FILES
    for name in FILES:
        assert str(Path("output/tessaly-reach", name)) in result.stdout
    assert result.stderr == ""


def test_the_seed_that_is_shown_rolls_the_same_sector(run):
    seed = run("new", "first", "--no-build").stdout.partition("Seed: ")[2].split()[0]
    run("new", "second", "--no-build", "--seed", seed)
    assert files_in("first") == files_in("second")


@pytest.mark.slow
def test_every_process_writes_the_same_bytes(tmp_path):
    for hash_seed in ("1", "2"):
        command = [sys.executable, "-m", "sheets", "new", tmp_path / hash_seed, "--seed", "same"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        subprocess.run(
            [*command, "--rules", "pulp", "--systems", "20"], env=environment, check=True
        )
    assert files_in(tmp_path / "1") == files_in(tmp_path / "2")


def test_a_build_from_the_file_repeats_the_first(run):
    run("new", "game", "--seed", "again", "--systems", 12, "--paper", "letter", "--theme", "mono")
    first = files_in("game")
    run("build", "game")
    assert files_in("game") == first
    assert Pdf(Path("game/referee/booklet.pdf")).reader.pages[0].mediabox.width == 612


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        (["--factions", 5], {"factions": 5}),
        (["--tone", "pulp"], {"tone": "pulp"}),
        (["--spread", "clusters"], {"spread": "clusters"}),
        (["--spread", "frontier"], {"spread": "frontier"}),
        (["--no-setting"], {"setting": False}),
    ],
)
def test_each_flag_of_the_setting_steers_the_roll(run, flags, options):
    run("new", "game", "--seed", "steer", "--systems", 20, "--no-build", *flags)
    assert load("game") == rolled("steer", systems=20, **options)
    assert load("game").systems != rolled("steer", systems=20).systems


def test_a_setting_is_rolled_and_counted_unless_it_is_declined(run):
    options = ("--seed", "steer", "--systems", 20, "--no-build")
    assert "4 factions, " in run("new", "with", *options, "--factions", 4).stdout
    assert "faction" not in run("new", "without", *options, "--no-setting").stdout
    bare = load("without")
    assert not any((bare.factions, bare.threads, bare.events, bare.people, bare.jobs))


@pytest.mark.parametrize(("flag", "choice"), [("--tone", "sober"), ("--spread", "clusters")])
def test_an_unknown_tone_or_spread_is_answered_with_the_choices(run, flag, choice):
    assert choice in run("new", "game", flag, "grim", status=2).stderr


def test_a_campaign_is_never_written_over_without_force(run):
    run("new", "game", "--no-build", "--seed", "one")
    before = files_in("game")
    assert "--force" in run("new", "game", "--seed", "two", status=1).stderr
    assert files_in("game") == before
    run("new", "game", "--no-build", "--seed", "two", "--force")
    assert before["sector.toml"] in files_in("game").values()


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (["--size", "1000x40"], "999"),
        (["--systems", "10001", "--size", "999x999"], "10,000"),
        (["--systems", "17", "--size", "4x4"], "from 1 to 16"),
        (["--phenomena", "2001"], "2,000"),
        (["--factions", "1"], "from 2 to"),
        (["--factions", "3", "--no-setting"], "Leave out --factions"),
        (["--theme", "nigth"], "Did you mean `night`?"),
    ],
)
def test_a_mistake_is_explained_and_leaves_nothing_behind(run, options, advice):
    assert advice in run("new", "game", *options, status=1).stderr
    assert not Path("game").exists()


def test_a_folder_that_cannot_be_made_gets_a_plain_message(run):
    Path("taken").write_text("a file")
    assert "taken" in run("new", "taken/game", "--systems", 2, status=1).stderr


@pytest.mark.parametrize("arguments", [["--help"], ["show", "game"]])
def test_help_and_show_load_no_drawing_library(run, arguments):
    run("new", "game", "--no-build")
    command = [sys.executable, "-X", "importtime", "-m", "sheets", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "sheets.model.records" in imports
    for library in ("reportlab", "svgwrite", "fontTools", "pypdfium2", "PIL"):
        assert library not in imports


@pytest.mark.parametrize("name", ["The Aux", "CON", "nul.", "Com1", "LPT²", "Prn"])
def test_no_folder_has_a_name_that_windows_reserves(run, tmp_path, name):
    run("new", "--name", name, "--systems", 1, "--no-setting", "--no-build")
    (folder,) = (tmp_path / "output").iterdir()
    assert folder.name == f"{name.lower().removeprefix('the ').strip('.')}-1"
