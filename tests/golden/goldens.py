"""The pages, maps and diagrams that have a stored picture, and how to compare one with it."""

import shlex
from pathlib import Path
from typing import NamedTuple

import resvg_py
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageFilter

from sheets.cli.main import cli
from tests.campaigns import EVERY_KEY, NEWEST
from tests.pdfs import Pdf

PICTURES = Path(__file__).with_name("pictures")
FRONTIER = Path(__file__).with_name("sectors") / "frontier.toml"  # A4, squares, print
PULP = Path(__file__).with_name("sectors") / "pulp.toml"  # A5, hexes, night
POWERS = Path(__file__).with_name("sectors") / "powers.toml"  # squares, print
HEX_POWERS = Path(__file__).with_name("sectors") / "hex-powers.toml"  # mono
PROFILES = Path(__file__).with_name("sectors") / "profiles.toml"  # two subsectors

BOOKLET, HANDOUT = "referee/booklet.pdf", "players/handout.pdf"

# Renderers smooth edges differently, so a pixel counts only if it differs well after a blur.
_BLUR = ImageFilter.GaussianBlur(1)
_LEVELS = 28  # of 255
TOLERANCE = 8  # such pixels in a picture; one short word has more


class Golden(NamedTuple):
    sector: Path
    file: str
    bookmark: str = ""  # of the page; without one, the first page
    command: str = "build"
    onward: int = 0  # pages after that one


GOLDENS = {
    "cover": Golden(FRONTIER, BOOKLET),
    "contents": Golden(FRONTIER, BOOKLET, "Contents"),
    "map-page": Golden(FRONTIER, BOOKLET, "Sector map"),
    "settled": Golden(FRONTIER, BOOKLET, "Settled systems"),
    "sheets": Golden(FRONTIER, BOOKLET, "Other systems"),
    "empty-stars": Golden(FRONTIER, BOOKLET, "Empty stars"),
    "phenomena": Golden(FRONTIER, BOOKLET, "Phenomena"),
    "rumours": Golden(FRONTIER, BOOKLET, "Rumours"),
    "index": Golden(FRONTIER, BOOKLET, "Index"),
    "reference": Golden(FRONTIER, BOOKLET, "Reference"),
    "screen": Golden(NEWEST, BOOKLET, "The screen"),
    "guide-cover": Golden(FRONTIER, HANDOUT),
    "gazetteer": Golden(FRONTIER, HANDOUT, "Gazetteer"),
    "who-lives-where": Golden(NEWEST, HANDOUT, "Who lives where"),
    "leaflet": Golden(NEWEST, "players/leaflet.pdf", onward=1),
    "narrow-sheet": Golden(PULP, BOOKLET, "0214 Zaranth"),
    "typed-sheet": Golden(EVERY_KEY, BOOKLET, "0405 Tessaly"),
    "typed-sheet-for-players": Golden(EVERY_KEY, HANDOUT, "0405 Tessaly"),
    "situation": Golden(NEWEST, BOOKLET, "The situation"),
    "own-chapter": Golden(NEWEST, BOOKLET, "Welcome aboard"),
    "port": Golden(NEWEST, BOOKLET, "0405 Tessaly"),
    "port-for-players": Golden(NEWEST, HANDOUT, "0405 Tessaly"),
    "hex-map": Golden(PULP, "referee/map.svg"),
    "mono-map": Golden(EVERY_KEY, "players/map.svg"),
    "crop": Golden(FRONTIER, "crop.svg", command="map --near Anthem --within 6"),
    "borders": Golden(POWERS, "all.svg", command="map --for referee"),
    "night-borders": Golden(POWERS, "night.svg", command="map --theme night --near s20 --within 9"),
    "hex-borders": Golden(HEX_POWERS, "all.svg", command="map --for referee"),
    "subsector": Golden(PROFILES, HANDOUT, "Cinder Gap"),
    "subsector-worlds": Golden(PROFILES, HANDOUT, "Cinder Gap", onward=1),
    "profile-key": Golden(PROFILES, HANDOUT, "Reading the map"),
    "mono-profiles": Golden(
        PROFILES, "crop.svg", command="map --theme mono --near 0906 --within 3"
    ),
    "diagram": Golden(FRONTIER, "orbits.svg", command="map --system Longmarch"),
    "pulp-diagram": Golden(PULP, "orbits.svg", command="map --system Zaranth --for referee"),
}


def drawn(golden, workspace):
    """The picture as the program draws it now. Pages of one book share its build."""
    verb, *options = shlex.split(golden.command)
    folder = workspace / golden.sector.stem
    file = folder / golden.file
    if not file.exists():
        out = folder if verb == "build" else file
        arguments = [verb, str(golden.sector), "--out", str(out), *options]
        result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
    return _svg_picture(file) if file.suffix == ".svg" else _page_picture(file, golden)


def stored(name):
    with Image.open(PICTURES / f"{name}.png") as picture:
        return picture.convert("RGB")


def pixels_unlike(one, other):
    if one.size != other.size:
        return one.width * one.height
    red, green, blue = ImageChops.difference(one.filter(_BLUR), other.filter(_BLUR)).split()
    greatest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return sum(greatest.histogram()[_LEVELS:])


def _page_picture(file, golden):
    pdf = Pdf(file)
    start = pdf.bookmarks()[golden.bookmark] if golden.bookmark else 1
    page = pdf.document[start - 1 + golden.onward]
    return page.render(scale=1.25).to_pil().convert("RGB")


def _svg_picture(file):
    png = file.with_suffix(".png")
    png.write_bytes(resvg_py.svg_to_bytes(svg_path=str(file), skip_system_fonts=True, dpi=90))
    with Image.open(png) as picture:
        return picture.convert("RGB")
