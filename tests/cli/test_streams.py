"""What reaches standard output and error, and what happens when it can't."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.campaigns import EVERY_KEY, NEW_SYSTEM, copy_of_campaign

LAIR = NEW_SYSTEM.replace("New Hope", "Pirate Lair") + 'known = "hidden"\n'
FOR_PLAYERS = [
    "show",
    "show --json",
    "log",
    "route Wick Okro",
    "card Wick -o a.svg",
    "map -o a.svg",
]

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limits on files.")


def start(*arguments, **options):
    command = [sys.executable, "-u", "-m", "sheets", *map(str, arguments)]
    return subprocess.run(command, check=False, text=True, **options)


@pytest.mark.parametrize("command", FOR_PLAYERS)
def test_no_warning_for_the_players_names_what_is_hidden(run, tmp_path, command):
    in_wicks_cell = LAIR.replace("[20, 2]", "[13, 6]")
    file = copy_of_campaign(tmp_path, ('to = "s02"', 'to = "s99"'), add=in_wicks_cell)
    name, *options = command.split()
    said = run(name, file, *options, "--for", "players").output
    assert "Lair" not in said
    assert "has warnings for the referee" in said
    assert 'to = "s99"' in said


def test_nor_does_a_mistake_while_they_may_be_watching(run, tmp_path):
    file = copy_of_campaign(tmp_path, add=f"{LAIR}stability = 100\n")
    assert "Lair" not in run("show", file, "--for", "players", status=1).output
    assert "Pirate Lair: stability = 100" in run("map", file, "-o", "a.svg", status=1).stderr


@on_linux
def test_output_that_the_disk_cuts_short_is_an_error(tmp_path):
    import resource

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    with (tmp_path / "game.json").open("w") as file:
        streams = {"stdout": file, "stderr": subprocess.PIPE}
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
        done = start("show", EVERY_KEY, "--json", preexec_fn=fill_disk, env=environment, **streams)
    assert done.returncode == 1
    assert done.stderr == "Error: The output was cut short: File too large.\n"


def test_a_job_is_finished_though_nobody_reads_what_it_says(tmp_path):
    Path(tmp_path, "stars.csv").write_text("name,hex\nAbel,0101\nNod,nowhere\n")
    reading, writing = os.pipe()
    os.close(reading)
    arguments = "import", tmp_path / "stars.csv", tmp_path / "game", "--no-build"
    done = start(*arguments, stdout=writing, stderr=writing)
    os.close(writing)
    assert done.returncode == 0
    assert (tmp_path / "game/sector.toml").exists()
