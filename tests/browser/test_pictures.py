import base64
import io

import pytest
from PIL import Image

from sheets.layout.chart.pages.standalone import standalone_map
from sheets.render.png import render_png
from sheets.render.svg import render_svg
from sheets.view.sector import view_of
from tests.drawings import THEME, share_unlike
from tests.sectors import rolled

pytestmark = pytest.mark.slow

SCALE = 4


def inline(markup):
    return markup


def through_img(markup):
    return f'<img src="data:image/svg+xml;base64,{base64.b64encode(markup.encode()).decode()}">'


@pytest.mark.parametrize("embed", [inline, through_img])
def test_two_maps_on_one_page_each_look_like_their_png(visit, tmp_path, embed):
    html, expected = '<meta charset="utf-8">', []
    for seed, theme in (("one", THEME["print"]), ("two", THEME["night"])):
        plate = standalone_map(view_of(rolled(seed, size=(18, 20), phenomena=4), "referee"), theme)
        expected.append(Image.open(io.BytesIO(render_png(plate, theme.fonts, SCALE))))
        width, height = expected[-1].size
        size = f"display: block; width: {width}px; height: {height}px"
        html += f"<style>#{seed} > * {{ {size} }}</style>"
        html += f'<div id="{seed}">{embed(render_svg(plate, theme.fonts))}</div>'
    (tmp_path / "post.html").write_text(html, encoding="utf-8")

    shown = visit(tmp_path / "post.html").locator("div > *").all()
    for picture, png in zip(shown, expected, strict=True):
        assert share_unlike(Image.open(io.BytesIO(picture.screenshot())), png) < 0.0001
