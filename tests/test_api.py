import inspect
from pathlib import Path

import pytest

import sheets
from tests.campaigns import EVERY_KEY, copy_of_campaign


def test_the_public_names():
    assert sheets.__all__ == [
        "Sector",
        "SheetsError",
        "build",
        "generate",
        "load",
        "map_svg",
        "save",
    ]


def test_the_functions_make_what_the_command_makes(run):
    run("new", "by-command", "--seed", "41", "--rules", "pulp", "--systems", 6)
    sector = sheets.generate(41, rules="pulp", systems=6)
    assert sector.factions
    written = [sheets.save(sector, "by-api"), *sheets.build(sector, "by-api")]
    assert len(written) == 6
    for path in written:
        assert path.read_bytes() == Path("by-command", path.relative_to("by-api")).read_bytes()
    assert sheets.load("by-api") == sector
    assert sheets.map_svg(sector).encode() == Path("by-api/players/map.svg").read_bytes()


def test_a_change_made_by_a_program_is_checked(tmp_path):
    sector = sheets.generate("api", systems=3)
    sector.systems[0].stars[0].kind = "main-sequense"
    for use in (sheets.save, sheets.build):
        with pytest.raises(sheets.SheetsError, match="main-sequence"):
            use(sector, tmp_path)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda sector: sheets.generate(rules="space-opera"),
        lambda sector: sheets.generate(size=(0, 5)),
        lambda sector: sheets.generate(tone="grim"),
        lambda sector: sheets.generate(factions=3, setting=False),
        lambda sector: sheets.load("nowhere"),
        lambda sector: sheets.build(sector, "out", paper="a3"),
        lambda sector: sheets.map_svg(sector, audience="everyone"),
        lambda sector: sheets.map_svg(sector, theme="sepia"),
    ],
)
def test_mistakes_raise_the_one_error(run, mistake):
    with pytest.raises(sheets.SheetsError):
        mistake(sheets.generate("api", systems=2))


SOUND_ARGUMENTS = {
    sheets.generate: {"systems": 1},
    sheets.load: {"path": EVERY_KEY},
    sheets.save: {"sector": sheets.load(EVERY_KEY), "path": "game"},
    sheets.build: {"sector": sheets.load(EVERY_KEY), "folder": "game"},
    sheets.map_svg: {"sector": sheets.load(EVERY_KEY)},
}
TAKE_ANYTHING = ("seed", "force")


@pytest.mark.parametrize("function", SOUND_ARGUMENTS, ids=lambda function: function.__name__)
def test_any_argument_of_a_wrong_type_raises_the_one_error_and_is_named(run, function):
    for name in inspect.signature(function).parameters.keys() - TAKE_ANYTHING:
        for wrong in (2.5, b"36x40", ["36", "40"], {"a": 1}, object(), "\0"):
            with pytest.raises(sheets.SheetsError, match=name):
                function(**SOUND_ARGUMENTS[function] | {name: wrong})
    assert list(Path().iterdir()) == []


def test_a_theme_file_is_found_beside_the_sector_file(run):
    sector = sheets.generate("api", systems=2)
    sector.printing.theme = "mine.toml"
    sheets.save(sector, "game")
    Path("game/mine.toml").write_text('[page]\naccent = "#123456"')
    assert "#123456" in sheets.map_svg(sheets.load("game"))


def test_a_warning_is_logged_even_beside_a_mistake(tmp_path, caplog):
    file = copy_of_campaign(tmp_path, ("tilt = 19", "tilt = -1"), ('to = "s02"', 'to = "s22"'))
    with pytest.raises(sheets.SheetsError, match="tilt = -1"):
        sheets.load(file)
    assert [(each.name, "s22" in each.message) for each in caplog.records] == [("sheets", True)]
