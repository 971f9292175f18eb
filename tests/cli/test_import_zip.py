"""A campaign that the app has downloaded, on the command line."""

import base64

import pytest

from sheets.disk.archive import zipped
from sheets.documents.output import OutputFile
from sheets.support import limits
from tests.app import Window
from tests.campaigns import campaign_in_play, with_pictures
from tests.leaks import FILES


@pytest.fixture
def original(tmp_path):
    """The folder of a campaign, which has been downloaded as `Game (1).ZIP`."""
    file = with_pictures(campaign_in_play(tmp_path / "original"))
    download = Window(file).call("fetch")["download"]
    (tmp_path / "Game (1).ZIP").write_bytes(base64.b64decode(download["content"]))
    return file.parent


def test_it_is_unpacked_just_as_it_was_and_printed(run, original, tmp_path):
    run("import", "Game (1).ZIP")
    folder = tmp_path / "output/game-1"
    for name in ["sector.toml", *FILES]:
        assert (folder / name).read_bytes() == (original / name).read_bytes()
    assert (folder / "players/handout.pdf").exists()


def test_it_writes_over_nothing(run, original):
    (original / "sector.toml").write_text("# mine")
    (original / "welcome.md").write_text("Mine")
    assert "already holds" in run("import", "Game (1).ZIP", original, status=1).stderr
    said = run("import", "Game (1).ZIP", original, "--force", "--no-build").stderr
    assert "welcome.md was there already" in said
    assert (original / "welcome.md").read_text() == "Mine"
    assert (original / "sector.toml.old-1").read_text() == "# mine"


def test_one_with_a_mistake_is_unpacked_to_be_mended(run, tmp_path):
    (tmp_path / "game.zip").write_bytes(zipped([OutputFile("sector.toml", b"format = [")]))
    assert "sector.toml" in run("import", "game.zip", "game", status=1).stderr
    assert (tmp_path / "game/sector.toml").read_bytes() == b"format = ["


def test_an_option_that_would_be_ignored_is_refused(run, original, tmp_path):
    assert "taken as it is" in run("import", "Game (1).ZIP", "--seed", "x", status=2).stderr
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize("command", ["build", "open", "show", "undo"])
def test_other_commands_say_how_to_unpack_it(run, original, command):
    assert "with `sheets import`" in run(command, "Game (1).ZIP", status=1).stderr


@pytest.mark.parametrize("limit", ["ZIP_FILES", "ZIP_BYTES", "FILE_BYTES"])
def test_one_past_a_limit_is_not_unpacked(run, tmp_path, monkeypatch, limit):
    files = [OutputFile("sector.toml", b"format = 1"), OutputFile("welcome.md", b"Welcome")]
    (tmp_path / "game.zip").write_bytes(zipped(files))
    monkeypatch.setattr(limits, limit, 1)
    assert "is over the limit of" in run("import", "game.zip", status=1).stderr
    assert not (tmp_path / "output").exists()
