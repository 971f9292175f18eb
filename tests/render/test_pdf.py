"""Pictures, colours and the file itself, for the screen, the press and the bindery."""

import io

import pypdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageCms

from sheets.layout import shapes
from sheets.layout.scene import Bitmap, Box, Fade, Group, Paint, Path, Scene, Tag, Text
from sheets.render.pdf import render_pdf
from sheets.render.png import render_png
from sheets.render.svg import render_svg
from tests.drawings import THEME
from tests.layout.book.pages import image_file

FONTS = THEME["print"].fonts
PAGE = Box(0, 0, 100, 100)
RED, WHITE = (200, 40, 40), (255, 255, 255)


def pdf_of(*nodes, pages=1, **options):
    return render_pdf([Scene(100, 100, nodes)] * pages, FONTS, title="Pictures", **options)


def reader_of(content):
    return pypdf.PdfReader(io.BytesIO(content), strict=True)


def bitmap(image, kind="PNG", **options):
    return Bitmap(PAGE, image_file(image, kind), f"image/{kind.lower()}", **options)


def images_in(content):
    pages = reader_of(content).pages
    used = {each.idnum: each for page in pages for each in page["/Resources"]["/XObject"].values()}
    return [each.get_object() for each in used.values()]


def middle_of(content):
    page = pypdfium2.PdfDocument(content)[0].render().to_pil().convert("RGB")
    return page.getpixel((page.width // 2, page.height // 2))


def test_a_jpeg_on_several_pages_is_stored_once_and_as_it_came():
    photo = bitmap(Image.new("RGB", (40, 40), RED), "JPEG")
    content = pdf_of(photo, photo, pages=3)
    assert len(images_in(content)) == content.count(photo.data) == 1


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_the_press_gets_a_picture_in_inks_that_look_like_it(kind):
    content = pdf_of(bitmap(Image.new("RGB", (40, 40), RED), kind), press=True)
    assert [image["/ColorSpace"] for image in images_in(content)] == ["/DeviceCMYK"]
    assert middle_of(content) == pytest.approx(RED, abs=35)


def test_a_pictures_inks_keep_to_the_limit_and_its_greys_to_the_black_plate():
    levels = range(0, 256, 15)
    colours = [(red, green, blue) for red in levels for green in levels for blue in levels]
    picture = Image.frombytes("RGB", (len(colours), 1), b"".join(map(bytes, colours)))
    [image] = images_in(pdf_of(bitmap(picture), press=True))
    data = image.get_data()
    for number, colour in enumerate(colours):
        inks = data[4 * number : 4 * number + 4]
        assert sum(inks) <= 2.4 * 255
        if len(set(colour)) == 1:
            assert list(inks) == pytest.approx([0, 0, 0, 255 - colour[0]], abs=12)


@pytest.mark.parametrize("purpose", ["press", "bound"])
def test_a_see_through_picture_is_laid_on_its_backdrop_for_a_printer(purpose):
    clear = bitmap(Image.new("RGBA", (4, 4), (0, 0, 255, 0)), backdrop="#c82828")
    assert middle_of(pdf_of(clear)) == WHITE
    content = pdf_of(clear, **{purpose: True})
    assert "/SMask" not in images_in(content)[0]
    assert middle_of(content) == pytest.approx(RED, abs=35)


def test_a_bound_book_is_opaque_srgb_with_an_eighth_of_an_inch_of_bleed():
    glow = Path(shapes.rectangle(PAGE), Paint("#ff0000", opacity=0.5))
    content = pdf_of(glow, bound=True, press=True)
    reader = reader_of(content)
    [intent] = reader.root_object["/OutputIntents"]
    profile = ImageCms.ImageCmsProfile(io.BytesIO(intent["/DestOutputProfile"].get_data())).profile
    assert "sRGB" in profile.profile_description
    assert profile.creation_date.year <= 2000  # or two builds would differ
    assert list(reader.pages[0].trimbox) == [9, 9, 109, 109]
    assert list(reader.pages[0].mediabox) == [0, 0, 118, 118]
    assert middle_of(content) == WHITE


def test_a_group_turns_clockwise_in_pdf_and_svg():
    bar = Path(shapes.rectangle(Box(10, -5, 20, 5)), Paint("#c82828"))
    scene = Scene(100, 100, [Group([bar], 50, 50, scale=2, angle=90)])
    svg = resvg_py.svg_to_bytes(svg_string=render_svg(scene, FONTS), dpi=72)
    for png in (render_png(scene, FONTS, 1), bytes(svg)):
        assert Image.open(io.BytesIO(png)).convert("RGB").getpixel((50, 80)) == RED


def faded_cross():
    """A red fill and a red stroke, which turn white from 10 to 40 points out from the middle."""
    fade = Fade(0, 0, 25, "#ffffff", ((0.2, 0.0), (0.8, 1.0)))
    across = Path(shapes.rectangle(Box(-25, -2, 25, 2)), Paint("#c82828", fade=fade))
    down = Path(shapes.line((0, -25), (0, 25)), Paint(None, "#c82828", 4, fade=fade))
    plain = Path(shapes.rectangle(Box(15, 15, 25, 25)), Paint("#c82828"))
    return Group([Group([across, down, plain], 20, 25)], 10, 0, scale=2)


def test_fills_and_strokes_fade_alike_in_pdf_and_svg():
    scene = Scene(100, 100, [faded_cross()])
    svg = resvg_py.svg_to_bytes(svg_string=render_svg(scene, FONTS), dpi=72)
    for png in (render_png(scene, FONTS, 1), bytes(svg)):
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        assert picture.getpixel((90, 90)) == RED
        for out, colour in [(5, RED), (25, (228, 148, 148)), (45, WHITE)]:
            assert picture.getpixel((50 + out, 50)) == pytest.approx(colour, abs=8)
            assert picture.getpixel((50, 50 - out)) == pytest.approx(colour, abs=8)


def test_a_fade_is_stored_once_and_in_inks_for_the_press():
    content = pdf_of(faded_cross(), pages=2, press=True)
    first, second = (page["/Resources"]["/Pattern"] for page in reader_of(content).pages)
    assert first == second
    assert [each["/Shading"]["/ColorSpace"] for each in first.values()] == ["/DeviceCMYK"]
    assert middle_of(content) == pytest.approx(RED, abs=35)


def test_thousands_of_tags_cost_few_bytes_and_can_all_be_found():
    word = Text(20, 20, "word", THEME["print"].lettering("text", 9))
    tagged = pdf_of(*[Tag("P", [word])] * 1500)
    assert len(tagged) - len(pdf_of(*[word] * 1500)) < 1500 * 30
    paragraphs = reader_of(tagged).root_object["/StructTreeRoot"]["/K"]["/K"]
    assert [each["/K"] for each in paragraphs] == [[number] for number in range(1500)]
