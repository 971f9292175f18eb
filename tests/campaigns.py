"""Campaign files for tests, and ways to change them as a referee would."""

import difflib
import shutil
import tomllib
from pathlib import Path

from sheets.actions.edit import Update
from sheets.actions.undo import Redo, Undo
from sheets.disk.campaign import change_campaign
from sheets.model.records import FIRST_FORMAT, NEWEST_FORMAT
from sheets.store.serialise import sector_text

FIXTURES = {
    number: Path(__file__).parent / "formats" / f"format-{number}.toml"
    for number in range(FIRST_FORMAT, NEWEST_FORMAT + 1)
}
EVERY_KEY = FIXTURES[FIRST_FORMAT]  # of that format
NEWEST = FIXTURES[NEWEST_FORMAT]

NEW_SYSTEM = """
[[system]]
name = "New Hope"
at = [20, 2]
star = [{ kind = "main-sequence", class = "G6" }]
"""


def copy_of_campaign(folder, *replacements, add="", source=EVERY_KEY):
    """The campaign that uses every key, with each (old, new) replaced, and text at its foot."""
    text = source.read_text(encoding="utf-8")
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / "sector.toml"
    file.write_bytes((text + add).encode())
    return file


def campaign_in_play(folder, *replacements, add=""):
    """The newest campaign, with its party resting at Tessaly, at a day to the cell."""
    trip = NEWEST.read_text(encoding="utf-8").partition("at = [4, 5]\n")[2].partition("\n\n")[0]
    resting = (trip, "")
    usual_pace = ("pace = 2\njump = 9\n", "")
    return copy_of_campaign(folder, resting, usual_pace, *replacements, add=add, source=NEWEST)


def with_pictures(file):
    """Puts the newest campaign's own files beside a copy of it, so that it can be printed."""
    shutil.copytree(NEWEST.parent, file.parent, dirs_exist_ok=True)
    return file


def change(file, request, *arguments, **options):
    return change_campaign(file, lambda as_read: request(as_read, *arguments, **options))


def update(file, record_id, **values):
    return change(file, Update, record_id, values)


def data_in(file):
    return tomllib.loads(file.read_text(encoding="utf-8-sig"))


def named(tables, name):
    return next(table for table in tables if table["name"] == name)


def lines_changed(before, after):
    """The lines that went, and the lines that came."""
    changes = list(difflib.ndiff(before.splitlines(), after.splitlines()))
    return tuple([line[2:] for line in changes if line.startswith(sign)] for sign in "-+")


def saved(folder, sector):
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / "sector.toml"
    file.write_bytes(sector_text(sector).encode())
    return file


def said(response):
    return " ".join(notice.text for notice in response.notices)


def comments_in(text):
    return [line for line in text.splitlines() if line.lstrip().startswith("#")]


def one_step(file, request, *arguments, **options):
    """Makes a change, having seen that it keeps the comments and that one undo takes it back."""
    before = file.read_bytes()
    response = change(file, request, *arguments, **options)
    after = file.read_bytes()
    assert comments_in(after.decode()) == comments_in(before.decode())
    change(file, Undo)
    assert file.read_bytes() == before != after
    change(file, Redo)
    return response
