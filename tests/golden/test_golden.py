"""Pages look as their stored pictures do. `pytest tests/golden --refresh` stores them afresh."""

import importlib

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from tests.golden.goldens import GOLDENS, PICTURES, TOLERANCE, drawn, pixels_unlike, stored


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return tmp_path_factory.mktemp("golden")


@pytest.mark.parametrize("name", GOLDENS)
def test_it_looks_as_it_did(name, workspace, request):
    picture, file = drawn(GOLDENS[name], workspace), PICTURES / f"{name}.png"
    # A picture that still passes is left alone, so that a refresh shows only what has changed.
    if file.exists() and pixels_unlike(picture, stored(name)) <= TOLERANCE:
        return
    if request.config.getoption("--refresh"):
        picture.save(file, optimize=True)
        return
    picture.save(workspace / file.name)
    ImageChops.difference(picture, stored(name)).save(workspace / f"{name}-difference.png")
    pytest.fail(f"Compare {workspace / file.name} with {file}. If it is right, use --refresh.")


def test_every_stored_picture_is_in_use():
    assert {file.stem for file in PICTURES.iterdir()} == GOLDENS.keys()


def without_ink(scene):
    """It keeps its room, so nothing else on the page moves."""
    return scene._replace(nodes=[])


def without_rows(table):
    return replace(table, rows=[])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "module", "function", "spoil"),
    [
        ("sheets", "sheets.layout.book.chapters.figures", "orbit_diagram", without_ink),
        ("sheets", "sheets.layout.book.chapters.figures", "locator", without_ink),
        ("settled", "sheets.layout.book.chapters.systems.port_sheet", "orbit_table", without_rows),
        ("map-page", "sheets.layout.chart.chart", "legend", without_ink),
        ("hex-map", "sheets.layout.chart.chart", "legend", without_ink),
    ],
)
def test_a_missing_part_is_noticed(name, module, function, spoil, tmp_path, monkeypatch):
    owner = importlib.import_module(module)
    real = getattr(owner, function)
    monkeypatch.setattr(owner, function, lambda *args, **more: spoil(real(*args, **more)))
    assert pixels_unlike(drawn(GOLDENS[name], tmp_path), stored(name)) > TOLERANCE


def test_one_wrong_word_is_noticed(tmp_path):
    golden = GOLDENS["typed-sheet"]
    edited = tmp_path / "edited.toml"
    edited.write_bytes(golden.sector.read_bytes().replace(b"fresh fruit", b"fresh"))
    picture = drawn(golden._replace(sector=edited), tmp_path)
    assert pixels_unlike(picture, stored("typed-sheet")) > TOLERANCE
