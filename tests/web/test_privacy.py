"""The players are sent no secret, and a campaign can reach nothing outside its own folder."""

import base64
import io
import shutil
import zipfile

import pytest

from sheets.store.toml.text import table_text
from tests import leaks
from tests.app import Window, uploaded
from tests.campaigns import NEWEST, update

PICTURE = (NEWEST.parent / "pictures/oriel.png").read_bytes()


def window_on(data, folder):
    (folder / "game").mkdir(parents=True)
    (folder / "game/sector.toml").write_bytes(table_text(data).encode())
    for name in [*leaks.FILES, leaks.OTHER_PICTURE]:
        (folder / "game" / name).parent.mkdir(exist_ok=True)
        (folder / "game" / name).write_bytes(PICTURE)
    return Window(folder / "game/sector.toml")


@pytest.mark.parametrize("seed", range(3))
def test_no_secret_changes_a_byte_of_what_the_players_window_is_sent(tmp_path, seed):
    data = leaks.campaign(seed)
    versions = data, leaks.without_secrets(data), leaks.with_other_secrets(data, seed)
    sent = []
    for number, each in enumerate(versions):
        window = window_on(each, tmp_path / str(number))
        first = window.raw("watch", sender="players")
        known = sorted(window.snapshot.redaction.copies.items(), key=lambda pair: pair[1].id)
        window.call("present", id=known[0][0])
        sent.append((first, window.raw("watch", sender="players")))
    assert b"<svg" in sent[0][0]
    assert sent[0][0] != sent[0][1]
    assert sent[0] == sent[1] == sent[2]


def test_what_is_hidden_cannot_be_shown_and_goes_when_it_is_hidden_again(window):
    assert "know nothing" in window.call("present", id="n2")["error"]
    window.call("present", id="n1")
    assert b"A card of Oriel Vant" in window.raw("watch", sender="players")
    window.do("reveal", id="n1", known="hidden")
    assert b"Oriel" not in window.raw("watch", sender="players")


@pytest.mark.parametrize("call", ["look", "draw", "find", "do", "fetch", "preview", "present"])
def test_the_players_window_can_ask_for_nothing_else(window, call):
    assert window.call(call, sender="players") == {"error": "Waiting for the referee."}


def test_the_players_window_is_not_told_why_a_file_is_broken(window):
    window.file.write_text('format = 2\n[sector]\nsecret = "The duke did it\n')
    assert window.call("watch", sender="players") == {"error": "Waiting for the referee."}


def test_the_players_side_of_the_switch_has_no_secret(window):
    ids = ["", "/key", "/check", "/house", *window.snapshot.branches]
    pages = [window.look(audience="players", open=each) for each in ids]
    pages += [window.look(audience="players", tab=tab) for tab in ("setting", "log", "books")]
    pages += [window.call("draw", {"audience": "players"})["text"]]
    pages += [window.call("find", {"audience": "players"})["text"]]
    text = "".join(pages)
    assert "Oriel Vant" in text
    secrets = ["Jorune", "Bede", "Surveyors", "Sleeper", "The Hush", "quiet word", "Low Door"]
    assert [each for each in secrets if each in text] == []
    assert "data-key" not in text


@pytest.mark.parametrize("name", ["../elsewhere", "game/../../elsewhere", "/elsewhere", "..", "\0"])
def test_a_page_cannot_name_a_path(window, name):
    shutil.copytree(window.file.parent, window.file.parents[2] / "elsewhere")
    assert "no campaign called" in window.look(campaign=name)


@pytest.mark.parametrize(
    "name",
    ["sector.toml", ".sector.toml.history", ".sector.toml.history/index.json", ".sector.toml.lock"],
)
def test_a_link_out_of_the_folder_is_not_followed(window, tmp_path, name):
    outside = tmp_path / "outside"
    window.type("s01", "notes", "So that there is a history.")
    (window.file.parent / name).touch()
    (window.file.parent / name).rename(outside)
    (window.file.parent / name).symlink_to(outside)
    assert "link to somewhere outside" in window.look()


def test_a_theme_or_a_font_outside_the_folder_is_not_read(window, tmp_path):
    (tmp_path / "private.toml").write_text("my password")
    update(window.file, "/print", theme="../../private.toml", font=str(tmp_path / "private.toml"))
    preview = window.call("preview", {"tab": "books", "product": "leaflet"})["text"]
    assert preview.count("is outside the campaign") == 2
    assert "password" not in preview


def test_a_picture_outside_the_folder_is_not_shown(window, tmp_path):
    (tmp_path / "private.png").write_bytes(PICTURE)
    assert "data:image" in window.look(open="n1")
    update(window.file, "n1", picture="../../private.png")
    assert "data:image" not in window.look(open="n1")


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("../../Her Face.PNG", "pictures/her-face.png"),
        ("C:\\Users\\me\\face.png", "pictures/face.png"),
        ("bede.png", "pictures/bede-2.png"),
        ("oriel.png", "pictures/oriel.png"),
    ],
)
def test_an_upload_stays_in_the_folder_and_replaces_nothing(window, name, kept):
    assert window.call("upload", **uploaded(name, PICTURE))["text"] == kept
    assert (window.file.parent / kept).read_bytes() == PICTURE


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("sector.toml", b"", "Choose a JPEG or PNG picture"),
        ("IMG_0412.HEIC", b"", "export it as a JPEG"),
        ("history.pdf", b"", "Copy its words into a chapter"),
        ("face.png", b"<svg/>", "can't be read as a PNG"),
        ("face.png", bytes(2**25 + 1), "over the limit of 32 MB"),
    ],
    ids=["ending", "photograph", "document", "content", "size"],
)
def test_an_unusable_upload_is_refused(window, name, content, words):
    before = set(window.file.parent.rglob("*"))
    assert words in window.call("upload", **uploaded(name, content))["error"]
    assert set(window.file.parent.rglob("*")) == before


def test_an_upload_does_not_follow_a_linked_folder(window, tmp_path):
    (window.file.parent / "pictures").rename(tmp_path / "outside")
    (window.file.parent / "pictures").symlink_to(tmp_path / "outside")
    assert "outside" in window.call("upload", **uploaded("new.png", PICTURE))["error"]


def test_the_blog_is_the_players_unless_the_referees_is_asked_for(window):
    def post(**choices):
        at = {"tab": "books", "product": "blog", **choices}
        content = window.call("fetch", at, file="blog.zip")["download"]["content"]
        return zipfile.ZipFile(io.BytesIO(base64.b64decode(content))).read("post.md").decode()

    assert "Jorune" not in post()
    assert "Jorune" in post(reader="referee")
