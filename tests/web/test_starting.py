"""New campaigns, rolled or brought in."""

import codecs
import re

import pytest

from sheets.disk.archive import zipped
from sheets.documents.output import OutputFile
from tests.app import ROOT, uploaded
from tests.campaigns import NEWEST, data_in
from tests.importers.files import SPREADSHEET
from tests.leaks import FILES

SMALL = {"campaign": "", "tab": "new", "size": "small", "grid": "hex"}


def test_a_candidate_is_the_sector_that_starting_saves_and_that_its_seed_rolls(window, run):
    card = window.call("candidate", SMALL, seed="wren-2")["text"]
    assert [each.name for each in window.campaigns.listed()] == ["game"]
    window.call("start", SMALL, seed="wren-2")
    saved = window.campaigns.listed()[0].path
    assert data_in(saved)["sector"]["name"] in card
    options = ["--size", "24x26", "--grid", "hex", "--systems", 24, "--min-settled", 3]
    run("new", "typed", "--seed", "wren-2", *options, "--no-build")
    assert saved.read_bytes() == (saved.parents[2] / "typed/sector.toml").read_bytes()


def test_the_tutorials_seed_rolls_what_its_script_opens(window):
    script = (ROOT / "docs/make_tutorial.py").read_text(encoding="utf-8")
    [seed] = re.findall(r'SEED = "(.+)"', script)
    window.call("start", SMALL | {"grid": "square"}, seed=seed)
    names = window.campaigns.current("brynvaig-marches").names.values()
    opened = re.findall(r'referee\.(?:find|follow)\("([^"]+)"\)', script)
    assert opened
    assert [each for each in opened if each not in names] == []


def test_a_campaigns_own_file_is_kept_byte_for_byte_and_replaces_none(window):
    content = codecs.BOM_UTF8 + NEWEST.read_bytes().replace(b"\n", b"\r\n")
    replies = [window.call("bring", files=[uploaded("Sector.TOML", content)]) for _ in range(2)]
    assert [each["go"] for each in replies] == [
        "#campaign=tessaly-reach",
        "#campaign=tessaly-reach-2",
    ]
    assert window.campaigns.path_of("tessaly-reach-2").read_bytes() == content


def test_a_spreadsheet_is_imported_with_a_report(window):
    reply = window.call("bring", files=[uploaded("../Far Shore.csv", SPREADSHEET.encode())])
    assert "Read Far Shore.csv as" in reply["regions"]["report"]
    assert len(data_in(window.campaigns.path_of("far-shore"))["system"]) == 6


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ([("notes.txt", b"Buy milk.")], "notes.txt"),
        ([("booklet.pdf", b"%PDF-1.7")], "booklet.pdf. Bring the zip file of a campaign"),
        ([("sector.toml", b"format = 2\nsystem = 1")], "line 2: system = 1"),
        ([("sector.toml", b"format = ")], "sector.toml, line 1"),
        ([("a.csv", b""), ("b.csv", b"")], "one sector at a time"),
        ([("game.zip", b"PK")], "“game.zip” is damaged"),
        ([("game.zip", zipped([]))], "must hold one campaign"),
        ([], "one sector at a time"),
    ],
)
def test_what_is_no_sector_is_refused_by_its_own_name(window, files, words):
    error = window.call("bring", files=[uploaded(*each) for each in files])["error"]
    assert words in error
    assert "tmp" not in error
    assert len(window.campaigns.listed()) == 1


def test_one_broken_campaign_does_not_spoil_the_list(window):
    (window.file.parents[1] / "broken").mkdir()
    (window.file.parents[1] / "broken/sector.toml").write_bytes(b"\xff")
    assert window.look(campaign="").count('class="card"') == 2
    assert "has a mistake" in window.call("thumbnail", campaign="broken")["text"]
    assert "Day 12, at Tessaly" in window.call("thumbnail", campaign="game")["text"]


def test_a_downloaded_campaign_comes_back_whole(window):
    download = window.call("fetch")["download"]
    window.call("bring", files=[download])
    copy = window.campaigns.path_of("tessaly-reach")
    for name in ["sector.toml", *FILES]:
        assert (copy.parent / name).read_bytes() == (window.file.parent / name).read_bytes()


def test_a_zipped_folder_gives_its_data_and_nothing_else(window, tmp_path):
    names = ["../out.png", "../../out.png", ".sector.toml.history/a.toml", "run.py", "a/b.png"]
    files = [OutputFile(f"my game/{name}", b"x") for name in names]
    files += [OutputFile("my game/sector.toml", NEWEST.read_bytes()), OutputFile("/out.png", b"")]
    before = set(tmp_path.rglob("*.*"))
    window.call("bring", files=[uploaded("game.zip", zipped(files))])
    folder = window.campaigns.path_of("tessaly-reach").parent
    assert set(tmp_path.rglob("*.*")) - before == {folder / "sector.toml", folder / "a/b.png"}


def test_a_folder_is_named_in_letters_that_the_computer_has(window, monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    assert window.campaigns.create("Край 7", NEWEST.read_bytes(), {}) == "7"


def test_a_sector_file_without_its_pictures_says_so_and_how_to_mend_it(window):
    assert "notes" not in window.call("bring", files=[window.call("fetch")["download"]])
    reply = window.call("bring", files=[uploaded("sector.toml", window.file.read_bytes())])
    assert "zip the campaign's whole folder" in reply["notes"][0]
    error = window.call("preview", {"campaign": "tessaly-reach-2"})["error"]
    assert "Oriel Vant: its picture is not in the campaign's folder. Choose it again." in error
    assert "The sector: its cover is not in" in error
    assert "sector.toml" not in error


def test_a_download_is_named_for_the_campaigns_day(window):
    assert window.call("fetch")["download"]["name"] == "tessaly-reach-day-12.zip"
