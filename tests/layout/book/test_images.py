"""Users' pictures, from the bytes of a file to the pixels of a PDF and an SVG."""

import io
import random
from contextlib import suppress

import pytest
import resvg_py
from PIL import Image as Pillow
from PIL import PngImagePlugin

from sheets import load
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.pictures import picture_figure, whole_picture_figure
from sheets.layout.book.paper import PAPERS
from sheets.layout.scene import Bitmap
from sheets.render.png import render_png
from sheets.render.svg import render_svg
from sheets.support.errors import UnusableFileError
from sheets.support.pictures import read_picture
from sheets.view.sector import view_of
from tests.campaigns import EVERY_KEY
from tests.drawings import THEME
from tests.layout.book.pages import blank_png, body_of, book_of, image_file, pdf_of
from tests.layout.book.picture_files import BLUE, FILES, RED, flag

LARGEST = 2400, 2400
CONTEXT = Context(view_of(load(EVERY_KEY), "referee"), THEME["print"], PAPERS["a5"], ())


def figure(data, alt):
    return whole_picture_figure(CONTEXT, read_picture(data, LARGEST), alt)


def by_pdf(scene, fonts):
    return render_png(scene, fonts, 1)


def by_svg(scene, fonts):
    markup = render_svg(scene, fonts)
    return bytes(resvg_py.svg_to_bytes(svg_string=markup, background="white", dpi=72))


def placed(book):
    [(box, x, y)] = (
        (node.box, x, y) for node, x, y, _ in body_of(book.page(1)) if isinstance(node, Bitmap)
    )
    return box._replace(
        left=box.left + x, top=box.top + y, right=box.right + x, bottom=box.bottom + y
    )


@pytest.mark.parametrize("render", [by_pdf, by_svg])
@pytest.mark.parametrize("name", FILES)
def test_a_picture_prints_upright_and_in_its_colours(name, render):
    make, corner, field = FILES[name]
    book = book_of(figure(make(), "A flag"))
    box = placed(book)
    page = Pillow.open(io.BytesIO(render(book.page(1), book.theme.fonts))).convert("RGB")
    assert (box.width, box.height) == pytest.approx((100, 50))
    for across, down, colour in [(0.25, 0.25, corner), (0.75, 0.25, field), (0.25, 0.75, field)]:
        pixel = page.getpixel((box.left + box.width * across, box.top + box.height * down))
        assert pixel == pytest.approx(colour, abs=12)


@pytest.mark.parametrize("size", [(4000, 1000), (1000, 4000)])
def test_a_large_picture_shrinks_to_the_page_and_keeps_its_shape(size):
    book = book_of(figure(blank_png(*size), "Blank"))
    box, area = placed(book), book.paper.text_area(1)
    assert box.width / box.height == pytest.approx(size[0] / size[1])
    assert box.centre[0] == pytest.approx(area.centre[0])
    assert max(box.width / area.width, box.height / area.height / 0.55) == pytest.approx(1)


@pytest.mark.parametrize("render", [by_pdf, by_svg])
def test_a_portrait_fills_its_square_with_the_middle_of_the_picture(render):
    wide = Pillow.new("RGB", (300, 100), RED)
    wide.paste(BLUE, (90, 0, 210, 100))
    picture = read_picture(image_file(wide), LARGEST)
    book = book_of(picture_figure(CONTEXT, picture, "A face", "person-picture"))
    page = Pillow.open(io.BytesIO(render(book.page(1), book.theme.fonts))).convert("RGB")
    counts = {colour: count for count, colour in page.getcolors(10**5)}
    assert counts[BLUE] == pytest.approx(placed(book).height ** 2, rel=0.1)
    assert RED not in counts


def test_a_jpeg_is_stored_once_and_as_a_jpeg(tmp_path):
    data = image_file(flag(), "JPEG")
    pdf = pdf_of(book_of(figure(data, "A flag"), figure(data, "The same")), tmp_path)
    stored = pdf.reader.pages[0]["/Resources"]["/XObject"].values()
    assert [each.get_object().get_data() for each in stored] == [read_picture(data, LARGEST).data]


def test_an_svg_carries_the_alt_text():
    book = book_of(figure(blank_png(9, 9), "Smith & Sons"))
    assert 'aria-label="Smith &amp; Sons"' in render_svg(book.page(1), book.theme.fonts)


@pytest.mark.parametrize(
    "data", [b"", b"not a picture", image_file(flag(), "GIF"), image_file(flag())[:90]]
)
def test_a_file_that_is_no_picture_is_refused(data):
    with pytest.raises(UnusableFileError, match="can't be read as a PNG or a JPEG"):
        read_picture(data, LARGEST)


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_read_or_refused(name):
    dice, whole = random.Random(name), FILES[name][0]()
    for _ in range(30):
        data = bytearray(whole)
        data[dice.randrange(len(data))] = dice.randrange(256)
        with suppress(UnusableFileError):
            picture = read_picture(bytes(data), LARGEST)
            assert Pillow.open(io.BytesIO(picture.data)).mode in ("L", "RGB", "RGBA")


def test_nothing_but_pixels_is_kept():
    exif, chunks = Pillow.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E] = "The traitor"
    chunks.add_text("Comment", "The traitor", zip=True)
    shared = {"exif": exif, "dpi": (300, 300)}
    extras = {"PNG": {"pnginfo": chunks}, "JPEG": {"comment": "The traitor", "xmp": b"The traitor"}}
    for kind, extra in extras.items():
        telling = image_file(flag(), kind, **shared, **extra) + b"The traitor"
        assert read_picture(telling, LARGEST) == read_picture(image_file(flag(), kind), LARGEST)


def test_what_was_rubbed_out_is_gone():
    rubbed_out = [image_file(flag("RGBA", (*colour, 0))) for colour in (RED, BLUE)]
    assert len({read_picture(data, LARGEST) for data in rubbed_out}) == 1
