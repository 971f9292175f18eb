import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

import sheets
from tests.campaigns import copy_of_campaign
from tests.drawings import share_unlike
from tests.layout.chart.charts import sector_with, sun
from tests.pdfs import Pdf
from tests.sampling import sample
from tests.sectors import rolled

MM = 72 / 25.4
LAYER = "{http://www.inkscape.org/namespaces/inkscape}label"


@pytest.fixture
def game(tmp_path):
    return sheets.save(rolled("maps"), tmp_path / "game")


def svg(name):
    return ElementTree.parse(name).getroot()


def lettering_in(name):
    return {each.get("aria-label") for each in svg(name).iter()} - {None}


def test_a_map_is_for_players_unless_the_referee_asks(run):
    sheets.save(sector_with(sun("Abel", (3, 3)), sun("Nod", (9, 9), known="hidden")), "game")
    assert "safe to give away" in run("map", "game", "-o", "theirs.svg").stdout
    assert "secrets" in run("map", "game", "-o", "mine.svg", "--for", "referee").stdout
    assert {"Abel", "[Nod]"} & lettering_in("theirs.svg") == {"Abel"}
    assert {"Abel", "[Nod]"} <= lettering_in("mine.svg")


@pytest.mark.parametrize("paper", sample(["a4", "letter", "a5", "half-letter"]))
def test_a_square_measures_five_millimetres_on_any_paper(run, game, paper):
    run("map", game, "-o", "map.pdf", "--paper", paper)
    pdf = Pdf(Path("map.pdf"))
    numbers = [each for each in pdf.words(len(pdf)) if re.fullmatch(r"\d\d", each.text.strip())]
    leftmost = min(each.bounds[0] for each in numbers)
    rows = sorted(each.bounds[1] for each in numbers if each.bounds[0] < leftmost + 3)
    assert len(rows) >= 15
    assert [b - a for a, b in pairwise(rows)] == pytest.approx([5 * MM] * (len(rows) - 1), abs=0.15)
    assert (len(pdf) == 1) == (paper in ("a4", "letter"))
    assert pdf.faults() == []


@pytest.mark.slow
def test_a_dense_hex_sector_gets_a_page_for_each_subsector(run):
    sector = rolled(grid="hex", size=(32, 40), systems=440, phenomena=0)
    run("map", sheets.save(sector, "game"), "-o", "atlas.pdf", "--for", "referee")
    pdf = Pdf(Path("atlas.pdf"))
    assert len(pdf) == 1 + 16
    assert "0911–1620" in pdf.pages[6]
    for system in sector.systems:
        column, row = system.at
        page = pdf.pages[1 + (row - 1) // 10 * 4 + (column - 1) // 8].casefold()
        assert all(word in page for word in system.name.casefold().split()), system.name
    assert pdf.faults() == []


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_crop_reads_on_a_phone(run, grid):
    sector = rolled("crop", grid=grid)
    centre = min(sector.systems, key=lambda each: sector.grid.distance(each.at, (18, 20)))
    game = sheets.save(sector, "game")
    run("map", game, "-o", "crop.svg", "--near", centre.name, "--within", 7, "--live-text")
    crop = svg("crop.svg")
    pixels = 375 / float(crop.get("viewBox").split()[2])
    texts = list(crop.iterfind(".//{*}text"))
    assert min(float(each.get("font-size")) for each in texts) * pixels >= 8
    said = " ".join(each.text for each in texts).casefold()
    for system in sector.systems:
        if sector.grid.distance(system.at, centre.at) <= 7:
            assert all(word in said for word in system.name.casefold().split())
    far = max(sector.systems, key=lambda each: sector.grid.distance(each.at, centre.at))
    assert far.name.casefold() not in said


@pytest.mark.parametrize(
    "layer", ["title", "legend", "coordinates", "grid", "phenomena", "routes", "names"]
)
def test_a_layer_can_be_left_out(run, tmp_path, layer):
    game = copy_of_campaign(tmp_path / "game")
    run("map", game, "-o", "all.svg")
    run("map", game, "-o", "less.svg", "--without", layer.upper())
    before, after = ({each.get(LAYER) for each in svg(name)} for name in ("all.svg", "less.svg"))
    gone = {layer, "tints", "links"} if layer == "phenomena" else {layer}
    assert layer in before
    assert after == before - gone


def test_one_systems_orbits(run):
    sector = rolled("orbits", rules="pulp", systems=10)
    system = max(sector.systems, key=lambda each: len(each.orbits))
    game = sheets.save(sector, "game")
    run("map", game, "-o", "orbits.svg", "--system", system.name.upper(), "--for", "referee")
    assert system.name in svg("orbits.svg").findtext("{*}title")
    assert {str(number + 1) for number in range(len(system.orbits))} <= lettering_in("orbits.svg")


def test_a_tabletop_image_has_its_stars_in_the_middle_of_exact_squares(run):
    cells = [(1, 1), (19, 7), (36, 40)]
    game = sheets.save(sector_with(*(sun(f"Sun {at[0]}", at) for at in cells)), "game")
    bare = ("--without", "grid", "--without", "names", "--theme", "mono")
    said = run("map", game, "-o", "table.png", "--vtt", 37, *bare).stdout
    image = Image.open("table.png").convert("L")
    assert image.size == (36 * 37, 40 * 37)
    for column, row in cells:
        square = ((column - 1) * 37, (row - 1) * 37, column * 37, row * 37)
        left, top, right, bottom = ImageChops.invert(image.crop(square)).getbbox()
        assert (left + right, top + bottom) == pytest.approx((37, 37), abs=1)
        image.paste(255, square)
    assert image.getextrema() == (255, 255)
    assert "page 36 × 40 cells" in said
    assert "scene 1332 × 1480 px" in said
    assert "grid size 37 px" in said
    assert "measurement Euclidean" in said
    assert "diagonals Exact" in said


def test_a_tabletop_grid_does_not_drift(run):
    game = sheets.save(sector_with(sun("Abel", (1, 1))), "game")
    run("map", game, "-o", "table.png", "--vtt", 70)
    image = Image.open("table.png").convert("L")
    ruled = {x for x in range(2, image.width - 2) if image.getpixel((x, 385)) < 250}
    assert {round(x / 70) for x in ruled} == set(range(1, 36))
    assert {x % 70 for x in ruled} <= {68, 69, 0, 1}


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_players_and_the_referees_tabletops_line_up(run, grid):
    hidden = [
        sun(f"Nod {x} {y}", (x, y), known="hidden") for x in range(13, 21) for y in range(1, 9)
    ]
    game = sheets.save(sector_with(sun("Abel", (3, 3)), *hidden, size=(20, 8), grid=grid), "game")
    images = []
    for audience in ("players", "referee"):
        options = ("--for", audience, "--without", "names", "--without", "grid", "--theme", "mono")
        said = run("map", game, "-o", f"{audience}.png", "--vtt", 70, *options).stdout
        assert ("Jumpgate" in said) == (grid == "hex")
        images.append(ImageChops.invert(Image.open(f"{audience}.png").convert("L")))
    assert images[0].size == images[1].size
    theirs, mine = (each.crop((0, 0, 400, 400)).getbbox() for each in images)
    assert theirs[0] + theirs[2] == pytest.approx(mine[0] + mine[2], abs=2)
    assert theirs[1] + theirs[3] == pytest.approx(mine[1] + mine[3], abs=2)


def test_a_tabletop_warns_of_too_many_pixels_and_too_few(run):
    game = sheets.save(sector_with(sun("Abel", (3, 3)), size=(60, 4)), "game")
    assert "Use --vtt 68 or less" in run("map", game, "-o", "a.png", "--vtt", 70).stderr
    assert run("map", game, "-o", "a.png", "--vtt", 68).stderr == ""
    said = run("map", game, "-o", "a.png", "--vtt", 10).stderr
    assert "too small to read" in said
    assert "Foundry has no grid under 20 pixels" in said
    assert "over the limit" in run("map", game, "-o", "b.png", "--vtt", 2000, status=1).stderr
    assert not Path("b.png").exists()


def test_a_poster_has_a_key_and_sheets_that_repeat_ten_millimetres(run, game):
    said = run("map", game, "-o", "wall.pdf", "--poster").stdout
    columns, rows = map(int, re.search(r"(\d+) × (\d+) sheets", said).groups())
    pdf = Pdf(Path("wall.pdf"))
    assert len(pdf) == 1 + columns * rows > 4
    assert "assemblykey" in pdf.pages[0].casefold().replace(" ", "")
    assert dict(pdf.links())["B2"] == pdf.bookmarks()["Sheet B2"] == 1 + columns + 2
    assert pdf.faults() == []

    # At ten pixels to the millimetre, with a margin of 13 mm.
    left, right = (pdf.document[n].render(scale=10 / MM).to_pil() for n in (1, 2))
    repeated = left.crop((1870, 130, 1970, 2840))
    assert share_unlike(repeated, right.crop((130, 130, 230, 2840))) < 0.001
    assert share_unlike(repeated, right.crop((140, 130, 240, 2840))) > 0.01


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-o map.jpg", "must end in .svg, .png or .pdf"),
        ("-o map.svg --vtt 70", "--vtt is for a .png file. Try -o map.png."),
        ("-o map.png --poster", "--poster is for a .pdf file"),
        ("-o map.svg --within 3", "--within needs --near"),
        ("-o map.svg --system Abel --near Abel", "--near can't go with it"),
        ("-o map.svg --near Able", "Abel"),
        ("-o map.svg --near Nod", "Nod"),
    ],
)
def test_a_mistake_gets_a_message_and_no_file(run, options, message):
    game = sheets.save(sector_with(sun("Abel", (3, 3)), sun("Nod", (9, 9), known="hidden")), "game")
    status = 2 if message not in ("Abel", "Nod") else 1
    assert message in run("map", game, *options.split(), status=status).stderr
    assert list(Path().glob("map.*")) == []
