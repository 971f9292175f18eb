"""What the Books tab downloads is what the commands write."""

import base64
from pathlib import Path

import pytest

from tests.sampling import sample


def download(window, file, **choices):
    reply = window.call("fetch", {"tab": "books", **choices}, file=file)
    return base64.b64decode(reply["download"]["content"])


@pytest.mark.parametrize(
    ("choices", "file", "command"),
    sample(
        [
            ({"paper": "a5", "theme": "night"}, "referee/booklet.pdf", "--paper a5 --theme night"),
            ({"product": "handout", "edition": "fold"}, "players/handout-folded.pdf", "--fold"),
            ({"product": "leaflet"}, "players/leaflet.pdf", ""),
            (
                {"product": "tonight", "of": ["s01", "s02"]},
                "referee/tonight.pdf",
                "--only s01 --only s02",
            ),
            ({"product": "news", "since": 3}, "players/news.pdf", "--since 3"),
        ],
        few=2,
    ),
)
def test_a_book(window, run, choices, file, command):
    run("build", window.file, "--out", "out", *command.split())
    assert download(window, file, **choices) == Path("out", file).read_bytes()


@pytest.mark.parametrize(
    ("choices", "file", "command"),
    [
        ({"product": "cards", "of": ["n1", "s01/Meridian"]}, "cards.pdf", "card {} n1 Meridian"),
        ({"product": "poster", "paper": "a4"}, "poster.pdf", "map {} --poster --paper a4"),
        ({"product": "tabletop", "pixels": 30}, "tabletop.png", "map {} --vtt 30"),
        ({"product": "map", "format": "svg", "near": "s02"}, "map.svg", "map {} --near s02"),
    ],
)
def test_a_map_or_a_card(window, run, choices, file, command):
    run(*(word.format(window.file) for word in command.split()), "-o", file)
    assert download(window, file, **choices) == Path(file).read_bytes()
    assert "data:image/" in window.call("preview", {"tab": "books", **choices})["text"]


def test_a_chapter_that_was_edited_in_its_own_file_is_printed_afresh(window):
    before = download(window, "players/handout.pdf", product="handout")
    (window.file.parent / "welcome.md").write_text("Other words.")
    assert download(window, "players/handout.pdf", product="handout") != before


def test_the_pilots_guide_is_downloaded_under_its_own_name(window):
    at = {"tab": "books", "product": "handout"}
    reply = window.call("fetch", at, file="players/handout.pdf")
    assert reply["download"]["name"].endswith("-players-pilots-guide.pdf")


def test_a_page_past_the_end_is_the_last(window):
    preview = window.call("preview", {"tab": "books", "product": "leaflet", "page": 99})["text"]
    assert "Page 2 of players/leaflet.pdf" in preview


def test_on_the_site_only_the_footer_offers_the_whole_campaign(window):
    assert "Download the whole campaign" in window.look(tab="books")
    window.campaigns.in_browser = True
    assert "Download the whole campaign" not in window.look(tab="books")
