import io
import re
from functools import cache
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

import sheets
from sheets.documents.maps import diagram_plate
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.layout.scene import Circle, Paint, Scene, Symbol
from sheets.render.png import render_png
from sheets.render.svg import render_svg
from sheets.view.sector import view_of
from tests.drawings import THEME, share_unlike
from tests.layout.chart.charts import sector_with, sun
from tests.sampling import sample
from tests.sectors import rolled

DRAWN_EVERYWHERE = {"svg", "title", "desc", "defs", "g", "path", "circle", "use", "clipPath"}
ODD_NAMES = ["Smith & <Sons>", "x<y", "{{ 7*7 }}", "]]> <!--", "Ηλέκτρα Мир", "a />b"]


@cache
def default_map(seed="svg", audience="players"):
    return sheets.map_svg(rolled(seed), audience=audience)


def ids_in(markup):
    return re.findall(r' id="([^"]+)"', markup)


def by_resvg(scene, theme, size):
    # Given millimetres, resvg would round the size to whole pixels before it enlarged it.
    markup = render_svg(scene, theme.fonts)
    markup = re.sub('height="[0-9.]+mm"', f'height="{size[1]}"', markup, count=1)
    markup = re.sub('width="[0-9.]+mm"', f'width="{size[0]}"', markup, count=1)
    png = resvg_py.svg_to_bytes(svg_string=markup, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png)))


def test_a_map_needs_nothing_but_itself():
    markup = default_map()
    root = ElementTree.fromstring(markup.encode())
    assert markup.startswith('<?xml version="1.0" encoding="UTF-8"?>')
    width, height = map(float, root.get("viewBox").split()[2:])
    millimetres = [float(root.get(side).removesuffix("mm")) for side in ("width", "height")]
    assert millimetres == pytest.approx([width * 25.4 / 72, height * 25.4 / 72], abs=0.01)
    assert rolled("svg").header.name in root.findtext("{*}title")
    assert root.findtext("{*}desc").startswith("A star map of")
    assert {each.tag.partition("}")[2] for each in root.iter()} <= DRAWN_EVERYWHERE

    ids = ids_in(markup)
    references = {*re.findall(r'href="([^"]*)"', markup), *re.findall(r"url\((.*?)\)", markup)}
    assert len(ids) == len(set(ids))
    assert references
    assert references <= {f"#{each}" for each in ids}


def test_the_ids_of_two_maps_do_not_clash():
    maps = [default_map(), default_map("other"), default_map(audience="referee")]
    ids = [each for markup in maps for each in ids_in(markup)]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("seed", sample(range(10), few=2))
def test_a_default_map_is_under_300_kilobytes(seed):
    assert len(default_map(seed, "referee").encode()) < 300_000


@pytest.mark.parametrize("live_text", [False, True])
def test_names_stay_text(live_text):
    suns = [sun(name, (10, 5 * row)) for row, name in enumerate([*ODD_NAMES, "Bell\x07\x00"], 1)]
    theme = THEME["print"]
    plate = standalone_map(view_of(sector_with(*suns), "players"), theme)
    root = ElementTree.fromstring(render_svg(plate, theme.fonts, live_text=live_text).encode())
    said = {each.text if live_text else each.get("aria-label") for each in root.iter()}
    assert said >= {*ODD_NAMES, "Bell"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "grid"), [("print", "square"), ("mono", "square"), ("night", "hex")]
)
def test_resvg_without_fonts_draws_what_the_pdf_does(theme, grid):
    theme = THEME[theme]
    view = view_of(rolled("pixels", rules="pulp", grid=grid, size=(18, 20), phenomena=5), "referee")
    richest = max(view.systems, key=lambda each: len(each.bodies))
    for scene in (standalone_map(view, theme), diagram_plate(view, richest, theme)):
        from_pdf = Image.open(io.BytesIO(render_png(scene, theme.fonts, 4)))
        assert share_unlike(by_resvg(scene, theme, from_pdf.size), from_pdf) < 0.0001

        untitled = scene._replace(nodes=[node for node in scene.nodes if node.layer != "title"])
        assert share_unlike(by_resvg(untitled, theme, from_pdf.size), from_pdf) > 0.001


def test_the_last_digits_of_a_number_change_no_id():
    def drawn(radius):
        dot = Circle(5, 5, radius, Paint(fill="#000000"))
        return render_svg(Scene(10, 10, [Symbol(0, 0, (dot,))]), THEME["print"].fonts)

    assert drawn(0.1 + 0.2) == drawn(0.3)
    assert drawn(0.305 - 1e-15) == drawn(0.305 + 1e-15)
    assert ids_in(drawn(0.4)) != ids_in(drawn(0.3))
