"""Finding a sector's pictures and chapters, and saying what is wrong with them."""

import shutil
import struct
import zlib
from pathlib import Path

import pytest

import sheets
from sheets.actions.edit import Add, Delete
from sheets.support import limits
from sheets.view.blocks import words_in
from sheets.view.sector import view_of
from tests.campaigns import NEWEST, change, data_in, update
from tests.layout.book.pages import blank_png

ORIEL = 'picture = "pictures/oriel.png"'


@pytest.fixture
def game(tmp_path):
    """The newest fixture with its files, and a picture just outside its folder."""
    shutil.copytree(NEWEST.parent, tmp_path / "game")
    (tmp_path / "outside.png").write_bytes(blank_png(9, 9))
    return (tmp_path / "game" / NEWEST.name).rename(tmp_path / "game" / "sector.toml")


def retype(file, old, new):
    """Gives the number of the line."""
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def png_that_claims(width, height):
    data = blank_png(1, 1)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            '"pictures/Oreil.png"',
            "not in the campaign's folder. Did you mean `pictures/oriel.png`?",
        ),
        ('"oriel.png"', "Did you mean `pictures/oriel.png`?"),
        ('"art/oriel.png"', "Did you mean `pictures/oriel.png`?"),
        ('"pictures"', "not in the campaign's folder"),
        ('"../outside.png"', "outside the campaign's folder"),
        ("'..\\outside.png'", "outside the campaign's folder"),
        ('"/outside.png"', "outside the campaign's folder"),
        ("'C:\\outside.png'", "outside the campaign's folder"),
        ('"pictures\\new.png"', "Write / between folders"),
        ('"welcome.md"', "can't be read as a PNG or a JPEG"),
        ('"cut.jpg"', "can't be read as a PNG or a JPEG"),
        ('"wide.png"', "limit of 64 million pixels"),
        ('"vast.png"', "limit of 64 million pixels"),
    ],
)
def test_a_bad_picture_is_refused_with_its_line(run, game, typed, said):
    game.with_name("cut.jpg").write_bytes(
        game.parent.joinpath("pictures/dusk.jpg").read_bytes()[:3000]
    )
    game.with_name("wide.png").write_bytes(png_that_claims(9000, 8000))
    game.with_name("vast.png").write_bytes(png_that_claims(90_000, 80_000))
    line = retype(game, ORIEL, f"picture = {typed}")
    for command in ("check", "build", "blog"):
        output = run(command, game, status=1).output
        assert f"line {line}: person Oriel Vant (n1): picture = " in output
        assert said in output


def test_a_link_may_not_lead_out(run, game):
    try:
        game.with_name("up").symlink_to(game.parent.parent, target_is_directory=True)
    except OSError:
        pytest.skip("This user may not make links.")
    retype(game, ORIEL, 'picture = "up/outside.png"')
    assert "outside the campaign's folder" in run("check", game, status=1).output


@pytest.mark.parametrize("limit", ["PICTURE_BYTES", "ALL_PICTURE_BYTES", "ALL_PICTURE_PIXELS"])
def test_limits_are_met_before_anything_is_decoded(run, game, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2000)
    monkeypatch.delattr("sheets.store.attachments.read_picture")
    assert "limit of" in run("check", game, status=1).output


def test_every_fault_is_listed_and_a_chapters_by_its_own_line(run, game):
    game.with_name("welcome.md").write_text("One.\n\nTwo,\n![A map](gone.png)")
    retype(game, 'cover = "pictures/cover.jpg"', 'cover = "lost.jpg"')
    output = run("check", game, status=1).output
    assert "2 mistakes" in output
    assert "chapter 1 (Welcome aboard): `gone.png`, on line 4 of welcome.md" in output


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"welcome.md"', '"sector.toml"', "ends in .md"),
        ('"welcome.md"', '"farewell.md"', "not in the campaign's folder"),
        ('"welcome.md"', '"long.md"', "limit of 100,000 characters"),
        ('"welcome.md"', '"picture.md"', "is not plain text"),
        ('"welcome.md"', '"deep.md"', "over 20 deep"),
        ('"welcome.md"', '"welcome.md"\ntext = "Hello."', "can't go with `text`"),
        ('"Welcome aboard"', '" "', "Give it a title"),
        ("at = [19, 17]", "at = [25, 17]", "off the map"),
    ],
)
def test_a_bad_chapter_or_label_is_refused_with_its_line(run, game, old, new, said):
    game.with_name("long.md").write_text("x" * 100_001)
    game.with_name("deep.md").write_text(">" * 5000 + " Lost words")
    game.with_name("picture.md").write_bytes(blank_png(9, 9))
    line = retype(game, old, new)
    output = run("check", game, status=1).output
    assert f"line {line}: " in output
    assert said in output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_chapter_is_read_however_it_was_saved(game, encoding, newline, caplog):
    text = "# Café\n\nIt’s\nopen.\n".replace("\n", newline)
    game.with_name("welcome.md").write_bytes(text.encode(encoding))
    [chapter] = view_of(sheets.load(game), "players").chapters
    assert [words_in(block.spans) for block in chapter.blocks] == ["Café", "It’s open."]
    assert ("Notepad" in caplog.text) == (encoding == "cp1252")


@pytest.mark.parametrize(
    "path", ["my map.png", "my%20map.png", "notes/my map.png", "..\\pictures\\dusk.jpg"]
)
def test_a_chapters_picture_is_found_beside_it_or_from_the_folder(game, path):
    game.with_name("notes").mkdir()
    game.parent.joinpath("notes/my map.png").write_bytes(blank_png(9, 9))
    game.parent.joinpath("notes/one.md").write_text(f"![A map]({path})")
    retype(game, '"welcome.md"', "'notes\\one.md'")
    [chapter] = view_of(sheets.load(game), "players").chapters
    assert chapter.blocks[0].picture


@pytest.mark.parametrize("command", ["check", "build", "blog"])
def test_what_will_surprise_in_a_chapter_is_warned_of_once_and_in_order(run, game, command):
    doubts = {
        "[[Tesaly]]": "prints as typed",
        "<!-- the traitor -->": "the players will read",
        "![A map](https://example.com/map.png)": "is on the web, so it prints as a link",
    }
    game.with_name("welcome.md").write_bytes(
        "\r\n".join([*doubts, "[[S01]] [[oriel vant]]"]).encode()
    )
    warnings = [line for line in run(command, game).stderr.splitlines() if "welcome.md" in line]
    for number, (warning, said) in enumerate(zip(warnings, doubts.values(), strict=True), 1):
        assert f"on line {number} of welcome.md" in warning
        assert said in warning


def test_many_warnings_of_a_chapter_are_summed_up_by_all_but_check(run, game):
    game.with_name("welcome.md").write_text("[[s99]] %% the traitor %%\n" * 30)
    assert run("check", game).stderr.count("welcome.md") == 60
    (warning,) = [line for line in run("blog", game).stderr.splitlines() if "welcome.md" in line]
    assert "a place now lost from the charts”. There are 59 more like it" in warning


def test_a_hidden_chapter_may_have_comments(run, game):
    update(game, "/chapter/2", text="<!-- the traitor -->\n[[s99]]")
    [warning] = [line for line in run("check", game).stderr.splitlines() if "chapter 2" in line]
    assert "`[[s99]]`, on line 2 of its text" in warning


@pytest.mark.parametrize(
    ("size", "said"),
    [((30, 20), "53% of its width"), ((10, 40), "65% of its height"), ((20, 20), ""), ((5, 7), "")],
)
def test_a_heavy_crop_of_the_cover_is_warned_of(run, game, size, said):
    game.with_name("cover.png").write_bytes(blank_png(*size))
    update(game, "/sector", cover="cover.png")
    warnings = run("check", game).stderr
    assert said in warnings if said else not warnings


def test_only_what_prints_a_picture_needs_its_file(run, game):
    game.parent.joinpath("pictures/bede.png").unlink()  # of a hidden person, in a hidden chapter
    assert "bede" not in run("blog", game).output
    assert "bede.png" in run("build", game, status=1).output
    shutil.rmtree(game.with_name("pictures"))
    game.with_name("welcome.md").unlink()
    run("show", game)
    run("map", game, "-o", "map.svg")
    run("reveal", game, "Bede Vant")


def test_the_players_export_names_no_file(run, game):
    update(game, "/chapter/2", known="charted")
    exported = run("show", game, "--json", "--for", "players").stdout
    assert "Who pays the pilots" in exported
    assert not [name for name in (".png", ".jpg", ".md") if name in exported]


def test_a_loaded_sector_finds_its_files_from_anywhere(game, tmp_path, monkeypatch):
    monkeypatch.chdir(game.parent)
    sector = sheets.load(".")
    monkeypatch.chdir(tmp_path)
    sector.people[0].picture = "pictures/lost.png"
    with pytest.raises(sheets.SheetsError, match=r"1 mistake:\n  person Oriel Vant \(n1\)"):
        sheets.build(sector, "out")


def test_a_sector_saved_elsewhere_takes_its_files_and_replaces_none(run, game, tmp_path, caplog):
    other = tmp_path / "other"
    (other / "pictures").mkdir(parents=True)
    (other / "pictures/bede.png").write_bytes(blank_png(9, 9))
    sheets.save(sheets.load(game), other)
    run("check", other)
    assert (other / "pictures/bede.png").read_bytes() == blank_png(9, 9)
    assert "bede.png was there already" in caplog.text


def test_a_sector_with_no_folder_reads_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cover.png").write_bytes(blank_png(9, 9))
    sector = sheets.generate(1, systems=1, setting=False)
    sector.header.cover = "cover.png"
    with pytest.raises(sheets.SheetsError, match="has no folder to be found in"):
        sheets.build(sector, "out")


def test_a_reroll_loses_no_picture_unsaid(run, game):
    update(game, "s01", locked=False)
    update(game, "s01/orbit/1", picture="pictures/clinker.png")
    ada = {"name": "Ada", "system": "s01", "theme": "breakers-yard", "picture": "ada.png"}
    change(game, Add, "person", ada)
    assert "pictures/clinker.png" in run("reroll", game, "Tessaly").output
    assert ada.items() <= data_in(game)["person"][2].items()
    assert "The picture stays: ada.png" in run("reroll", game, "Ada").output


def test_chapters_and_labels_are_edited_and_undone(run, game):
    before = game.read_bytes()
    change(game, Delete, "/chapter/1")
    change(game, Add, "chapter", {"title": "House rules", "text": "# Dice\n\nIn the open."})
    update(game, "/label/1", at=[2, 2])
    sector = sheets.load(game)
    assert [(each.title, each.known) for each in sector.chapters[1:]] == [("House rules", "hidden")]
    assert sector.labels[0].at == (2, 2)
    for _ in range(3):
        run("undo", game)
    assert game.read_bytes() == before
