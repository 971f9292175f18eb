"""What was parsed and checked before is recalled, and that changes no result."""

import random
import tomllib
from pathlib import Path

import pytest

from sheets.store.read import SectorFile, sector_in
from sheets.store.toml.pieces import parse_in_pieces
from sheets.support.errors import SheetsError
from sheets.support.files import parse_toml
from tests.campaigns import NEWEST

LINES = [
    *["[[a]]", "[[b]]"] * 4,
    *("[[a.c]]", "[a.d]", "[a]", "[e]", "[e.f]", "  [[a]]", '[["b"]]', "[[a]] # note", "[[a]] x"),
    *("x = 1", "y = 1979-05-27", "a = [{ x = 1 }]", "a.x = 2", "", "# [[a]]"),
    *('z = """', '"""', 'v = """\n[[a]]\n"""', "w = [\n[[true]]\n]"),
]


def outcome(parse, text):
    try:
        return repr(parse(text, Path("sector.toml")))  # which shows the order of the keys
    except SheetsError as error:
        return str(error)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_text_parses_in_pieces_as_it_does_whole(newline):
    dice = random.Random(1)
    for _ in range(4000):
        text = newline.join(dice.choices(LINES, k=dice.randrange(8)))
        assert outcome(parse_in_pieces, text) == outcome(parse_toml, text), text


def test_no_two_readings_share_anything():
    file = SectorFile("sector.toml", NEWEST.read_bytes())
    for _ in range(3):
        data = parse_in_pieces(file.text, NEWEST)
        assert data == tomllib.loads(file.text)
        data["system"][0]["star"].clear()
        assert sector_in(file).systems[0].stars.pop(0) == sector_in(file).systems[0].stars[0]


@pytest.mark.parametrize(
    ("sound", "wrong"),
    [
        ("rerolls = 1", "rerolls = true"),
        ("rerolls = 1", "rerolls = 1.0"),
        ('notes = "1979-05-27"', "notes = 1979-05-27"),
        ("[house.body.doom]", "[house.body.gloom]"),
    ],
)
def test_a_mistake_is_found_however_like_a_sound_file_it_is(sound, wrong):
    text = """
format = 1
sector = { name = "A", seed = "a", rules = "pulp", grid = "hex", width = 9, height = 9 }
[house.body.doom]
label = "Doom"
symbol = "cinder"
text = "It waits."
[[system]]
name = "Tarn"
at = [1, 1]
rerolls = 1
notes = "1979-05-27"
star = [{ class = "G6" }]
orbit = [{ kind = "doom" }]
"""
    sector_in(SectorFile("sector.toml", text.encode()))
    for _ in range(2):
        with pytest.raises(SheetsError, match="1 mistake"):
            sector_in(SectorFile("sector.toml", text.replace(sound, wrong).encode()))
