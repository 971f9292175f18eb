"""What a referee types into the file comes out on the page."""

import re
from xml.etree import ElementTree

import pytest

from tests.campaigns import EVERY_KEY, NEW_SYSTEM, NEWEST, copy_of_campaign
from tests.pdfs import Pdf

AS_TYPED = ["Smith & <Sons>", "x<y", "{{ 7*7 }}", "[red]", "Θάλασσα", "Надежда"]
PAGE_REFERENCE = re.compile(r" p\. \d+")
CONTROLS = r"\u0000\u001b[31m\u0007\u0085\u202e\ufffe"


def books_in(folder):
    return Pdf(folder / "referee" / "booklet.pdf"), Pdf(folder / "players" / "handout.pdf")


def test_renaming_moving_adding_and_deleting_just_work(run, tmp_path):
    text = EVERY_KEY.read_text(encoding="utf-8")
    jorune = text[text.index('id = "s04"') : text.index('id = "s05"')]
    copy_of_campaign(
        tmp_path,
        ('name = "Okro"', 'name = "Port Amity"'),
        ('name = "Meridian"', 'name = "Landfall"'),
        ("at = [4, 5]", "at = [2, 9]"),
        (jorune, ""),
        add=NEW_SYSTEM + '[[system.orbit]]\nkind = "ice-world"\nname = "Rime"\n',
    )
    assert run("build", tmp_path).stderr.count("the route is dropped") == 2
    booklet, handout = books_in(tmp_path)
    assert "A broker on Landfall wants a crate taken to Port Amity" in booklet.text
    assert "Rime" in booklet.text
    assert not any(gone in booklet.text for gone in ("Jorune", "0405"))
    assert all(there in handout.text for there in ("New Hope", "Port Amity", "0209"))


def test_long_and_awkward_notes_print_whole_and_as_typed(run, tmp_path):
    paragraphs = [f"Entry{number} of the log. {'Still no stars. ' * 12}" for number in range(60)]
    log = "\n\n".join(paragraphs)
    copy_of_campaign(
        tmp_path,
        ("Надежда.", f"Надежда.{CONTROLS}\n\n{log}"),
        ('"The tide is artificial."', f'"""{log.replace("Entry", "Secret")}"""'),
    )
    run("build", tmp_path)
    booklet, handout = books_in(tmp_path)
    shown = " ".join(run("show", tmp_path, "Tessaly").stdout.split())
    for text in (booklet.text, handout.text, shown):
        assert all(words in text for words in AS_TYPED)
        assert len(set(re.findall(r"Entry\d+", text))) == 60
    assert len(set(re.findall(r"Secret\d+", booklet.text))) == 60


def test_an_awkward_name_stays_text_in_every_command(run, tmp_path):
    name = "<b>&[red]{{7*7}}"
    copy_of_campaign(tmp_path, ('"Tessaly"', f'"{name}{CONTROLS}"'))
    commands = [("route", "s01", "s02"), ("reveal", "s01", "--as", "charted"), ("advance", 99)]
    for verb, *arguments in [*commands, ("reroll", "s01"), ("show",)]:
        said = run(verb, tmp_path, *arguments).stdout
        assert name in said
        assert all(line.isprintable() for line in said.split("\n"))
    run("build", tmp_path)
    assert all(name in book.text for book in books_in(tmp_path))
    assert ElementTree.parse(tmp_path / "players" / "map.svg").getroot().tag.endswith("svg")


@pytest.mark.parametrize("systems", ["", NEW_SYSTEM * 2], ids=["none", "two in one cell"])
def test_the_least_sectors_build_and_advance(run, tmp_path, systems):
    text = EVERY_KEY.read_text(encoding="utf-8")
    copy_of_campaign(tmp_path, (text[text.index("[[system]]") :], systems))
    run("advance", tmp_path, 3)
    run("build", tmp_path)
    assert all("The Tessaly Reach" in book.text for book in books_in(tmp_path))


def test_the_situation_and_mentions_in_notes_reach_the_right_readers(run, tmp_path):
    run("build", NEWEST, "--out", tmp_path)
    run("blog", NEWEST, "--for", "referee", "--out", tmp_path / "blog")
    booklet, handout = books_in(tmp_path)
    post = (tmp_path / "blog/post.md").read_text(encoding="utf-8")
    for text in (PAGE_REFERENCE.sub("", booklet.text), post):
        assert "The pilots of Tessaly are on strike, and Jorune is paying" in text
        assert "from Okro, and before that from Jorune" in text
    assert "from Okro, and before that from an uncharted place" in handout.text
    assert "on strike" not in handout.text
